package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.forAll;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.TermKey;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transition;

/** A list or a bag of distinct things, from which moves remove some. */
final class RemainingItems extends Exhaustion {
    RemainingItems(Variable state) {
        super(state);
    }

    @Override
    int smallSize() {
        return CaseShape.FEW;
    }

    @Override
    boolean isAvailability(Expr condition) {
        Comparison test = Comparison.of(condition, Relation.IN);
        return test != null && test.right().is(state) && isFixed(test.left());
    }

    @Override
    boolean takesAway(Expr update, List<Expr> conditions) {
        List<Expr> removal = argumentsOf(update, Builtin.REMOVE);
        Expr inside = Idioms.unwrapped(update, Builtin.BAG);
        if (!removal.isEmpty()) {
            return isFixed(removal.get(1))
                    && isRequired(removal.get(1), conditions)
                    && takesAway(removal.get(0), conditions);
        } else if (inside instanceof Expr.Comprehension filter
                && filter.clauses().get(0) instanceof Clause.For loop) {
            List<Clause> tests = filter.clauses().subList(1, filter.clauses().size());
            return TermKey.same(filter.element(), Terms.valueOf(loop.pattern()))
                    && tests.stream().allMatch(test -> test instanceof Clause.If && isFixed(test.operand()))
                    && takesAway(loop.source(), conditions);
        }
        return update.is(state);
    }

    /** An end may say that nothing remains, if every move needs something to. */
    @Override
    boolean makesEndsRedundant(List<Transition> transitions, GameDraft draft) {
        return draft.system.ends().isEmpty()
                || (SpentEnds.areRuledOutBy(
                                state, local("element", state.type().at(0)).read(), draft)
                        && transitions.stream()
                                .allMatch(each -> Traversal.expressions(each.head()).stream()
                                        .anyMatch(this::isAvailability)));
    }

    /** Removing what is gone would be an error in some positions only. */
    private boolean isRequired(Expr removed, List<Expr> conditions) {
        Variable each = local("element", state.type().at(0));
        Predicate<Expr> isTested = wanted -> conditions.stream().anyMatch(condition -> TermKey.same(condition, wanted));
        List<Expr> elements = writtenElements(removed);
        return isTested.test(forAll(compare(each.read(), Relation.IN, state.read()), loop(each, removed)))
                || (elements != null
                        && elements.stream()
                                .allMatch(element -> isTested.test(compare(element, Relation.IN, state.read()))));
    }

    /** A loop over what remains runs over all that the root has, and tests each. */
    @Override
    Transition grounded(Transition transition, GameDraft draft) {
        Expr root = draft.table(state.read());
        Variable each = local("element", state.type().at(0));
        draft.require(equal(
                length(library(Builtin.DISTINCT, new Type.ListOf(each.type()), state.read())), length(state.read())));
        draft.require(forAll(compare(each.read(), Relation.IN, root), loop(each, state.read())));
        List<Clause> head = new ArrayList<>();
        for (Clause clause : transition.head()) {
            if (clause instanceof Clause.For loop
                    && Idioms.unwrapped(loop.source(), Builtin.DISTINCT).is(state)) {
                head.add(new Clause.For(loop.pattern(), root));
                head.add(new Clause.If(compare(Terms.valueOf(loop.pattern()), Relation.IN, state.read())));
            } else {
                head.add(clause);
            }
        }
        return transition.withHead(head);
    }
}
