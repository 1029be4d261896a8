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
    /** A range up to this long is left alone. */
    static final int SHORT = 8;

    private static final int FEW_CANDIDATES = 32;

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
        narrowed = narrowed != null ? narrowed : cutOff(test, condition);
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
        LinearSum atLow = LinearSum.of(Substitution.apply(dividend.toExpr(), counter, range.low()));
        Expr first = plus(
                range.low(),
                arithmetic(LinearSum.of(remainder).minus(atLow).times(slope).toExpr(), Operator.REMAINDER, modulus));
        Variable round = local("round", Type.INT);
        return List.of(
                new Clause.If(atMost(range.low(), range.high())),
                new Clause.If(checked(List.of(assume(less(ZERO, modulus))), isIndex(remainder, modulus))),
                loop(round, Terms.range(ZERO, arithmetic(minus(range.high(), first), Operator.DIVIDE, modulus))),
                naming(new Pattern.Name(counter), plus(first, arithmetic(round.read(), Operator.MULTIPLY, modulus))));
    }

    private @Nullable List<Clause> divisors(Expr.Arithmetic step, Expr remainder) {
        Expr dividend = step.left();
        if (!isLiteral(remainder, 0)
                || !step.right().is(counter)
                || varies(dividend)
                || !outer.proves(less(ZERO, range.low()))) {
            return null;
        }
        Expr isShort = less(range.high(), plus(range.low(), FEW_CANDIDATES));
        Expr candidates =
                choose(isShort, range, library(Builtin.DIVISORS, INTS, library(Builtin.ABS, Type.INT, dividend)));
        Expr each = counter.read();
        return List.of(
                loop(counter, candidates),
                new Clause.If(and(and(atMost(range.low(), each), atMost(each, range.high())), equal(step, ZERO))));
    }

    /** Up to the first value at which a falling sum is negative. That scan repeats what the loop then does, so it is no slower than twice. */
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
