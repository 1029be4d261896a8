package whowins.input.text;

import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.InputFormat;
import whowins.input.shape.OverallSums;
import whowins.input.shape.ShapeErrors;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** Makes one case from a command line or a call: from its tokens, or from the values of its givens. */
public final class CaseParser {
    private CaseParser() {}

    /** The case that these tokens spell: the header and the givens, without a count of cases or a sentinel. */
    public static Case fromTokens(InputFormat format, List<String> tokens) {
        // A `line` takes all that is left of its line, so if anything can follow one, each token gets its own.
        List<Rules.Given> givens = format.rules().givens();
        boolean apart = false;
        for (int i = 0; i < givens.size(); i++) {
            InputType input = givens.get(i).input();
            apart |= GivenShapes.holdsLine(input) && (i < givens.size() - 1 || !(input instanceof InputType.Text));
        }
        String text = tokens.isEmpty() ? "" : String.join(apart ? "\n" : " ", tokens) + "\n";
        GivenShapes shapes = new GivenShapes(format);
        try {
            return read(shapes, "position", text, 1);
        } catch (Mistake mistake) {
            Case whole = shapes.counter() < 0 ? null : asWholeInput(shapes, text);
            if (whole == null) {
                throw withAssumedCount(mistake, shapes);
            }
            return whole;
        }
    }

    private static Mistake withAssumedCount(Mistake mistake, GivenShapes shapes) {
        if (mistake.isInRules() || shapes.counter() < 0 || !shapes.isCountPartOfCase()) {
            return mistake;
        }
        String name = shapes.variable(shapes.counter()).name();
        return mistake.withNote("The count of cases, `" + name + "`, is its least unless the position names it, as in "
                + name + "=...");
    }

    /** The case of an input whose header is written in full, and counts 1; or null. */
    private static @Nullable Case asWholeInput(GivenShapes shapes, String text) {
        CaseReader reader = new CaseReader(shapes, "position", new StringReader(text), CaseReader.Mode.JUDGE);
        try {
            Case theCase = reader.next();
            return reader.next() == null ? theCase : null;
        } catch (Mistake unreadable) {
            return null;
        }
    }

    /** One case. A count of cases in the header is not read, but taken to be as near to {@code count} as it may. */
    public static Case read(GivenShapes shapes, String name, String text, long count) {
        CaseReader reader = new CaseReader(shapes, name, new StringReader(text), CaseReader.Mode.POSITION);
        reader.assumeCount(count);
        Case theCase = Objects.requireNonNull(reader.next());
        reader.next();
        return theCase;
    }

    /**
     * A copy of the case, with each left-out given filled in that counts a list or the cases, or is an empty line.
     *
     * @throws Mistake if another is left out, or a value is not of its input type
     */
    public static Case complete(GivenShapes shapes, Case theCase) {
        InputFormat format = shapes.format();
        Case whole = theCase;
        List<Rules.Given> givens = format.rules().givens();
        for (int i = 0; i < givens.size(); i++) {
            Variable given = shapes.variable(i);
            Object value = whole.find(given);
            for (int later = i + 1; value == null && later < givens.size(); later++) {
                value = countOf(given, givens.get(later).input(), whole.find(shapes.variable(later)), format, whole);
            }
            ValueShape shape = shapes.of(i, whole);
            if (value == null
                    && shape instanceof ValueShape.Text text
                    && text.isLine()
                    && text.length().contains(0)) {
                value = new long[0];
            }
            if (value == null && i == shapes.counter()) {
                value = shapes.counts(whole).nearest(1);
            }
            if (value == null) {
                throw Mistake.inInput(ShapeErrors.expected(given.name(), shape, "the position leaves it out"));
            }
            String fault = ShapeErrors.of(given.name(), shape, value);
            if (fault != null) {
                throw withAssumedCount(Mistake.inInput(fault), shapes);
            }
            whole = shapes.with(whole, i, value);
        }
        String excess = format.rules().cases().overall().isEmpty()
                ? null
                : new OverallSums(format).add(whole, 1).excess(whole, false);
        if (excess != null) {
            throw Mistake.inInput(excess);
        }
        return whole;
    }

    /** What {@code count} must be for a later given to have this value, or null if its length does not tell. */
    private static @Nullable Long countOf(
            Variable count, InputType input, @Nullable Object value, InputFormat format, Case theCase) {
        Long found = null;
        if (value == null) {
            return null;
        } else if (input instanceof InputType.Structure structure) {
            found = structure.edges() != null
                    ? solve(count, structure.edges(), Values.length(value), format, theCase)
                    : solve(
                            count,
                            structure.vertices(),
                            Values.length(value) + (structure.kind() == StructureKind.PERMUTATION ? 0 : 1),
                            format,
                            theCase);
        } else if (input instanceof InputType.Text text && !text.length().isRange()) {
            found = solve(count, text.length().low(), Values.length(value), format, theCase);
        } else if (input instanceof InputType.Sequence list) {
            if (!list.length().isRange()) {
                found = solve(count, list.length().low(), Values.length(value), format, theCase);
            }
            if (found == null && Values.length(value) > 0) {
                found = countOf(count, list.element(), Values.element(value, 0), format, theCase);
            }
        } else if (input instanceof InputType.Tuple tuple) {
            for (int i = 0; found == null && i < tuple.elements().size(); i++) {
                found = countOf(count, tuple.elements().get(i), Values.element(value, i), format, theCase);
            }
        }
        return found;
    }

    /** The one count at which a length such as {@code n}, {@code n - 1} or {@code 2 * n} is as wanted, or null. */
    private static @Nullable Long solve(Variable count, Expr length, int wanted, InputFormat format, Case theCase) {
        if (length instanceof Expr.Read read) {
            return read.variable().slot() == count.slot() ? Long.valueOf(wanted) : null;
        }
        Set<Variable> reads = Uses.of(length).globals();
        if (!count.type().isScalar()
                || !reads.contains(count)
                || reads.stream().anyMatch(read -> read.slot() != count.slot() && theCase.find(read) == null)) {
            return null;
        }
        Long found = null;
        for (long n = 0; n <= 2L * wanted + 8; n++) {
            if (evaluatesTo(wanted, length, format, theCase.with(count, n))) {
                if (found != null) {
                    return null;
                }
                found = n;
            }
        }
        return found;
    }

    private static boolean evaluatesTo(long wanted, Expr length, InputFormat format, Case trial) {
        try {
            return (Long) format.evaluator().evaluate(length, trial) == wanted;
        } catch (Mistake senseless) {
            return false;
        }
    }
}
