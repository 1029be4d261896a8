package whowins.engine.saved;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Case;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.ir.WordWriter;
import whowins.lang.syntax.RulesTokens;

/** 128 bits of the SHA-256 of something, which stand for it in a table file. */
public record Fingerprint(long high, long low) {
    static final Fingerprint NONE = new Fingerprint(0, 0);

    /** Of the rules, whatever their comments and layout. */
    public static Fingerprint ofRules(CompiledGame game) {
        Builder builder = new Builder();
        RulesTokens.of(game.rules().source()).forEach(builder::text);
        return builder.build();
    }

    /** Of the values of the constants, whether or not settings gave them. */
    public static Fingerprint ofConstants(CompiledGame game) {
        Builder builder = new Builder();
        game.rules().constants().forEach(each -> builder.variable(each.variable(), game.constants()));
        return builder.build();
    }

    // A record's own methods take ten milliseconds to link.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fingerprint that && high == that.high && low == that.low;
    }

    @Override
    public int hashCode() {
        return (int) low;
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }

    /** Each part states its length, so different sequences of parts give different bytes. */
    static final class Builder {
        private final MessageDigest digest;
        private final ByteBuffer buffer = ByteBuffer.allocate(128);

        Builder() {
            try {
                digest = MessageDigest.getInstance("SHA-256");
            } catch (NoSuchAlgorithmException impossible) {
                throw new AssertionError(impossible);
            }
        }

        Builder word(long word) {
            if (!buffer.hasRemaining()) {
                digest.update(buffer.flip());
                buffer.clear();
            }
            buffer.putLong(word);
            return this;
        }

        Builder words(long[] words) {
            word(words.length);
            for (long word : words) {
                word(word);
            }
            return this;
        }

        Builder text(String text) {
            return words(Values.word(text));
        }

        Builder add(Fingerprint other) {
            return word(other.high).word(other.low);
        }

        /** The variable's value in a case. A fraction or a game value counts by its text. */
        Builder variable(Variable variable, Case theCase) {
            Object value = theCase.get(variable);
            return isPlain(value)
                    ? words(new WordWriter().value(value).toArray())
                    : text(ValueText.literal(value, variable.type()));
        }

        /** The builder then starts afresh. */
        Fingerprint build() {
            digest.update(buffer.flip());
            buffer.clear();
            ByteBuffer hash = ByteBuffer.wrap(digest.digest());
            return new Fingerprint(hash.getLong(), hash.getLong());
        }
    }

    /** Whether a value is made of scalars alone. */
    static boolean isPlain(@Nullable Object value) {
        return value instanceof Long
                || value instanceof long[]
                || (value instanceof Object[] nested && Arrays.stream(nested).allMatch(Fingerprint::isPlain));
    }
}
