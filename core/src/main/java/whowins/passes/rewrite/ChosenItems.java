package whowins.passes.rewrite;

import java.util.List;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.transitions.Transition;

/** A list or a bag of what has been chosen, with each of which a move must agree. */
final class ChosenItems extends Exhaustion {
    ChosenItems(Variable state) {
        super(state);
    }

    /** What is chosen starts small, and grows. */
    @Override
    int smallSize() {
        return -1;
    }

    @Override
    boolean isAvailability(Expr condition) {
        Comparison test = Comparison.of(condition, Relation.NOT_IN);
        Expr.Comprehension all = Idioms.asUniversal(condition);
        List<Expr> parts = all == null ? List.of() : Traversal.children(all);
        return test != null
                ? test.right().is(state) && isFixed(test.left())
                : !parts.isEmpty()
                        && parts.get(0).is(state)
                        && parts.stream().skip(1).allMatch(this::isFixed);
    }

    @Override
    boolean takesAway(Expr update, List<Expr> conditions) {
        List<Expr> added = Idioms.appended(update, state);
        return added != null && added.stream().allMatch(this::isFixed);
    }

    @Override
    Transition grounded(Transition transition, GameDraft draft) {
        return transition;
    }
}
