package whowins;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/**
 * A value of the rules language, such as that of a variable in a {@link GamePosition}. To ask for it as a type that it does not have
 * is an {@link IllegalStateException}, whose message gives the type that it has. Immutable, and compared by type and content.
 */
public final class TypedValue {
    /** The types of the language. */
    public enum Kind {
        /** See {@link #asLong} and {@link #asInt}. */
        INT,
        /** See {@link #asBoolean}. */
        BOOL,
        /** See {@link #asPlayer}. */
        PLAYER,
        /** See {@link #asString}. */
        LETTER,
        /** A list of letters. See {@link #asString} and {@link #asList}. */
        WORD,
        /** See {@link #asList} and {@link #asLongs}. */
        LIST,
        /** A multiset. {@link #asList} and {@link #asLongs} give its elements in ascending order. */
        BAG,
        /** See {@link #asList} and {@link #asLongs}. */
        TUPLE
    }

    private final String name;
    private final Object value;
    private final Type type;

    /** {@code name} is what messages call it. */
    TypedValue(String name, Object value, Type type) {
        this.name = name;
        this.value = value;
        this.type = type;
    }

    /** {@return its type} */
    public Kind kind() {
        if (type instanceof Type.Atom) {
            return type == Type.BOOL
                    ? Kind.BOOL
                    : type == Type.PLAYER ? Kind.PLAYER : type == Type.LETTER ? Kind.LETTER : Kind.INT;
        } else if (type instanceof Type.ListOf) {
            return type.equals(Type.WORD) ? Kind.WORD : Kind.LIST;
        }
        return type instanceof Type.BagOf ? Kind.BAG : Kind.TUPLE;
    }

    /** {@return an int of the language, which has 64 bits} */
    public long asLong() {
        return scalar(Kind.INT, "an int");
    }

    /**
     * {@return the same as a Java {@code int}}
     *
     * @throws ArithmeticException if it does not fit
     */
    public int asInt() {
        long number = asLong();
        if (number != (int) number) {
            throw new ArithmeticException("`" + name + "` is " + number + ", which does not fit 32 bits; use asLong");
        }
        return (int) number;
    }

    /** {@return a bool} */
    public boolean asBoolean() {
        return scalar(Kind.BOOL, "a bool") != 0;
    }

    /** {@return a player} */
    public Player asPlayer() {
        return Player.of((int) scalar(Kind.PLAYER, "a player"));
    }

    /** {@return a word or a letter, without quotes} */
    public String asString() {
        return kind() == Kind.WORD
                ? Values.text((long[]) value)
                : Character.toString((int) scalar(Kind.LETTER, "a word or a letter"));
    }

    /** {@return the elements of a list, word, bag or tuple} */
    public List<TypedValue> asList() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    /** {@return the elements of a list, bag or tuple of ints} */
    public List<Long> asLongs() {
        return asList().stream().map(TypedValue::asLong).toList();
    }

    /** {@return how many elements a list, word, bag or tuple has} */
    public int size() {
        if (type instanceof Type.Atom) {
            throw wrongType("a list, word, bag or tuple");
        }
        return Values.length(value);
    }

    /**
     * {@return one element of a list, word, bag or tuple}
     *
     * @param index from 0
     */
    public TypedValue get(int index) {
        Objects.checkIndex(index, size());
        return new TypedValue(name + "[" + index + "]", Values.element(value, index), type.at(index));
    }

    /** {@return the value as the language writes it} */
    @Override
    public String toString() {
        return ValueText.literal(value, type);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TypedValue that && type.equals(that.type) && Values.equal(value, that.value);
    }

    @Override
    public int hashCode() {
        return Piece.of(value).hashCode();
    }

    private long scalar(Kind wanted, String inWords) {
        if (kind() != wanted) {
            throw wrongType(inWords);
        }
        return (Long) value;
    }

    private IllegalStateException wrongType(String wanted) {
        return new IllegalStateException("`" + name + "` has the type " + type + ", and is not " + wanted);
    }
}
