package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.concat;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.forAll;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.or;
import static whowins.passes.terms.Terms.tupleOf;
import static whowins.passes.terms.Terms.where;

import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Where moves only {@linkplain Exhaustion use things up}, a position is the set of moves that are still possible, and the game is
 * a disjunctive sum of the connected components of the graph that joins two moves if one disables the other. The graph is made by
 * running the rules on each pair of the root's moves.
 */
final class ConflictGraph {
    private static final int MOST_MOVES = 2048;

    private ConflictGraph() {}

    static boolean split(GameDraft draft) {
        Variable state = draft.system.state().get(0);
        if (!(state.type() instanceof Type.Sequence)
                || !draft.system.ends().isEmpty()
                || draft.system.transitions().isEmpty()) {
            return false;
        }
        for (Exhaustion form : Exhaustion.candidates(state)) {
            // A small board is searched faster in the bits of one key.
            boolean pays = form instanceof Exhaustion.Chosen
                    || draft.size(state) > (form instanceof Exhaustion.FreeCells ? CaseShape.BOARD : CaseShape.FEW);
            if (pays && holds(form, grounded(form, new GameDraft(draft)))) {
                replace(draft, form, grounded(form, draft));
                return true;
            }
        }
        return false;
    }

    private static List<Transition> grounded(Exhaustion form, GameDraft draft) {
        return draft.system.transitions().stream()
                .map(transition -> form.grounded(transition, draft))
                .toList();
    }

    private static boolean holds(Exhaustion form, List<Transition> transitions) {
        return transitions.stream()
                        .allMatch(each -> form.takesAway(each.after(form.state), Traversal.expressions(each.head()))
                                && each.checks().stream()
                                        .allMatch(check -> form.isFixed(check)
                                                || form.takesAway(check, Traversal.expressions(each.head()))))
                && transitions.stream()
                        .flatMap(each -> each.head().stream())
                        .allMatch(clause -> clause instanceof Clause.If
                                ? form.isConjunction(clause.operand())
                                : form.isFixed(clause.operand()));
    }

    private static void replace(GameDraft draft, Exhaustion form, List<Transition> transitions) {
        Variable state = form.state;
        Expr possible = draft.table(possible(form, transitions, state.read()));
        Variable index = local("move", Type.INT);
        Expr moves = draft.table(
                collect(index.read(), loop(index, indices(possible)), new Clause.If(at(possible, index.read()))));
        draft.requireOfRoot(atMost(length(moves), number(MOST_MOVES)));
        Variable next = local("next", state.type());
        Variable all = local("possible", possible.type());
        Expr ofRoot = collect(at(all.read(), index.read()), loop(index, moves));
        Expr survivors = draft.table(transitions.stream()
                .<Expr>map(each -> collect(
                        where(
                                next,
                                checked(each.checks(), each.after(state)),
                                where(all, possible(form, transitions, next.read()), ofRoot)),
                        each.head()))
                .reduce(Terms::concat)
                .orElseThrow());
        Variable a = local("a", Type.INT);
        Variable b = local("b", Type.INT);
        Expr twins = draft.table(firstTwins(survivors));
        Expr order = draft.table(byConflicts(survivors, twins));
        BinaryOperator<Expr> survives = (made, other) -> at(at(survivors, at(order, made)), at(order, other));
        Expr conflict = not(and(survives.apply(a.read(), b.read()), survives.apply(b.read(), a.read())));
        Expr adjacency =
                draft.table(collect(bitSet(collect(conflict, loop(b, indices(order)))), loop(a, indices(order))));
        Expr kept = draft.table(collect(
                bitSet(collect(survives.apply(a.read(), b.read()), loop(b, indices(order)))), loop(a, indices(order))));
        Expr now = possible(form, transitions, state.read());
        draft.require(where(
                all,
                now,
                forAll(
                        or(at(possible, index.read()), not(at(all.read(), index.read()))),
                        loop(index, indices(possible)))));
        UnaryOperator<Expr> isLive = move -> at(all.read(), at(moves, move));
        draft.require(where(
                all,
                now,
                forAll(
                        equal(isLive.apply(index.read()), isLive.apply(at(twins, index.read()))),
                        loop(index, indices(twins)))));
        Variable set = local("set", INTS);
        Expr parts = where(
                set,
                where(all, now, bitSet(collect(isLive.apply(index.read()), loop(index, order)))),
                connected(set.read(), set.read(), adjacency));
        Variable part = draft.variable("possible moves", INTS);
        Transition move = new Transition(
                transitions.get(0).origin(),
                List.of(loop(a, intrinsic(Primitive.MEMBERS, INTS, part.read()))),
                List.of(),
                List.of(),
                Map.of(),
                ZERO,
                false,
                connected(part.read(), at(kept, a.read()), adjacency),
                null);
        draft.becomeSum(List.of(part), parts, List.of(move), Transformation.COMPONENTS);
    }

    /** For each binding of each head, in order, whether it is a move where the variable has this value. */
    private static Expr possible(Exhaustion form, List<Transition> transitions, Expr value) {
        Expr all = transitions.stream()
                .<Expr>map(transition -> {
                    List<Clause> fixed = transition.head().stream()
                            .filter(clause -> form.isFixed(clause.operand()))
                            .toList();
                    Expr test = Traversal.expressions(transition.head()).stream()
                            .filter(each -> !form.isFixed(each))
                            .reduce(TRUE, Terms::and);
                    return collect(test, fixed);
                })
                .reduce(Terms::concat)
                .orElseThrow();
        return Substitution.apply(all, form.state, value);
    }

    /** For each move, the first that disables the same moves and is disabled by the same. */
    private static Expr firstTwins(Expr survivors) {
        Variable move = local("move", Type.INT);
        Variable other = local("other", Type.INT);
        Expr column = collect(at(at(survivors, other.read()), move.read()), loop(other, indices(survivors)));
        Expr signatures =
                collect(concat(bitSet(at(survivors, move.read())), bitSet(column)), loop(move, indices(survivors)));
        Variable all = local("signatures", signatures.type());
        Variable each = local("signature", INTS);
        Variable group = local("group", Primitive.HANDLE);
        Expr grouped = intrinsic(
                Primitive.GROUP,
                Primitive.HANDLE,
                indices(survivors),
                collect(listOf(INTS, List.of(each.read())), loop(each, all.read())));
        return where(
                all,
                signatures,
                where(
                        group,
                        grouped,
                        collect(
                                at(intrinsic(Primitive.LOOK_UP, INTS, group.read(), each.read()), ZERO),
                                loop(each, all.read()))));
    }

    /** The first twins, from the one that disables the most. A search for a component that starts at those is soon done. */
    private static Expr byConflicts(Expr survivors, Expr twins) {
        Variable move = local("move", Type.INT);
        Expr ranked = collect(
                tupleOf(List.of(library(Builtin.COUNT, Type.INT, at(survivors, move.read()), TRUE), move.read())),
                loop(move, indices(survivors)),
                new Clause.If(equal(at(twins, move.read()), move.read())));
        Variable pair = local("pair", ranked.type().at(0));
        return collect(component(pair.read(), 1), loop(pair, library(Builtin.SORTED, ranked.type(), ranked)));
    }

    private static Expr bitSet(Expr bools) {
        return intrinsic(Primitive.BIT_SET, INTS, bools);
    }

    private static Expr connected(Expr set, Expr kept, Expr adjacency) {
        return intrinsic(Primitive.CONNECTED, new Type.ListOf(INTS), set, kept, adjacency);
    }
}
