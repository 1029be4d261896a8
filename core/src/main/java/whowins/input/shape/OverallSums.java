package whowins.input.shape;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** The sums that {@code overall} limits, over the cases of one input so far. */
public final class OverallSums {
    private final InputFormat format;
    private final List<Rules.Overall> limits;
    private final BigInteger[] sums;

    public OverallSums(InputFormat format) {
        this.format = format;
        limits = format.rules().cases().overall();
        sums = new BigInteger[limits.size()];
        Arrays.fill(sums, BigInteger.ZERO);
    }

    public OverallSums copy() {
        OverallSums copy = new OverallSums(format);
        System.arraycopy(sums, 0, copy.sums, 0, sums.length);
        return copy;
    }

    /** Adds a case so many times. */
    public OverallSums add(Case theCase, long copies) {
        for (int i = 0; i < sums.length; i++) {
            long summand = (Long) format.evaluator().evaluate(limits.get(i).summand(), theCase);
            sums[i] = sums[i].add(BigInteger.valueOf(summand).multiply(BigInteger.valueOf(copies)));
        }
        return this;
    }

    /** The sum for one {@code overall} line, or the nearest that fits 64 bits. */
    public long sum(int line) {
        return sums[line].bitLength() < Long.SIZE ? sums[line].longValue() : sums[line].signum() * Long.MAX_VALUE;
    }

    public long limit(int line, Case header) {
        return (Long) format.evaluator().evaluate(limits.get(line).limit(), header);
    }

    public boolean areWithin(Case header) {
        return excess(header, true) == null;
    }

    /**
     * The message for the first sum that is past its limit, or null.
     *
     * @param isFinal whether no case is to come; if one may, a sum that it could lower again is let pass
     */
    public @Nullable String excess(Case header, boolean isFinal) {
        for (int i = 0; i < sums.length; i++) {
            Rules.Overall line = limits.get(i);
            long limit = limit(i, header);
            if (sums[i].compareTo(BigInteger.valueOf(limit)) > 0
                    && (isFinal || !mayBeNegative(format, line.summand()))) {
                return "expected the sum of `" + line.summand().span().text().replaceAll("\\s+", " ")
                        + "` over all cases to be at most " + limit + ", but "
                        + (isFinal ? "it is " : "this case brings it to ") + sums[i];
            }
        }
        return null;
    }

    /** False only if nothing that the expression is made of can bring in a negative number. */
    public static boolean mayBeNegative(InputFormat format, Expr expr) {
        for (Expr each : Traversal.reachable(List.of(expr))) {
            if ((each instanceof Expr.Arithmetic arithmetic && arithmetic.operator() == Expr.Operator.SUBTRACT)
                    || (each instanceof Expr.Library call && call.builtin() == Builtin.DISTANCES)
                    || (each instanceof Expr.Literal literal && holdsNegative(literal.value()))
                    || (each instanceof Expr.Read read && mayBeNegative(format, read.variable()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayBeNegative(InputFormat format, Variable variable) {
        if (variable.kind() == Variable.Kind.CONST) {
            return holdsNegative(format.constants().get(variable));
        }
        return format.rules().givens().stream()
                .filter(given -> given.variable().equals(variable))
                .flatMap(given -> Traversal.inputTypes(given.input()).stream())
                .anyMatch(input -> input instanceof InputType.Int range && mayBeNegative(format, range.low()));
    }

    private static boolean holdsNegative(Object value) {
        return (value instanceof long[] || value instanceof Object[])
                ? Values.elements(value).stream().anyMatch(OverallSums::holdsNegative)
                : Values.compare(value, 0L) < 0;
    }
}
