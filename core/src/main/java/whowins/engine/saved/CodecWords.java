package whowins.engine.saved;

import java.util.stream.Stream;
import whowins.compile.keys.ValueCodec;
import whowins.lang.ir.WordReader;
import whowins.lang.ir.WordWriter;

/** A {@link ValueCodec} in a table file: a tag, and then its components. */
final class CodecWords {
    private static final int INTERVAL = 0;
    private static final int SYMBOLS = 1;
    private static final int FIXED = 2;
    private static final int GROWING = 3;
    private static final int STAIRCASE = 4;
    private static final int FIELDS = 5;

    private CodecWords() {}

    static void write(ValueCodec codec, WordWriter out) {
        if (codec instanceof ValueCodec.Interval interval) {
            out.word(INTERVAL).word(interval.low()).word(interval.width());
        } else if (codec instanceof ValueCodec.Symbols symbols) {
            out.word(SYMBOLS).word(symbols.letters()).word(symbols.count()).word(symbols.width());
        } else if (codec instanceof ValueCodec.Fixed list) {
            write(list.element(), out.word(FIXED).word(list.length()));
        } else if (codec instanceof ValueCodec.Growing list) {
            write(list.element(), out.word(GROWING).word(list.capacity()));
        } else if (codec instanceof ValueCodec.Staircase bag) {
            out.word(STAIRCASE).word(bag.low()).word(bag.width());
        } else {
            ValueCodec.Fields tuple = (ValueCodec.Fields) codec;
            out.word(FIELDS).word(tuple.fields().size());
            tuple.fields().forEach(field -> write(field, out));
            out.flag(tuple.flat());
        }
    }

    static ValueCodec read(WordReader in) {
        return switch (in.count()) {
            case INTERVAL -> new ValueCodec.Interval(in.word(), in.count());
            case SYMBOLS -> new ValueCodec.Symbols(in.word(), in.count(), in.count());
            case FIXED -> new ValueCodec.Fixed(in.count(), read(in));
            case GROWING -> new ValueCodec.Growing(in.count(), read(in));
            case STAIRCASE -> new ValueCodec.Staircase(in.word(), in.count());
            default ->
                new ValueCodec.Fields(
                        Stream.generate(() -> read(in)).limit(in.count()).toList(), in.flag());
        };
    }
}
