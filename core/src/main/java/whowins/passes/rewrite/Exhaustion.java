package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.or;

import java.util.List;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.transitions.Transition;

/**
 * Shows that moves only use things up: a move can disable another, never enable one, and whether it does depends on the two moves
 * alone. That holds where each guard tests that some things are still available, and each update takes some away.
 */
abstract class Exhaustion {
    final Variable state;

    Exhaustion(Variable state) {
        this.state = state;
    }

    /** The ways in which the variable might hold what is available. */
    static List<Exhaustion> candidates(Variable state) {
        return List.of(new FreeCells(state), new RemainingItems(state), new ChosenItems(state));
    }

    /** Whether the condition tests one thing, or all those chosen, and stays false once it is false. */
    abstract boolean isAvailability(Expr condition);

    /** Whether the update only takes away, and what it takes does not depend on the position. */
    abstract boolean takesAway(Expr update, List<Expr> conditions);

    /** The transition with loops that do not depend on the position, and the conditions on positions that this needs. */
    abstract Transition grounded(Transition transition, GameDraft draft);

    /** The count of scalars up to which the written game is searched faster, in the bits of one key. */
    abstract int smallSize();

    /** Whether the ends hold only where none of these {@linkplain #grounded grounded} transitions has a move. */
    boolean makesEndsRedundant(List<Transition> transitions, GameDraft draft) {
        return draft.system.ends().isEmpty();
    }

    /** Whether the {@linkplain #grounded grounded} transitions only use things up. */
    final boolean explains(List<Transition> transitions) {
        // The updates come first, as what they write decides which conditions are availabilities.
        for (Transition transition : transitions) {
            List<Expr> conditions = Traversal.expressions(transition.head());
            if (!takesAway(transition.after(state), conditions)
                    || !transition.checks().stream()
                            .allMatch(check -> isFixed(check) || takesAway(check, conditions))) {
                return false;
            }
        }
        return transitions.stream()
                .flatMap(each -> each.head().stream())
                .allMatch(clause ->
                        clause instanceof Clause.If ? isConjunction(clause.operand()) : isFixed(clause.operand()));
    }

    /** Whether the condition is a conjunction of availabilities, of which the position does not decide which are tested. */
    private boolean isConjunction(Expr condition) {
        if (isFixed(condition) || isAvailability(condition)) {
            return true;
        } else if (condition instanceof Expr.Let let) {
            return isFixed(let.value()) && isConjunction(let.body());
        } else if (condition instanceof Expr.Logic logic) {
            return isConjunction(logic.left())
                    && isConjunction(logic.right())
                    && (logic.and() || isFixed(logic.left()) || isFixed(logic.right()));
        }
        Expr.Comprehension all = Idioms.asUniversal(condition);
        if (all == null) {
            return false;
        }
        List<Clause> clauses = all.clauses();
        Expr element = all.element();
        int last = clauses.size() - 1;
        for (; last >= 0 && clauses.get(last) instanceof Clause.If filter; last--) {
            element = or(not(filter.condition()), element);
        }
        return Traversal.expressions(clauses.subList(0, last + 1)).stream().allMatch(this::isFixed)
                && isConjunction(element);
    }

    final boolean isFixed(Expr expr) {
        return !FreeVariables.reads(expr, state);
    }
}
