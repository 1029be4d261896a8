package whowins.input.text;

import java.io.StringReader;
import java.util.function.BiConsumer;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.input.shape.Alphabet;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.InputFormat;
import whowins.input.shape.ShapeErrors;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;

/** Validates an input's layout by a round trip: the text must be exactly what writing its own values gives. */
public final class StrictReader {
    private static final int END = -1;

    private final GivenShapes shapes;
    private final Source source;
    private int at;

    private StrictReader(GivenShapes shapes, Source source) {
        this.shapes = shapes;
        this.source = source;
    }

    /**
     * Reads the whole text, and returns how many cases it holds.
     *
     * @param each tests a case further, and may ask the reader for its place
     * @throws Mistake at the first thing that is not valid
     */
    public static long check(InputFormat format, String name, String text, BiConsumer<Case, CaseReader> each) {
        StrictReader input = new StrictReader(new GivenShapes(format), new Source(name, text));
        if (text.startsWith("\uFEFF")) {
            throw input.mistake("expected the first value, but found a byte-order mark");
        }
        return input.cases(each);
    }

    private long cases(BiConsumer<Case, CaseReader> each) {
        CaseReader reader =
                new CaseReader(shapes, source.name(), new StringReader(source.text()), CaseReader.Mode.VERBATIM);
        Case theCase = reader.next();
        CaseWriter writer = new CaseWriter(shapes);
        writer.opening(reader.written().subList(0, shapes.headerLength()), reader.header(), reader.announced());
        match(writer, reader);
        long count = 0;
        for (; theCase != null; theCase = reader.next(), count++) {
            matchWritten(reader);
            each.accept(theCase, reader);
        }
        if (reader.sawSentinel()) {
            matchWritten(reader);
        } else if (!SentinelFinder.find(shapes, reader.header()).isEmpty()) {
            throw mistake("expected a last line that ends the cases, such as \""
                    + SentinelFinder.find(shapes, reader.header()).strip().replace('\n', ' ')
                    + "\", but the input ends without one");
        }
        if (peek() != END) {
            throw mistake("expected the end of the file, but found " + describe(peek()));
        }
        Rules.Cases stated = shapes.format().rules().cases();
        // Stated bounds have been tested, and may allow 0.
        if (count == 0 && stated.bounds() == null && stated.counter() == null) {
            throw mistake("expected at least one case, but there is none");
        }
        return count;
    }

    private void matchWritten(CaseReader reader) {
        Case theCase = shapes.format().constants();
        for (int i = 0; i < reader.written().size(); i++) {
            theCase = shapes.with(theCase, i, reader.written().get(i));
        }
        CaseWriter writer = new CaseWriter(shapes);
        int header = shapes.headerLength();
        writer.givens(header, reader.written().subList(header, reader.written().size()), theCase);
        match(writer, reader);
    }

    private void match(CaseWriter writer, CaseReader reader) {
        CharSequence expected = writer.text();
        for (int i = 0; i < expected.length(); i++) {
            if (peek() == expected.charAt(i)) {
                at++;
            } else if (!writer.isOptional(i)) {
                throw reader.withHint(mistake(difference(expected.charAt(i))));
            }
        }
    }

    private String difference(char expected) {
        int found = peek();
        if (found == '0' || found == '+' || found == '-') {
            return "expected a plain integer, but found " + (found == '0' ? "a leading zero" : "a needless sign");
        }
        return "expected " + describe(expected) + ", but found " + describe(found);
    }

    private static String describe(int c) {
        return switch (c) {
            case END -> "the end of the file";
            case '\n' -> "a line end";
            case '\r' -> "a carriage return (lines end with LF alone)";
            case ' ' -> "a space";
            case '\t' -> "a tab";
            default -> Alphabet.isBlank(c) ? ShapeErrors.letter(c) : "a value";
        };
    }

    private int peek() {
        return at < source.text().length() ? source.text().charAt(at) : END;
    }

    private Mistake mistake(String reason) {
        return Mistake.inInput(source.span(at, at).place(), reason);
    }
}
