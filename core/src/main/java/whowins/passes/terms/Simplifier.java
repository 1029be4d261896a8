package whowins.passes.terms;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.FIRST_MOVES;
import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.isEmptyList;
import static whowins.passes.terms.Terms.isLiteral;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.scalar;
import static whowins.passes.terms.Terms.unchecked;
import static whowins.passes.terms.Terms.withChildren;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;

/**
 * Partial evaluation, bottom-up and under the {@link Facts} at each point. Sums are collected, decided conditions vanish, and
 * cheap local names are substituted. What a rule leaves out stays behind as its {@link Safety#obligations}, in checks that rise
 * to the top of the expression as far as it is strict. Throws {@link TooIntricate} past a fixed count of steps or depth.
 */
public final class Simplifier extends ScopedRewriter {
    private static final int MOST_STEPS = 100_000;

    private static final int DEEPEST = 400;

    private long steps;
    private int depth;

    @Override
    public Expr rewrite(Expr expr) {
        if (expr instanceof Expr.Literal || (expr instanceof Expr.Read && expr.type() != Type.BOOL)) {
            return expr;
        } else if (++depth > DEEPEST) {
            throw new TooIntricate();
        }
        Expr simple = withChecksOnTop(expr);
        depth--;
        return simple;
    }

    /** A proof about a node reads all of it, and every fact. */
    private void spendOn(Expr node, int factCount) {
        steps += (long) (1 + factCount) * (1 + factCount / 8) + Costs.size(node, MOST_STEPS);
        if (steps > MOST_STEPS) {
            throw new TooIntricate();
        }
    }

    private Expr withChecksOnTop(Expr expr) {
        Expr node = expr.accept(this);
        List<Expr> checks = new ArrayList<>();
        List<Expr> children = new ArrayList<>(Traversal.children(node));
        for (int i = Safety.strictChildren(node) - 1; i >= 0; i--) {
            children.set(i, unchecked(children.get(i), checks));
        }
        node = checks.isEmpty() ? node : withChildren(node, children);
        spendOn(
                node,
                node.type() == Type.BOOL || node instanceof Expr.Library
                        ? facts.known().size()
                        : 0);
        List<Expr> dropped = new ArrayList<>();
        if (Safety.stopsEarly(node) && !Safety.stopsEarly(expr)) {
            // The list was made whole, and has become a generator.
            dropped.add(children.get(0));
        }
        Expr result = unchecked(simplified(node, dropped), checks);
        for (Expr each : dropped) {
            for (Expr obligation : Safety.obligations(each)) {
                // An obligation that is already as simple as it gets would come back as its own check.
                @SuppressWarnings("ReferenceEquality") // It is the very node, or a smaller one.
                boolean isFinal = obligation == each;
                checks.addAll(isFinal ? List.of(obligation) : remaining(obligation, facts));
            }
        }
        return checked(neededHere(checks, facts), result);
    }

    /** The checks that are left of one, once it is simplified where these facts hold. */
    public List<Expr> remaining(Expr check, Facts holding) {
        List<Expr> checks = new ArrayList<>();
        checks.addAll(Safety.obligations(unchecked(rewrite(check, holding), checks)));
        return neededHere(checks, holding);
    }

    private List<Expr> neededHere(List<Expr> checks, Facts holding) {
        checks.forEach(check -> spendOn(check, holding.known().size() + checks.size()));
        return needed(checks, holding);
    }

    /** Leaves out each check that cannot fail once the ones before it have passed. */
    public static List<Expr> needed(List<Expr> checks, Facts holding) {
        List<Expr> kept = new ArrayList<>();
        Set<Object> met = new HashSet<>();
        Facts passed = holding;
        for (Expr check : checks) {
            if (met.add(TermKey.of(check)) && !Safety.isSafe(check, passed)) {
                kept.add(check);
                passed = passed.after(List.of(check));
            }
        }
        return kept;
    }

