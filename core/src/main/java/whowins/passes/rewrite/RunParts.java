package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.indicator;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.or;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;
import static whowins.passes.terms.Terms.replacing;
import static whowins.passes.terms.Terms.tupleOf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Makes a row the sum of its runs of free cells. A part is a run's length, with the cell on each side of it if moves read those. Its
 * moves are the rules' own, on a row of just those cells.
 */
final class RunParts {
    /** What lies beside a run: a {@code count} of 0 at the end of the row, and otherwise 1. */
    private record Side(Expr count, Expr cell) {}

    private final GameDraft draft;
    private final Variable row;
    private final Expr free;
    private final boolean hasSides;
    private final List<Variable> names = new ArrayList<>();
    private final Side left;
    private final Side right;
    /** Where the run starts in the part's own row. */
    private final Expr start;
    /** The index after the run. */
    private final Expr end;

    RunParts(GameDraft draft, Variable row, Expr free, boolean hasSides) {
        this.draft = draft;
        this.row = row;
        this.free = free;
        this.hasSides = hasSides;
        Expr run = name("run", Type.INT);
        left = side("left");
        right = side("right");
        start = left.count;
        end = plus(start, run);
    }

    private Expr name(String name, Type type) {
        Variable variable = draft.variable(name, type);
        names.add(variable);
        return variable.read();
    }

    private Side side(String which) {
        return hasSides
                ? new Side(name("cells to the " + which, Type.INT), name(which + " cell", free.type()))
                : new Side(ZERO, free);
    }

    /** @param filled the cells that each transition fills */
    void replace(List<CellSpan> filled) {
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            CellSpan fills = filled.get(transitions.size());
            List<Expr> values = fills.values();
            Expr before = part(minus(fills.first(), start), left, new Side(ONE, values.get(0)));
            Expr after = part(minus(end, plus(fills.last(), 1)), new Side(ONE, values.get(values.size() - 1)), right);
            transitions.add(transition
                    .withHead(withinRun(transition.head()))
                    .checking(values.stream()
                            .map(value -> assume(not(equal(value, free))))
                            .toList())
                    .splitting(listOf(before.type(), List.of(before, after))));
        }
        draft.becomeSum(names, runs(), transitions, Transformation.RUNS);
        draft.system = draft.system.replacing(this::onPart);
    }

    /** What the rules read of the row, in terms of the part; null for any other expression. */
    private @Nullable Expr onPart(Expr expr) {
        Expr size = plus(end, right.count);
        if (Traversal.children(expr).stream().noneMatch(child -> child.is(row))) {
            return null;
        } else if (expr instanceof Expr.Index cell) {
            Expr index = replacing(cell.index(), this::onPart);
            return checked(
                    List.of(assume(isIndex(index, size))),
                    choose(less(index, start), left.cell, choose(less(index, end), free, right.cell)));
        }
        return operandOf(expr, Builtin.LEN) != null
                ? size
                : operandOf(expr, Builtin.INDICES) != null ? range(ZERO, plus(size, -1)) : null;
    }

    /** With each test for free cells as a test that they lie in the run. */
    private List<Clause> withinRun(List<Clause> head) {
        List<Clause> clauses = new ArrayList<>();
        Facts facts = Facts.NONE;
        for (Clause clause : head) {
            CellSpan span = clause instanceof Clause.If ? CellSpan.requiredBy(clause.operand(), row, facts) : null;
            clauses.add(
                    span != null && TermKey.same(span.values().get(0), free)
                            ? new Clause.If(and(atMost(start, span.first()), less(span.last(), end)))
                            : clause);
            facts = facts.within(clause);
        }
        return clauses;
    }

    private Expr part(Expr run, Side before, Side after) {
        return hasSides ? tupleOf(List.of(run, before.count, before.cell, after.count, after.cell)) : run;
    }

    /** The parts of the written row. */
    private Expr runs() {
        Expr cells = row.read();
        Variable index = local("index", Type.INT);
        Function<Long, Expr> edges = step -> {
            Expr beside = plus(index.read(), step);
            Expr isEdge = or(not(isIndex(beside, length(cells))), not(equal(at(cells, beside), free)));
            return collect(
                    index.read(),
                    loop(index, indices(cells)),
                    new Clause.If(and(equal(at(cells, index.read()), free), isEdge)));
        };
        Variable pair = local("ends", new Type.TupleOf(List.of(Type.INT, Type.INT)));
        Expr before = plus(component(pair.read(), 0), -1);
        Expr after = plus(component(pair.read(), 1), 1);
        Expr hasLeft = atMost(ZERO, before);
        Expr hasRight = less(after, length(cells));
        return collect(
                part(
                        plus(minus(after, before), -1),
                        new Side(indicator(hasLeft), choose(hasLeft, at(cells, before), free)),
                        new Side(indicator(hasRight), choose(hasRight, at(cells, after), free))),
                loop(pair, library(Builtin.ZIP, new Type.ListOf(pair.type()), edges.apply(-1L), edges.apply(1L))));
    }
}
