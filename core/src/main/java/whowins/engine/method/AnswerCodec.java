package whowins.engine.method;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.FractionBounds;
import whowins.base.Residue;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.WordReader;
import whowins.lang.ir.WordWriter;
import whowins.solve.simultaneous.BoundedValue;
import whowins.solve.simultaneous.StrategyPair;

/** How one type of answer is held in a table file. */
record AnswerCodec<T>(BiConsumer<T, WordWriter> write, Function<WordReader, T> read) {
    static final AnswerCodec<Long> NUMBER = new AnswerCodec<>((number, out) -> out.word(number), WordReader::word);

    static final AnswerCodec<long[]> WORDS =
            new AnswerCodec<>((words, out) -> out.value(words), in -> (long[]) in.value(new Type.ListOf(Type.INT)));

    static final AnswerCodec<List<Long>> NUMBERS = listOf(NUMBER);

    static final AnswerCodec<OptionalLong> OPTIONAL_NUMBER = new AnswerCodec<>(
            (number, out) -> out.flag(number.isPresent()).word(number.orElse(0)),
            in -> in.flag() ? OptionalLong.of(in.word()) : OptionalLong.empty());

    static final AnswerCodec<Residue> RESIDUE = new AnswerCodec<>(
            (residue, out) -> out.integer(residue.value()).integer(residue.modulus()),
            in -> new Residue(in.integer(), in.integer()));

    /** Without a residue, which is asked for apart. */
    static final AnswerCodec<FractionBounds> BOUNDS = new AnswerCodec<>(
            (bounds, out) -> out.fraction(bounds.low()).fraction(bounds.high()).word(bounds.infinite()),
            in -> new FractionBounds(in.fraction(), in.fraction(), in.count()));

    private static final AnswerCodec<List<BigFraction>> FRACTIONS =
            listOf(new AnswerCodec<BigFraction>((fraction, out) -> out.fraction(fraction), WordReader::fraction));

    static final AnswerCodec<StrategyPair> STRATEGIES = new AnswerCodec<>(
            (pair, out) -> {
                FRACTIONS.write.accept(pair.first(), out);
                FRACTIONS.write.accept(pair.second(), out);
                out.flag(pair.exact());
            },
            in -> new StrategyPair(FRACTIONS.read.apply(in), FRACTIONS.read.apply(in), in.flag()));

    private static final int OUTCOME = 0;
    private static final int SCORE = 1;
    private static final int INFINITE = 2;
    private static final int EXPECTATION = 3;
    private static final int ORDINAL = 4;

    static AnswerCodec<GameValue> values(Rules rules) {
        return new AnswerCodec<>(AnswerCodec::writeValue, in -> switch (in.count()) {
            case OUTCOME -> GameValue.Outcome.ofSign(in.word());
            case SCORE -> new GameValue.Score(in.word());
            case INFINITE -> new GameValue.Infinite(in.count());
            case EXPECTATION ->
                new GameValue.Expectation(new BoundedValue(in.fraction(), Double.longBitsToDouble(in.word())));
            default -> new GameValue.Ordinal(new Piece(new Object[] {in.value(rules.valueType())}), rules.valueType());
        });
    }

    private static void writeValue(GameValue value, WordWriter out) {
        if (value instanceof GameValue.Infinite) {
            out.word(INFINITE).word(value.sign());
        } else if (value instanceof GameValue.Expectation) {
            BoundedValue estimate = value.asFraction();
            out.word(EXPECTATION).fraction(estimate.value()).word(Double.doubleToLongBits(estimate.error()));
        } else if (value instanceof GameValue.Ordinal) {
            out.word(ORDINAL).value(value.inRules());
        } else {
            out.word(value instanceof GameValue.Score ? SCORE : OUTCOME).word(value.asLong());
        }
    }

    private static <T> AnswerCodec<List<T>> listOf(AnswerCodec<T> element) {
        return new AnswerCodec<>(
                (list, out) -> {
                    out.word(list.size());
                    list.forEach(each -> element.write.accept(each, out));
                },
                in -> Stream.generate(() -> element.read.apply(in))
                        .limit(in.count())
                        .toList());
    }
}