    /** A node whose children are simple. What it does not evaluate any more goes to {@code dropped}. */
    private Expr simplified(Expr node, List<Expr> dropped) {
        if (node instanceof Expr.Mover mover) {
            boolean isFirst = facts.proves(FIRST_MOVES);
            return isFirst || facts.proves(not(FIRST_MOVES))
                    ? scalar(isFirst == mover.other() ? 1 : 0, Type.PLAYER)
                    : node;
        } else if (node instanceof Expr.Arithmetic step && step.type() == Type.INT) {
            return arithmetic(step, dropped);
        } else if (node instanceof Expr.Not not) {
            return Terms.not(not.operand());
        } else if (node instanceof Expr.Logic logic) {
            return logic(logic, dropped);
        } else if (node instanceof Expr.Conditional choice && choice.condition() instanceof Expr.Literal) {
            return isLiteral(choice.condition(), 1) ? choice.then() : choice.otherwise();
        } else if (node instanceof Expr.Let let && Costs.isView(let.value())) {
            Substitution names = new Substitution(Map.of());
            names.bind(let.pattern(), let.value());
            dropped.add(let.value());
            return rewrite(names.rewrite(let.body()));
        } else if (node instanceof Expr.Intrinsic call && call.primitive() == Primitive.CHECK) {
            dropped.add(call.arguments().get(0));
            return call.arguments().get(1);
        } else if (node instanceof Expr.Intrinsic call && call.primitive() == Primitive.ASSUME) {
            return isLiteral(call.arguments().get(0), 1) ? TRUE : node;
        }
        Expr other =
                node instanceof Expr.Compare chain ? restated(chain) : ListAlgebra.simplified(node, facts, dropped);
        return other != null ? rewrite(other) : node.type() == Type.BOOL ? decided(node, dropped) : node;
    }

    private static Expr arithmetic(Expr.Arithmetic step, List<Expr> dropped) {
        if (!LinearSum.isCompound(step)) {
            if (step.left() instanceof Expr.Literal a
                    && step.right() instanceof Expr.Literal b
                    && (Long) b.value() > 0) {
                return switch (step.operator()) {
                    case DIVIDE -> number(Math.floorDiv((Long) a.value(), (Long) b.value()));
                    case REMAINDER -> number(Math.floorMod((Long) a.value(), (Long) b.value()));
                    default -> step;
                };
            }
            return step;
        }
        dropped.addAll(LinearSum.cancelled(step));
        return LinearSum.of(step).toExpr();
    }

    private static Expr logic(Expr.Logic logic, List<Expr> dropped) {
        long neutral = logic.and() ? 1 : 0;
        if (logic.left() instanceof Expr.Literal) {
            return isLiteral(logic.left(), neutral) ? logic.right() : logic.left();
        } else if (isLiteral(logic.right(), 1 - neutral)) {
            dropped.add(logic.left());
            return logic.right();
        }
        return isLiteral(logic.right(), neutral) ? logic.left() : logic;
    }

    private Expr decided(Expr condition, List<Expr> dropped) {
        boolean holds = facts.proves(condition);
        if (!holds && !facts.proves(not(condition))) {
            return condition;
        }
        dropped.addAll(Comparison.of(condition) != null ? Traversal.children(condition) : List.of(condition));
        return holds ? TRUE : FALSE;
    }

    /** A comparison in terms of simpler ones, which evaluate at least what it does; null if it is one of those. */
    private static @Nullable Expr restated(Expr.Compare chain) {
        List<Expr> operands = chain.operands();
        Expr left = operands.get(0);
        Expr right = operands.get(1);
        Relation relation = chain.relations().get(0);
        if (operands.size() > 2) {
            Expr rest = new Expr.Compare(
                    operands.subList(1, operands.size()),
                    chain.relations().subList(1, operands.size() - 1),
                    Type.BOOL,
                    NOWHERE);
            return Costs.isCheap(right) ? and(compare(left, relation, right), rest) : null;
        }
        Expr positive = null;
        if (relation.isMembership() && right instanceof Expr.Range range && Costs.isCheap(left)) {
            positive = checked(List.of(range.high()), and(atMost(range.low(), left), atMost(left, range.high())));
        } else if (relation == Relation.EQUAL || relation == Relation.NOT_EQUAL) {
            if (left.type() == Type.BOOL && right instanceof Expr.Literal) {
                positive = isLiteral(right, 1) ? left : not(left);
            } else if (isEmptyList(right)) {
                positive = equal(length(left), ZERO);
            }
        }
        return positive == null || relation == Relation.IN || relation == Relation.EQUAL ? positive : not(positive);
    }
}
