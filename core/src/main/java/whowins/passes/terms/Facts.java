package whowins.passes.terms;

import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.namedBy;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.unchecked;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;

/**
 * Conditions that hold at one point of the rules, and a prover of what follows from them by linear arithmetic. It knows the
 * ranges of lengths, quotients, remainders and extremes. What it does not prove may still be true. Immutable.
 *
 * @param conditions in the order in which they were found to hold
 * @param known the {@link TermKey} of each condition
 * @param bounds sums that are at least 0
 * @param choices sums of which one in each list is at least 0
 */
public record Facts(List<Expr> conditions, List<Object> known, List<LinearSum> bounds, List<List<LinearSum>> choices) {
    public static final Facts NONE = new Facts(List.of(), List.of(), List.of(), List.of());

    /** Each splits a proof into cases. */
    private static final int MOST_CHOICES = 3;

    private static final int MOST_ALTERNATIVES = 4;

    public Facts with(Expr condition) {
        if (condition instanceof Expr.Logic logic && logic.and()) {
            return with(logic.left()).with(logic.right());
        }
        List<Expr> checks = new ArrayList<>();
        Expr core = unchecked(condition, checks);
        if (!checks.isEmpty()) {
            return after(checks).with(core);
        }
        List<Expr> all = joined(conditions, List.of(condition));
        List<Object> keys = joined(known, List.of(TermKey.of(condition)));
        Comparison test = Comparison.ofScalars(condition);
        if (test == null) {
            return new Facts(all, keys, bounds, choices);
        } else if (test.relation() != Relation.NOT_EQUAL) {
            return new Facts(all, keys, joined(bounds, test.inequalities()), choices);
        }
        LinearSum difference = test.difference();
        return new Facts(
                all,
                keys,
                bounds,
                joined(List.of(List.of(difference.plus(-1), difference.times(-1).plus(-1))), choices));
    }

    /** What holds once these have been evaluated without failing. */
    public Facts after(List<Expr> checks) {
        Facts facts = this;
        for (Expr check : checks) {
            for (Expr condition : argumentsOf(check, Primitive.ASSUME)) {
                facts = facts.with(condition);
            }
        }
        return facts;
    }

    /** What holds inside a clause. */
    public Facts within(Clause clause) {
        if (!(clause instanceof Clause.For loop)) {
            return with(clause.operand());
        }
        if (!(loop.pattern() instanceof Pattern.Name name) || name.variable().type() != Type.INT) {
            return this;
        }
        Expr counter = name.variable().read();
        Expr.Range range = asRange(loop.source());
        Expr named = namedBy(loop);
        if (range != null) {
            return with(atMost(range.low(), counter)).with(atMost(counter, range.high()));
        }
        return named == null ? this : with(equal(counter, named));
    }

    public Facts within(List<Clause> clauses) {
        Facts facts = this;
        for (Clause clause : clauses) {
            facts = facts.within(clause);
        }
        return facts;
    }

    /** Whether the condition is true wherever it can be evaluated. */
    public boolean proves(Expr condition) {
        if (isLiteral(condition, 1) || (!known.isEmpty() && known.contains(TermKey.of(condition)))) {
            return true;
        } else if (condition instanceof Expr.Logic logic) {
            return logic.and()
                    ? proves(logic.left()) && proves(logic.right())
                    : proves(logic.left()) || with(not(logic.left())).proves(logic.right());
        }
        Comparison test = Comparison.ofScalars(condition);
        if (test == null) {
            return false;
        } else if (test.relation() == Relation.NOT_EQUAL) {
            return refutes(List.of(test.difference(), test.difference().times(-1)));
        }
        for (LinearSum sum : test.inequalities()) {
            if (!provesNatural(sum)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the sum is at least 0. */
    private boolean provesNatural(LinearSum sum) {
        return sum.isConstant()
                ? sum.constant() >= 0
                : refutes(List.of(sum.times(-1).plus(-1)));
    }

    private boolean refutes(List<LinearSum> supposed) {
        List<LinearSum> all = joined(supposed, bounds);
        List<List<LinearSum>> cases = new ArrayList<>();
        Set<Object> met = new HashSet<>();
        // An atom that holds an answer or a draw gets a new key each time, and would be described for ever.
        Set<Expr> described = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < all.size(); i++) {
            for (Map.Entry<Object, LinearSum.Term> term : all.get(i).terms().entrySet()) {
                if (met.add(term.getKey()) && described.add(term.getValue().atom())) {
                    describe(term.getValue().atom(), all, cases);
                }
            }
        }
        for (List<LinearSum> choice : choices) {
            if (met.containsAll(choice.get(0).terms().keySet())) {
                cases.add(0, choice);
            }
        }
        return refutes(all, cases.subList(0, Math.min(cases.size(), MOST_CHOICES)));
    }

    private static boolean refutes(List<LinearSum> sums, List<List<LinearSum>> cases) {
        if (IntegerElimination.refutes(sums)) {
            return true;
        }
        for (LinearSum alternative : cases.isEmpty() ? List.<LinearSum>of() : cases.get(0)) {
            if (!refutes(joined(sums, List.of(alternative)), cases.subList(1, cases.size()))) {
                return false;
            }
        }
        return !cases.isEmpty();
    }

    /** Adds what is true of every value of an atom. */
    private static void describe(Expr atom, List<LinearSum> sums, List<List<LinearSum>> cases) {
        LinearSum self = LinearSum.of(atom);
        if (atom instanceof Expr.Mover) {
            sums.addAll(List.of(self, self.times(-1).plus(1)));
        } else if (atom instanceof Expr.Arithmetic step
                && step.right() instanceof Expr.Literal literal
                && literal.value() instanceof Long divisor
                && divisor > 0
                && (step.operator() == Expr.Operator.DIVIDE || step.operator() == Expr.Operator.REMAINDER)) {
            LinearSum rest = step.operator() == Expr.Operator.DIVIDE
                    ? LinearSum.of(step.left()).minus(self.times(divisor))
                    : self;
            sums.addAll(List.of(rest, rest.times(-1).plus(divisor - 1)));
        } else if (atom instanceof Expr.Library call && call.type() == Type.INT) {
            Expr operand = call.arguments().get(0);
            switch (call.builtin()) {
                case LEN, COUNT, ISQRT, POPCOUNT, BITLENGTH, MEX -> sums.add(self);
                case ABS -> describeExtreme(self, 1, List.of(operand, minus(ZERO, operand)), sums, cases);
                case MAX -> describeExtreme(self, 1, writtenElements(operand), sums, cases);
                case MIN -> describeExtreme(self, -1, writtenElements(operand), sums, cases);
                default -> {}
            }
        }
    }

    /** A maximum is at least each of its values, and at most one of them. With the sign -1, it is a minimum. */
    private static void describeExtreme(
            LinearSum self, int sign, @Nullable List<Expr> values, List<LinearSum> sums, List<List<LinearSum>> cases) {
        if (values != null && !values.isEmpty() && values.size() <= MOST_ALTERNATIVES) {
            List<LinearSum> alternatives = new ArrayList<>();
            for (Expr value : values) {
                LinearSum excess = self.minus(LinearSum.of(value)).times(sign);
                sums.add(excess);
                alternatives.add(excess.times(-1));
            }
            cases.add(alternatives);
        }
    }
}
