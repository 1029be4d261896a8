package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.forAll;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.or;
import static whowins.passes.terms.Terms.valueOf;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.Transition;

/**
 * Shows that moves only use things up: a move can disable another, never enable one, and whether it does depends on the two moves
 * alone. That holds where each guard tests that some things are still available, and each update takes some away.
 */
abstract class Exhaustion {
    final Variable state;

    private Exhaustion(Variable state) {
        this.state = state;
    }

    /** The ways in which the variable might hold what is available. */
    static List<Exhaustion> candidates(Variable state) {
        return List.of(new FreeCells(state), new Remaining(state), new Chosen(state));
    }

    /** Whether the condition tests one thing, or all those chosen, and stays false once it is false. */
    abstract boolean isAvailability(Expr condition);

    /** Whether the update only takes away, and what it takes does not depend on the position. */
    abstract boolean takesAway(Expr update, List<Expr> conditions);

    /** The transition with loops that do not depend on the position, and the conditions on positions that this needs. */
    abstract Transition grounded(Transition transition, GameDraft draft);

    /** Whether the condition is a conjunction of availabilities, of which the position does not decide which are tested. */
    final boolean isConjunction(Expr condition) {
        if (isFixed(condition) || isAvailability(condition)) {
            return true;
        } else if (condition instanceof Expr.Logic logic) {
            return isConjunction(logic.left())
                    && isConjunction(logic.right())
                    && (logic.and() || isFixed(logic.left()) || isFixed(logic.right()));
        }
        Expr.Comprehension all = asUniversal(condition);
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

    /** The comprehension of {@code all}, also where it is written as {@code not any}. */
    private static Expr.@Nullable Comprehension asUniversal(Expr condition) {
        if (condition instanceof Expr.Not not
                && operandOf(not.operand(), Builtin.ANY) instanceof Expr.Comprehension some) {
            return collect(not(some.element()), some.clauses());
        }
        return operandOf(condition, Builtin.ALL) instanceof Expr.Comprehension all ? all : null;
    }

    /** The cells of a row or a grid, which moves overwrite with one value that no test accepts. */
    static final class FreeCells extends Exhaustion {
        private @Nullable Expr taken;

        FreeCells(Variable state) {
            super(state);
        }

        @Override
        boolean isAvailability(Expr condition) {
            Comparison test = Comparison.ofScalars(condition);
            Expr cell = test != null ? test.left() : condition instanceof Expr.Not not ? not.operand() : condition;
            Expr value = taken;
            return value != null
                    && cell.type().isScalar()
                    && isPlace(cell)
                    && (test == null || isFixed(test.right()))
                    && Facts.NONE.proves(not(
                            test != null
                                    ? compare(value, test.relation(), test.right())
                                    : condition instanceof Expr.Not ? not(value) : value));
        }

        private boolean isPlace(Expr expr) {
            return expr.is(state)
                    || (expr instanceof Expr.Index index && isFixed(index.index()) && isPlace(index.target()));
        }

        @Override
        boolean takesAway(Expr update, List<Expr> conditions) {
            boolean isBoard = state.type() instanceof Type.ListOf board
                    && (board.isFlat()
                            || (board.element() instanceof Type.ListOf
                                    && board.element().isFlat()));
            return isBoard && overwrites(update, null, Facts.NONE);
        }

        /** Whether it is the board, or with an index that row of it, with some cells overwritten. */
        private boolean overwrites(Expr value, @Nullable Expr row, Facts facts) {
            List<Expr> parts = Traversal.children(value);
            if (value instanceof Expr.Conditional choice) {
                return isFixed(choice.condition())
                        && overwrites(choice.then(), row, facts.with(choice.condition()))
                        && overwrites(choice.otherwise(), row, facts);
            } else if (value instanceof Expr.Index index) {
                return row != null
                        && isFixed(index.index())
                        && facts.proves(equal(row, index.index()))
                        && overwrites(index.target(), null, facts);
            } else if (argumentsOf(value, Primitive.WITH).isEmpty()
                    && argumentsOf(value, Primitive.FILL).isEmpty()) {
                return row == null && value.is(state);
            } else if (!isFixed(parts.get(1)) || !overwrites(parts.get(0), row, facts)) {
                return false;
            } else if (!value.type().isFlat()) {
                return overwrites(parts.get(2), parts.get(1), facts);
            }
            taken = taken == null ? parts.get(2) : taken;
            return taken instanceof Expr.Literal && TermKey.same(taken, parts.get(2));
        }

        /** No move changes a length, so those are the root's. */
        @Override
        Transition grounded(Transition transition, GameDraft draft) {
            Expr root = draft.table(state.read());
            draft.require(equal(shape(state.read()), shape(root)));
            Function<Expr, @Nullable Expr> lengths =
                    expr -> (operandOf(expr, Builtin.LEN) != null || operandOf(expr, Builtin.INDICES) != null)
                                    && isPlace(Traversal.children(expr).get(0))
                            ? Substitution.apply(expr, state, root)
                            : null;
            return draft.system
                    .withTransitions(List.of(transition))
                    .replacing(lengths)
                    .transitions()
                    .get(0);
        }

        private static Expr shape(Expr board) {
            Variable row = local("row", board.type().at(0));
            return row.type() instanceof Type.Sequence ? collect(length(row.read()), loop(row, board)) : length(board);
        }
    }

    /** A list or a bag of distinct things, from which moves remove some. */
    static final class Remaining extends Exhaustion {
        Remaining(Variable state) {
            super(state);
        }

        @Override
        boolean isAvailability(Expr condition) {
            Comparison test = Comparison.of(condition, Relation.IN);
            return test != null && test.right().is(state) && isFixed(test.left());
        }

        @Override
        boolean takesAway(Expr update, List<Expr> conditions) {
            List<Expr> removal = argumentsOf(update, Builtin.REMOVE);
            Expr inside = Objects.requireNonNullElse(operandOf(update, Builtin.BAG), update);
            if (!removal.isEmpty()) {
                return isFixed(removal.get(1))
                        && isRequired(removal.get(1), conditions)
                        && takesAway(removal.get(0), conditions);
            } else if (inside instanceof Expr.Comprehension filter
                    && filter.clauses().get(0) instanceof Clause.For loop) {
                List<Clause> tests =
                        filter.clauses().subList(1, filter.clauses().size());
                return TermKey.same(filter.element(), valueOf(loop.pattern()))
                        && tests.stream().allMatch(test -> test instanceof Clause.If && isFixed(test.operand()))
                        && takesAway(loop.source(), conditions);
            }
            return update.is(state);
        }

        /** Removing what is gone would be an error in some positions only. */
        private boolean isRequired(Expr removed, List<Expr> conditions) {
            Variable each = local("element", state.type().at(0));
            Predicate<Expr> isTested =
                    wanted -> conditions.stream().anyMatch(condition -> TermKey.same(condition, wanted));
            List<Expr> elements = writtenElements(removed);
            return isTested.test(forAll(compare(each.read(), Relation.IN, state.read()), loop(each, removed)))
                    || (elements != null
                            && elements.stream()
                                    .allMatch(element -> isTested.test(compare(element, Relation.IN, state.read()))));
        }

        @Override
        Transition grounded(Transition transition, GameDraft draft) {
            Expr root = draft.table(state.read());
            Variable each = local("element", state.type().at(0));
            draft.require(equal(
                    length(library(Builtin.DISTINCT, new Type.ListOf(each.type()), state.read())),
                    length(state.read())));
            draft.require(forAll(compare(each.read(), Relation.IN, root), loop(each, state.read())));
            List<Clause> head = new ArrayList<>();
            for (Clause clause : transition.head()) {
                if (clause instanceof Clause.For loop
                        && Objects.requireNonNullElse(operandOf(loop.source(), Builtin.DISTINCT), loop.source())
                                .is(state)) {
                    head.add(new Clause.For(loop.pattern(), root));
                    head.add(new Clause.If(compare(valueOf(loop.pattern()), Relation.IN, state.read())));
                } else {
                    head.add(clause);
                }
            }
            return transition.withHead(head);
        }
    }

    /** A list or a bag of what has been chosen, with each of which a move must agree. */
    static final class Chosen extends Exhaustion {
        Chosen(Variable state) {
            super(state);
        }

        @Override
        boolean isAvailability(Expr condition) {
            Comparison test = Comparison.of(condition, Relation.NOT_IN);
            Expr.Comprehension all = asUniversal(condition);
            List<Expr> parts = all == null ? List.of() : Traversal.children(all);
            return test != null
                    ? test.right().is(state) && isFixed(test.left())
                    : !parts.isEmpty()
                            && parts.get(0).is(state)
                            && parts.stream().skip(1).allMatch(this::isFixed);
        }

        @Override
        boolean takesAway(Expr update, List<Expr> conditions) {
            List<Expr> added = ListSummaries.added(update, state);
            return added != null && added.stream().allMatch(this::isFixed);
        }

        @Override
        Transition grounded(Transition transition, GameDraft draft) {
            return transition;
        }
    }
}
