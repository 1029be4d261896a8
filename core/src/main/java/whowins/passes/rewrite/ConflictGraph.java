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
import whowins.passes.transitions.Transition;

/**
 * The graph that joins two of the root's moves if one disables the other, as tables of the draft. It is made by running the rules on
 * each pair of moves. Twins, which disable the same moves and are disabled by the same, are one vertex. A set of vertices is a bit
 * set.
 */
final class ConflictGraph {
    private static final int MOST_MOVES = 2048;

    private final GameDraft draft;
    private final Exhaustion form;
    private final List<Transition> transitions;

    /** For each binding of each head, whether it is a move at the root. */
    private final Expr atRoot;
    /** The binding of each move. */
    private final Expr moves;
    /** The first twin of each move. */
    private final Expr twins;
    /** The move of each vertex. */
    private final Expr vertices;
    /** The neighbours of each vertex. */
    private final Expr adjacency;
    /** For each vertex, those that it does not disable. */
    private final Expr left;

    /** @param transitions {@linkplain Exhaustion#grounded grounded} */
    ConflictGraph(GameDraft draft, Exhaustion form, List<Transition> transitions) {
        this.draft = draft;
        this.form = form;
        this.transitions = transitions;
        Variable a = local("a", Type.INT);
        Variable b = local("b", Type.INT);
        atRoot = draft.table(possible(form, transitions, form.state.read()));
        moves = draft.table(collect(a.read(), loop(a, indices(atRoot)), new Clause.If(at(atRoot, a.read()))));
        draft.requireOfRoot(atMost(length(moves), number(MOST_MOVES)));
        Expr survivors = draft.table(survivors(form, transitions, moves));
        twins = draft.table(firstTwins(survivors));
        vertices = draft.table(byConflicts(survivors, twins));
        Expr aLeavesB = at(at(survivors, at(vertices, a.read())), at(vertices, b.read()));
        Expr bLeavesA = at(at(survivors, at(vertices, b.read())), at(vertices, a.read()));
        Clause rows = loop(a, indices(vertices));
        Clause columns = loop(b, indices(vertices));
        adjacency = draft.table(collect(bitSet(collect(not(and(aLeavesB, bLeavesA)), columns)), rows));
        left = draft.table(collect(bitSet(collect(aLeavesB, columns)), rows));
    }

    /** Those of the written position, which has no image if it has a move that the root lacks, or just one of two twins. */
    Expr possibleVertices() {
        Expr now = possible(form, transitions, form.state.read());
        Variable all = local("possible", now.type());
        Variable index = local("index", Type.INT);
        UnaryOperator<Expr> isLive = move -> at(all.read(), at(moves, move));
        Expr hasNoNewMove =
                forAll(or(at(atRoot, index.read()), not(at(all.read(), index.read()))), loop(index, indices(atRoot)));
        Expr keepsTwins = forAll(
                equal(isLive.apply(index.read()), isLive.apply(at(twins, index.read()))), loop(index, indices(twins)));
        draft.require(where(all, now, and(hasNoNewMove, keepsTwins)));
        return where(all, now, bitSet(collect(isLive.apply(index.read()), loop(index, vertices))));
    }

    /** The set of the vertices that this one does not disable. */
    Expr leftBy(Expr vertex) {
        return at(left, vertex);
    }

    /** The connected components of what both sets hold. */
    Expr components(Expr set, Expr other) {
        return intrinsic(Primitive.CONNECTED, new Type.ListOf(INTS), set, other, adjacency);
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

    /** For each two moves, whether the second is still possible once the first is made at the root. */
    private static Expr survivors(Exhaustion form, List<Transition> transitions, Expr moves) {
        Variable next = local("next", form.state.type());
        Expr bindings = possible(form, transitions, next.read());
        Variable all = local("possible", bindings.type());
        Variable move = local("move", Type.INT);
        Expr row = where(all, bindings, collect(at(all.read(), move.read()), loop(move, moves)));
        return transitions.stream()
                .<Expr>map(each ->
                        collect(where(next, checked(each.checks(), each.after(form.state)), row), each.head()))
                .reduce(Terms::concat)
                .orElseThrow();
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
}
