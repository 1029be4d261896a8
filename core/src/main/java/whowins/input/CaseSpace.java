package whowins.input;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.input.generate.CaseEditor;
import whowins.input.generate.CaseEnumerator;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.CaseShrinker;
import whowins.input.generate.InputDimensions;
import whowins.input.generate.LimitCoverage;
import whowins.input.generate.SampleScale;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.InputFormat;
import whowins.input.shape.SearchBounds;
import whowins.input.shape.ValueShape;
import whowins.input.text.CaseParser;
import whowins.input.text.CaseWriter;
import whowins.input.text.SentinelFinder;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** The set of cases that a game's givens allow: enumerates, samples, shrinks and writes them. For one thread. */
public final class CaseSpace {
    private final GivenShapes stated;

    /** Narrowed for the search. */
    private final GivenShapes shapes;

    private final boolean readsCount;
    private @Nullable String sentinel;
    private @Nullable InputDimensions dimensions;

    public CaseSpace(InputFormat format) {
        this(format, true);
    }

    private CaseSpace(InputFormat format, boolean inInputs) {
        stated = new GivenShapes(format);
        shapes = new GivenShapes(format, new SearchBounds(stated, inInputs));
        Variable counter = format.rules().cases().counter();
        readsCount = counter != null
                && (stated.isCountPartOfCase()
                        || Uses.of(Traversal.outsidePlay(format.rules()))
                                .globals()
                                .contains(counter));
    }

    /** For cases that go into no input. */
    public static CaseSpace ofLoneCases(InputFormat format) {
        return new CaseSpace(format, false);
    }

    /** Whether the rules read the count of cases, so that a case may be another in an input of another length. */
    public boolean readsCount() {
        return readsCount;
    }

    /** Whether a given is the count of cases, and is the same in all cases here. */
    public boolean isHeld(Variable given) {
        return given.equals(shapes.format().rules().cases().counter()) && !stated.isCountPartOfCase();
    }

    /** The shapes of the givens as the rules state them. */
    public GivenShapes stated() {
        return stated;
    }

    /** Fills in the givens that a person may leave out, and checks the rest against their bounds. */
    public Case complete(Case theCase) {
        return CaseParser.complete(stated, theCase);
    }

    /** The size of a case, as the language defines it; {@link Long#MAX_VALUE} where that is more. */
    public long size(Case theCase) {
        return shapes.size(theCase);
    }

    /**
     * Lists the cases, smallest first.
     *
     * @param poll runs every few microseconds of the search; once it has thrown, the enumerator can tell only its size
     */
    public CaseEnumerator lister(Runnable poll) {
        return new CaseEnumerator(shapes, poll);
    }

    /** For each given, the least scale that covers its bounds. */
    public List<SampleScale> fullScales() {
        return dimensions().fullScales();
    }

    /** An empty record of how near to the limits some cases come. */
    public LimitCoverage reach() {
        return new LimitCoverage(shapes, dimensions());
    }

    /** The case with each given that is a list's length set to that; null if it is then out of its bounds. */
    public @Nullable Case recounted(Case theCase) {
        return shapes.recounted(theCase);
    }

    /**
     * Draws cases at random. {@code isValid} tests the {@code require}s, and that the {@code played} moves are legal.
     */
    public CaseSampler sampler(long seed, Predicate<Case> isValid) {
        return new CaseSampler(shapes, seed, isValid);
    }

    /**
     * A case that fails as this one does, and from which no simple step leads to a smaller one that fails.
     *
     * @param fails is asked only about cases within their bounds, and must be false of those that are not valid
     * @param givesUp ends the search early
     */
    public Case shrink(Case theCase, Predicate<Case> fails, BooleanSupplier givesUp) {
        return new CaseShrinker(shapes, theCase, 0, fails, givesUp).shrink();
    }

    /** The same, with the header kept. */
    public Case shrinkUnderHeader(Case theCase, Predicate<Case> fails, BooleanSupplier givesUp) {
        return new CaseShrinker(shapes, theCase, shapes.headerLength(), fails, givesUp).shrink();
    }

    /** Edits cases. Where an input holds many, it leaves their header alone, so that they can still share one. */
    public CaseEditor editor() {
        return new CaseEditor(shapes, holdsMany() ? shapes.headerLength() : 0);
    }

    /** The case with the header of another; null if it is then out of its bounds. */
    public @Nullable Case underHeader(Case theCase, Case other) {
        Case changed = theCase;
        for (int i = 0; i < shapes.headerLength(); i++) {
            changed = changed.with(shapes.variable(i), other.get(shapes.variable(i)));
        }
        return isWithinBounds(changed) ? changed : null;
    }

    /** The case as it is read from an input of so many cases. */
    public Case counted(Case theCase, long count) {
        return shapes.counter() < 0 ? theCase : theCase.with(shapes.variable(shapes.counter()), count);
    }

