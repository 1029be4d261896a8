package whowins.input;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.input.generate.CaseEnumerator;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.CaseShrinker;
import whowins.input.generate.InputDimensions;
import whowins.input.generate.LimitCoverage;
import whowins.input.generate.SampleScale;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.InputFormat;
import whowins.input.text.CaseParser;
import whowins.input.text.CaseWriter;
import whowins.input.text.SentinelFinder;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** The set of cases that a game's givens allow: enumerates, samples, shrinks and writes them. For one thread. */
public final class CaseSpace {
    private final GivenShapes shapes;
    private @Nullable String sentinel;
    private @Nullable InputDimensions dimensions;

    public CaseSpace(InputFormat format) {
        shapes = new GivenShapes(format);
    }

    /** Fills in the givens that a person may leave out, and checks the rest against their bounds. */
    public Case complete(Case theCase) {
        return CaseParser.complete(shapes, theCase);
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
        return new CaseShrinker(shapes, theCase, fails, givesUp).shrink();
    }

    /** Whether one input can hold more than one case. */
    public boolean holdsMany() {
        return shapes.format().rules().cases().count() != Rules.Count.ONE && shapes.count() > 0;
    }

    /** A whole input with these cases, as a judge lays it out: with its count or its sentinel. */
    public String write(List<Case> cases) {
        CaseWriter writer = new CaseWriter(shapes);
        if (shapes.format().rules().cases().count() == Rules.Count.COUNTED) {
            writer.count(cases.size());
        }
        cases.forEach(theCase -> writer.givens(givens(theCase), theCase));
        if (sentinel == null) {
            sentinel = SentinelFinder.find(shapes);
        }
        return writer.text() + sentinel;
    }

    /**
     * The case that other rules read from this one's text.
     *
     * @throws Mistake if they do not read it as one case
     */
    public Case translate(Case theCase, CaseSpace other) {
        CaseWriter writer = new CaseWriter(shapes);
        writer.givens(givens(theCase), theCase);
        Case translated = CaseParser.read(other.shapes, "input", writer.text().toString());
        if (other.shapes.isSentinel(translated)) {
            throw Mistake.inInput("`cases until` takes the case " + describe(theCase) + " for the end of the input");
        }
        return translated;
    }

    /** A 64-bit hash of the givens. */
    public long fingerprint(Case theCase) {
        return mix(0, givens(theCase).toArray());
    }

    /** How many ints and letters a case holds. */
    public long values(Case theCase) {
        return shapes.values(theCase);
    }

    /** The givens by name, as in {@code n = 2, heaps = [1, 3]}. Two cases are the same just when these are. */
    public String describe(Case theCase) {
        StringJoiner givens = new StringJoiner(", ");
        for (int i = 0; i < shapes.count(); i++) {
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

    private List<Object> givens(Case theCase) {
        return IntStream.range(0, shapes.count())
                .mapToObj(i -> theCase.get(shapes.variable(i)))
                .toList();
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
