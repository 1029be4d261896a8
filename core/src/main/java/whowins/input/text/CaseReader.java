package whowins.input.text;

import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.SourceLocation;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.InputFormat;
import whowins.input.shape.OverallSums;
import whowins.input.shape.ShapeErrors;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;

/** Streams a judge's input a case at a time. It never blocks for more input than that case needs. */
public final class CaseReader {

    private static final int SHOWN = 40;

    /** What the text holds, and what is kept of it. */
    enum Mode {
        JUDGE,
        JUDGE_WITHOUT_BLANK_LINES,
        /** The header and one case, with no count or sentinel, whose empty last lines may be missing. */
        POSITION,
        /** As for the judge, but {@link #written} is kept. */
        VERBATIM
    }

    private final GivenShapes shapes;
    private final Mode mode;
    private final Rules.Count count;
    private final @Nullable Expr until;
    private final int sentinelLength;
    private final TokenReader tokens;
    private final ValueReader values;
    private final TokenReader.Mark[] starts;
    private final boolean startsWithLine;
    private final List<Object> written = new ArrayList<>();
    private final @Nullable OverallSums sums;
    private @Nullable Case header;

    /** In a position, the count that the header is taken to hold, or the nearest that its bounds allow. */
    private long assumedCount = 1;

    private long announced = -1;
    private long read;
    private boolean finished;
    private boolean sawSentinel;

    /** @param name what messages call the input */
    public CaseReader(InputFormat format, String name, Reader in, boolean skipBlankLines) {
        this(new GivenShapes(format), name, in, skipBlankLines ? Mode.JUDGE_WITHOUT_BLANK_LINES : Mode.JUDGE);
    }

    CaseReader(GivenShapes shapes, String name, Reader in, Mode mode) {
        this(
                shapes,
                name,
                in,
                mode,
                mode == Mode.POSITION
                        ? Rules.Count.ONE
                        : shapes.format().rules().cases().count());
    }