    /** Whether every given is of its stated type, and the case is no sentinel. */
    public boolean isWithinBounds(Case theCase) {
        for (int i = 0; i < stated.count(); i++) {
            ValueShape shape = stated.tryOf(i, theCase);
            if (shape == null || !shape.canHold(theCase.get(stated.variable(i)))) {
                return false;
            }
        }
        return !stated.isSentinel(theCase);
    }

    /** Whether one input can hold more than one case. */
    public boolean holdsMany() {
        return shapes.format().rules().cases().count() != Rules.Count.ONE && shapes.count() > shapes.headerLength();
    }

    /**
     * A whole input as a judge lays it out, with its header and its count or sentinel. The cases must have one header, and
     * there must be one. If they are fewer than the rules allow, the last is repeated.
     */
    public String write(List<Case> cases) {
        return write(cases, false);
    }

    /** The same for a program to read: bags are out of order, since it must not rely on theirs, unless {@link #showsBagOrder}. */
    public String writeTest(List<Case> cases) {
        return write(cases, !showsBagOrder());
    }

    /** Whether a move in the input or output may name a place in a bag. That is its place in sorted order, so the input must be sorted. */
    public boolean showsBagOrder() {
        Rules rules = stated.format().rules();
        return (rules.played() != null
                        || Uses.of(rules.printed()).answers().stream().anyMatch(Answer::listsMoves))
                && Traversal.reachable(Traversal.ofPlay(rules)).stream()
                        .anyMatch(node -> node.type() instanceof Type.BagOf);
    }

    private String write(List<Case> cases, boolean shufflesBags) {
        long count = Math.max(cases.size(), stated.leastCount(cases.get(0)));
        Case first = counted(cases.get(0), count);
        int header = stated.headerLength();
        CaseWriter writer = new CaseWriter(stated).shufflingBags(shufflesBags);
        writer.opening(stated.select(first, 0, header), first, count);
        for (long i = 0; i < count; i++) {
            Case theCase = counted(cases.get((int) Math.min(i, cases.size() - 1)), count);
            writer.givens(header, stated.select(theCase, header, stated.count()), theCase);
        }
        if (sentinel == null || header > 0) {
            sentinel = SentinelFinder.find(stated, first);
        }
        return writer.text() + sentinel;
    }

    /**
     * The case that other rules read from this one's text.
     *
     * @throws Mistake if they do not read it as one case
     */
    public Case translate(Case theCase, CaseSpace other) {
        CaseWriter writer = new CaseWriter(stated);
        int counter = stated.counter();
        writer.givens(0, stated.select(theCase, 0, counter), theCase);
        writer.givens(counter + 1, stated.select(theCase, counter + 1, stated.count()), theCase);
        long count = counter < 0 ? stated.leastCount(theCase) : (Long) theCase.get(stated.variable(counter));
        Case translated = CaseParser.read(other.stated, "input", writer.text().toString(), count);
        if (other.shapes.isSentinel(translated)) {
            throw Mistake.inInput("`cases until` takes the case " + describe(theCase) + " for the end of the input");
        }
        return translated;
    }

    /** A 64-bit hash of the givens. */
    public long fingerprint(Case theCase) {
        return mix(0, shapes.select(theCase, 0, shapes.count()).toArray());
    }

    /** The same of the header. */
    public long headerFingerprint(Case theCase) {
        return mix(0, shapes.select(theCase, 0, shapes.headerLength()).toArray());
    }

    /** How many ints and letters a case holds. */
    public long values(Case theCase) {
        return shapes.values(theCase);
    }

    /** The givens by name, as in {@code n = 2, heaps = [1, 3]}. The count of cases is left out, unless the rules read it. */
    public String describe(Case theCase) {
        StringJoiner givens = new StringJoiner(", ");
        for (int i = 0; i < shapes.count(); i++) {
            if (i == shapes.counter() && !readsCount) {
                continue;
            }
            givens.add(shapes.variable(i).name() + " = "
                    + ValueText.literal(
                            theCase.get(shapes.variable(i)), shapes.variable(i).type()));
        }
        return givens.toString();
    }

    private InputDimensions dimensions() {
        if (dimensions == null) {
            dimensions = new InputDimensions(shapes);
        }
        return dimensions;
    }

    private static long mix(long hash, Object value) {
        if (value instanceof Long number) {
            long product = (hash + number + 1) * 0x9E3779B97F4A7C15L;
            return product ^ (product >>> 29);
        }
        long mixed = mix(hash, (long) Values.length(value));
        for (int i = 0; i < Values.length(value); i++) {
            mixed = mix(mixed, Values.element(value, i));
        }
        return mixed;
    }
}
