package whowins.passes.lookups;

import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.greatest;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.least;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.naming;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Costs;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;

/**
 * Solves a condition for the counter of a range: a linear one gives bounds, a congruence a stride, a divisibility the divisors, and
 * a monotone one the point at which it turns false.
 *
 * @param outer what holds outside the loop
 */
record RangeNarrowing(Variable counter, Expr.Range range, Facts outer, Tables tables) {
    private static final int SHORT = 8;
    private static final int FEW_CANDIDATES = 32;

    /** Every candidate divides 0, so up to this many are listed. With more, the look-up fails. */
    private static final int MOST_CANDIDATES = 1 << 20;

    /** Whether the range is so short that it is best left alone. */
    static boolean isShort(Expr.Range range, Facts facts) {
        return facts.proves(less(minus(range.high(), range.low()), number(SHORT)));
    }

    /** Clauses that bind the counter to just the values that pass, ascending; a single one is a loop over a range. Or null. */
    @Nullable
    List<Clause> passing(Expr condition) {
        Comparison test = Comparison.ofScalars(condition);
        if (test == null || test.left().type() != Type.INT || !varies(condition)) {
            return null;
        } else if (test.relation() == Relation.EQUAL
                && test.left() instanceof Expr.Arithmetic step
                && step.operator() == Operator.REMAINDER) {
            return varies(test.right())
                    ? null
                    : varies(step.right()) ? divisors(step, test.right()) : stride(step, test.right());
        }
        Expr.Range narrowed = tables.isChanging(condition) ? bounded(test) : null;
        // Outside play, a loop that is left early would pay for the whole scan.
        narrowed = narrowed == null && (tables.isChanging(condition) || tables.isChanging(range))
                ? cutOff(test, condition)
                : narrowed;
        return narrowed == null ? null : List.of(loop(counter, narrowed));
    }

    private Expr.@Nullable Range bounded(Comparison test) {
        Expr low = range.low();
        Expr high = range.high();
        List<LinearSum> sums = test.inequalities();
        for (LinearSum sum : sums.size() == 1 ? withoutAbs(sums.get(0)) : sums) {
            LinearSum rest = sum.without(counter);
            long slope = sum.coefficient(counter);
            if (rest == null || slope == 0) {
                return null;
            }
            Expr quotient = Math.abs(slope) == 1
                    ? rest.toExpr()
                    : arithmetic(rest.toExpr(), Operator.DIVIDE, number(Math.absExact(slope)));
            low = slope > 0 ? greatest(low, minus(ZERO, quotient)) : low;
            high = slope < 0 ? least(high, quotient) : high;
        }
        return sums.isEmpty() ? null : Terms.range(low, high);
    }

    /** {@code d - abs(x)} is at least 0 when both {@code d - x} and {@code d + x} are. */
    private List<LinearSum> withoutAbs(LinearSum sum) {
        for (LinearSum.Term term : sum.terms().values()) {
            Expr inner = operandOf(term.atom(), Builtin.ABS);
            if (inner != null && term.coefficient() == -1 && varies(inner)) {
                LinearSum rest = sum.plus(LinearSum.of(term.atom()));
                return List.of(rest.minus(LinearSum.of(inner)), rest.plus(LinearSum.of(inner)));
            }
        }
        return List.of(sum);
    }

    private @Nullable List<Clause> stride(Expr.Arithmetic step, Expr remainder) {
        Expr inner = isLiteral(remainder, 0) ? operandOf(step.left(), Builtin.ABS) : null;
        LinearSum dividend = LinearSum.of(inner == null ? step.left() : inner);
        long slope = dividend.coefficient(counter);
        Expr modulus = step.right();
        if (Math.abs(slope) != 1
                || dividend.without(counter) == null
                || (modulus instanceof Expr.Literal && !tables.isChanging(range))) {
            return null;
        }
        List<Clause> clauses = new ArrayList<>();
        Expr low = named(range.low(), clauses);
        Expr high = named(range.high(), clauses);
        LinearSum atLow = LinearSum.of(Substitution.apply(dividend.toExpr(), counter, low));
        Expr first = plus(
                low,
                arithmetic(LinearSum.of(remainder).minus(atLow).times(slope).toExpr(), Operator.REMAINDER, modulus));
        Variable round = local("round", Type.INT);
        return joined(
                clauses,
                List.of(
                        new Clause.If(atMost(low, high)),
                        new Clause.If(checked(List.of(assume(less(ZERO, modulus))), isIndex(remainder, modulus))),
                        loop(round, Terms.range(ZERO, arithmetic(minus(high, first), Operator.DIVIDE, modulus))),
                        naming(
                                new Pattern.Name(counter),
                                plus(first, arithmetic(round.read(), Operator.MULTIPLY, modulus)))));
    }

    private @Nullable List<Clause> divisors(Expr.Arithmetic step, Expr remainder) {
        Expr dividend = step.left();
        if (!isLiteral(remainder, 0)
                || !step.right().is(counter)
                || varies(dividend)
                || !outer.proves(less(ZERO, range.low()))) {
            return null;
        }
        List<Clause> clauses = new ArrayList<>();
        Expr low = named(range.low(), clauses);
        Expr high = named(range.high(), clauses);
        Expr size = library(Builtin.ABS, Type.INT, dividend);
        // Factoring takes about the fourth root of the number, and trying fewer candidates is quicker.
        Expr root = library(Builtin.ISQRT, Type.INT, library(Builtin.ISQRT, Type.INT, size));
        Expr few = choose(
                equal(dividend, ZERO),
                number(MOST_CANDIDATES),
                plus(arithmetic(number(4), Operator.MULTIPLY, root), FEW_CANDIDATES));
        Expr candidates =
                choose(less(minus(high, low), few), Terms.range(low, high), library(Builtin.DIVISORS, INTS, size));
        Expr each = counter.read();
        return joined(
                clauses,
                List.of(
                        loop(counter, candidates),
                        new Clause.If(and(and(atMost(low, each), atMost(each, high)), equal(step, ZERO)))));
    }

    /** A bound that each round may read: a costly one is evaluated once, in a clause that is added to these. */
    static Expr named(Expr bound, List<Clause> clauses) {
        if (Costs.isCheap(bound)) {
            return bound;
        }
        Variable name = local("bound", Type.INT);
        clauses.add(naming(new Pattern.Name(name), bound));
        return name.read();
    }

    /** Up to the first value at which a falling sum is negative. Finding it costs as much again as the rounds that pass. */
    private Expr.@Nullable Range cutOff(Comparison test, Expr condition) {
        List<LinearSum> sums = test.inequalities();
        Facts inside = outer.within(loop(counter, range));
        if (sums.size() != 1
                || sums.get(0).without(counter) != null
                || !new Monotonicity(counter, inside).isFalling(sums.get(0).toExpr())) {
            return null;
        }
        Expr failing = Substitution.fresh(collect(counter.read(), loop(counter, range), new Clause.If(not(condition))));
        return Terms.range(range.low(), plus(intrinsic(Primitive.FIRST, Type.INT, failing, plus(range.high(), 1)), -1));
    }

    private boolean varies(Expr expr) {
        return FreeVariables.reads(expr, counter);
    }
}