    /** @param count how the cases are counted, whatever the rules say */
    CaseReader(GivenShapes shapes, String name, Reader in, Mode mode, Rules.Count count) {
        Rules rules = shapes.format().rules();
        this.shapes = shapes;
        this.mode = mode;
        this.count = count;
        sums = rules.cases().overall().isEmpty() ? null : new OverallSums(shapes.format());
        until = mode == Mode.POSITION ? null : rules.cases().until();
        sentinelLength = until == null ? shapes.headerLength() : shapes.sentinelLength();
        tokens = new TokenReader(name, in);
        values = new ValueReader(tokens, mode == Mode.JUDGE_WITHOUT_BLANK_LINES, mode == Mode.POSITION);
        starts = new TokenReader.Mark[shapes.count() + 1];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = tokens.newMark();
        }
        startsWithLine = shapes.count() > shapes.headerLength() && startsWithLine(shapes.input(shapes.headerLength()));
    }

    /**
     * The next case; or null after the last, once it is known that nothing is left over.
     *
     * @throws Mistake where the input is not what the givens state
     */
    public @Nullable Case next() {
        if (finished) {
            return null;
        }
        Case theCase;
        try {
            header();
            theCase = count == Rules.Count.EOF || until != null ? nextOrEnd() : nextCounted();
        } catch (Mistake mistake) {
            throw withHint(mistake);
        }
        if (theCase != null) {
            read++;
        } else {
            finished = true;
            refuseLeftOvers();
        }
        if (sums != null) {
            String excess = theCase == null
                    ? sums.excess(header(), mode != Mode.POSITION)
                    : sums.add(theCase, 1).excess(theCase, false);
            if (excess != null) {
                throw Mistake.inInput(theCase == null ? tokens.placeOfEnd() : place(), excess);
            }
        }
        return theCase;
    }

    /** A mistake in the input, with a note if its likely cause is that the rules lack a {@code cases} line. */
    public Mistake withHint(Mistake mistake) {
        return mistake.isInRules() || !lacksCasesLine()
                ? mistake
                : CasesHint.add(mistake, shapes, tokens.beginning(), finished);
    }

    private boolean lacksCasesLine() {
        return count == Rules.Count.ONE && mode != Mode.POSITION && shapes.count() > shapes.headerLength();
    }

    /** The constants and the header, which the first call reads. */
    Case header() {
        if (header == null) {
            header = readGivens(0, shapes.headerLength(), shapes.format().constants());
        }
        return header;
    }

    void assumeCount(long cases) {
        assumedCount = cases;
    }

    boolean isAtEnd() {
        return !tokens.hasToken();
    }

    /** Where the last case starts. */
    public SourceLocation place() {
        return tokens.place(starts[
                shapes.headerLength() < shapes.count() || count == Rules.Count.COUNTED ? shapes.headerLength() : 0]);
    }

    /** Where a given of the last case starts; for any other variable, where the case does. */
    public SourceLocation place(Variable given) {
        for (int i = 0; i < shapes.count(); i++) {
            if (shapes.variable(i).slot() == given.slot()) {
                return tokens.place(starts[i]);
            }
        }
        return place();
    }

    /** The header, then the givens of the last case or sentinel, with each bag in the order in which it was written. */
    List<Object> written() {
        return written;
    }

    long announced() {
        return announced;
    }

    boolean sawSentinel() {
        return sawSentinel;
    }

    private @Nullable Case nextCounted() {
        if (announced < 0) {
            announced = count == Rules.Count.ONE
                    ? 1
                    : (Long)
                            (count == Rules.Count.IN_HEADER
                                    ? header().get(shapes.variable(shapes.counter()))
                                    : values.read("the count of cases", statedCounts(), starts[shapes.headerLength()]));
        }
        if (read == announced) {
            return null;
        }
        long before = tokens.taken();
        try {
            return readCase();
        } catch (Mistake mistake) {
            if (count != Rules.Count.ONE && !mistake.isInRules() && tokens.taken() == before && !tokens.hasToken()) {
                throw Mistake.inInput(
                        tokens.placeOfEnd(),
                        "expected " + Phrases.count(announced, "case") + ", but the input ends after "
                                + Phrases.number(read));
            }
            throw mistake;
        }
    }

    /** Rules without a {@code cases} line bound no count. */
    private ValueShape.Int statedCounts() {
        return shapes.format().rules().cases().bounds() == null
                ? new ValueShape.Int(0, Long.MAX_VALUE)
                : shapes.counts(header());
    }

    private @Nullable Case nextOrEnd() {
        boolean byLines = startsWithLine && mode != Mode.JUDGE_WITHOUT_BLANK_LINES;
        if (!(byLines ? tokens.hasLine() : tokens.hasToken())) {
            return null;
        }
        long before = tokens.taken();
        long nonBlankBefore = tokens.nonBlankTaken();
        try {
            Case theCase = readCase();
            // A case that reads nothing would come for ever.
            return tokens.taken() == before ? null : theCase;
        } catch (Mistake mistake) {
            if (!mistake.isInRules() && tokens.nonBlankTaken() == nonBlankBefore && !tokens.hasToken()) {
                return null; // Blank lines that end the file, and make no case.
            }
            throw mistake;
        }
    }

    private @Nullable Case readCase() {
        if (mode == Mode.VERBATIM) {
            written.subList(shapes.headerLength(), written.size()).clear();
        }
        Case begun = until == null ? header() : readUnlessSentinel(until);
        sawSentinel = begun == null;
        return begun == null ? null : readGivens(sentinelLength, shapes.count(), begun);
    }

    /** Reads the givens that the condition names; null if they end the input. */
    private @Nullable Case readUnlessSentinel(Expr condition) {
        values.deferFaults();
        Case begun;
        boolean isSentinel;
        try {
            begun = readGivens(shapes.headerLength(), sentinelLength, header());
            isSentinel = shapes.holds(condition, begun);
        } catch (Mistake later) {
            Mistake first = values.takeDeferredFault();
            throw first != null ? first : later;
        }
        Mistake fault = values.takeDeferredFault();
        if (fault != null && !isSentinel) {
            throw fault;
        }
        return isSentinel ? null : begun;
    }

    private Case readGivens(int from, int to, Case begun) {
        Case theCase = begun;
        for (int i = from; i < to; i++) {
            Variable given = shapes.variable(i);
            ValueShape shape =
                    i == shapes.counter() ? shapes.counts(theCase) : shapes.of(i, theCase, values.hasDeferredFault());
            Object value = i == shapes.counter() && mode == Mode.POSITION
                    ? (Object) ((ValueShape.Int) shape).nearest(assumedCount)
                    : values.read(given.name(), shape, starts[i]);
            if (mode == Mode.VERBATIM) {
                written.add(value);
            }
            theCase = shapes.with(theCase, i, value);
        }
        return theCase;
    }

    private void refuseLeftOvers() {
        if (tokens.nextToken(SHOWN)) {
            String after = sawSentinel
                    ? "the sentinel"
                    : count == Rules.Count.ONE ? "the one case" : Phrases.count(read, "case");
            throw withHint(Mistake.inInput(
                    tokens.place(tokens.last()),
                    "expected the input to end after " + after + ", but found " + ShapeErrors.quoted(tokens.text())));
        }
    }

    /** Whether the first thing that a value of the type reads is a whole line. */
    public static boolean startsWithLine(InputType input) {
        if (input instanceof InputType.Tuple tuple) {
            return startsWithLine(tuple.elements().get(0));
        } else if (input instanceof InputType.Sequence list) {
            return !list.length().isRange() && startsWithLine(list.element());
        }
        return input instanceof InputType.Text text && text.isLine();
    }
}
