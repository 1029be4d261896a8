package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.component;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.indicator;
import static whowins.passes.terms.Terms.indices;
import static whowins.passes.terms.Terms.isIndex;
import static whowins.passes.terms.Terms.joined;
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
import static whowins.passes.terms.Terms.valueOf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.Safety;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.NormalForm;
import whowins.passes.transitions.Transformation;
import whowins.passes.transitions.Transition;

/**
 * Finds that a row is a disjunctive sum of its runs of free cells: every move needs some adjacent cells to be free, fills some of
 * them for good, and is {@linkplain ShiftInvariance the same anywhere}. A part is a run's length, with the cell on each side of it
 * if moves read those. Its moves are the rules' own, on a row of just those cells.
 */
final class RunSplitting {
    private static final int MOST_BINDERS = 4;

    private final GameDraft draft;
    private final Variable row;
    /** The cells that each transition fills. */
    private final List<CellSpan> filled = new ArrayList<>();

    private @Nullable Expr free;
    private boolean readsNeighbours;

    private RunSplitting(GameDraft draft) {
        this.draft = draft;
        row = draft.system.state().get(0);
    }

    static boolean split(GameDraft draft) {
        RunSplitting pass = new RunSplitting(draft);
        Variable row = pass.row;
        if (!(row.type() instanceof Type.ListOf)
                || !row.type().isFlat()
                || !draft.system.ends().isEmpty()
                || draft.size(row) <= CaseShape.FEW) {
            return false;
        }
        pass.nameLength();
        if (!draft.system.transitions().stream().allMatch(pass::analyse) || pass.free == null) {
            return false;
        }
        pass.replace(pass.free);
        return true;
    }

    /** A given that is declared as the row's length is read as that length. */
    private void nameLength() {
        Rules rules = draft.system.frame();
        List<Expr> lengths = new ArrayList<>();
        rules.givens().stream()
                .filter(given -> given.variable() == row)
                .forEach(given -> lengths.addAll(Traversal.leastLengths(given.input())));
        rules.vars().stream()
                .filter(each -> each.variable() == row)
                .forEach(each -> lengths.addAll(argumentsOf(each.value(), Builtin.REPEAT)));
        for (Expr declared : lengths) {
            if (declared instanceof Expr.Read read && read.type() == Type.INT && draft.system.reads(read.variable())) {
                draft.require(equal(read, length(row.read())));
                draft.system = NormalForm.of(
                        draft.system.replacing(expr -> expr.is(read.variable()) ? length(row.read()) : null));
            }
        }
    }

    private boolean analyse(Transition transition) {
        List<CellSpan> required = new ArrayList<>();
        List<Expr> conditions = new ArrayList<>();
        List<Expr> others = new ArrayList<>(transition.checks());
        List<Variable> counters = new ArrayList<>();
        Facts facts = Facts.NONE;
        for (Clause clause : transition.head()) {
            Expr.Range range = asRange(clause.operand());
            CellSpan span = clause instanceof Clause.If ? CellSpan.requiredBy(clause.operand(), row, facts) : null;
            if (!Safety.isSafe(clause.operand(), facts)) {
                return false;
            } else if (span != null
                    && (free == null || TermKey.same(free, span.values().get(0)))) {
                free = span.values().get(0);
                required.add(span);
            } else if (clause instanceof Clause.For loop && range != null) {
                Expr counter = valueOf(loop.pattern());
                counters.addAll(loop.pattern().variables());
                RangeMoves.extremes(range.low(), Builtin.MAX).forEach(low -> conditions.add(atMost(low, counter)));
                RangeMoves.extremes(range.high(), Builtin.MIN).forEach(high -> conditions.add(atMost(counter, high)));
            } else {
                (clause instanceof Clause.If ? conditions : others).add(clause.operand());
            }
            facts = facts.within(clause);
        }
        List<CellSpan> written = CellSpan.writtenBy(transition.after(row), row, facts);
        CellSpan needed = CellSpan.union(required, facts);
        CellSpan fills = written == null ? null : CellSpan.union(written, facts);
        if (needed == null
                || fills == null
                || counters.size() > MOST_BINDERS
                || !facts.proves(and(atMost(needed.first(), fills.first()), atMost(fills.last(), needed.last())))) {
            return false;
        }
        filled.add(fills);
        others.addAll(fills.values());
        List<Expr> indices = Stream.concat(required.stream(), Stream.of(fills))
                .flatMap(span -> Stream.of(span.first(), span.last()))
                .toList();
        for (int subset = 1; subset < 1 << counters.size(); subset++) {
            BitSet chosen = BitSet.valueOf(new long[] {subset});
            ShiftInvariance invariance = new ShiftInvariance(
                    row, needed, chosen.stream().mapToObj(counters::get).toList());
            if (invariance.holds(conditions, indices, others)) {
                readsNeighbours |= invariance.readsNeighbours;
                return true;
            }
        }
        return false;
    }

    private void replace(Expr blank) {
        Variable run = draft.variable("run", Type.INT);
        List<Variable> names = new ArrayList<>(List.of(run));
        for (String side : readsNeighbours ? List.of("left", "right") : List.<String>of()) {
            names.addAll(List.of(
                    draft.variable("cells to the " + side, Type.INT), draft.variable(side + " cell", blank.type())));
        }
        List<Expr> now = readsNeighbours
                ? names.stream().map(Variable::read).toList()
                : List.of(run.read(), ZERO, blank, ZERO, blank);
        Expr start = now.get(1);
        Expr end = plus(start, run.read());
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : draft.system.transitions()) {
            CellSpan fills = filled.get(transitions.size());
            List<Expr> values = fills.values();
            Expr before = part(minus(fills.first(), start), start, now.get(2), ONE, values.get(0));
            Expr after =
                    part(minus(end, plus(fills.last(), 1)), ONE, values.get(values.size() - 1), now.get(3), now.get(4));
            transitions.add(transition
                    .checking(values.stream()
                            .map(value -> assume(not(equal(value, blank))))
                            .toList())
                    .splitting(listOf(before.type(), List.of(before, after))));
        }
        draft.becomeSum(names, runs(blank), transitions, Transformation.RUNS);
        draft.system = draft.system
                .mapped(transition -> transition.withHead(withinRun(transition.head(), blank, start, end)))
                .replacing(expr -> onPart(expr, now, blank));
    }

    /** What the rules read of the row, from a part's run and the count and the value of the cells on each side. */
    private @Nullable Expr onPart(Expr expr, List<Expr> part, Expr blank) {
        Expr end = plus(part.get(1), part.get(0));
        if (Traversal.children(expr).stream().noneMatch(child -> child.is(row))) {
            return null;
        } else if (expr instanceof Expr.Index cell) {
            Expr index = replacing(cell.index(), each -> onPart(each, part, blank));
            return choose(less(index, part.get(1)), part.get(2), choose(less(index, end), blank, part.get(4)));
        }
        Expr size = plus(end, part.get(3));
        return operandOf(expr, Builtin.LEN) != null
                ? size
                : operandOf(expr, Builtin.INDICES) != null ? range(ZERO, plus(size, -1)) : null;
    }

    /** With each test for free cells as a test that they lie in the run. */
    private List<Clause> withinRun(List<Clause> head, Expr blank, Expr start, Expr end) {
        List<Clause> clauses = new ArrayList<>();
        for (Clause clause : head) {
            CellSpan span = clause instanceof Clause.If
                    ? CellSpan.requiredBy(clause.operand(), row, Facts.NONE.within(head.subList(0, clauses.size())))
                    : null;
            boolean isFreeTest = span != null && TermKey.same(span.values().get(0), blank);
            clauses.add(
                    span != null && isFreeTest
                            ? new Clause.If(and(atMost(start, span.first()), less(span.last(), end)))
                            : clause);
        }
        return clauses;
    }

    private Expr part(Expr run, Expr... sides) {
        return readsNeighbours ? tupleOf(joined(List.of(run), List.of(sides))) : run;
    }

    /** The parts of the written row. */
    private Expr runs(Expr blank) {
        Expr cells = row.read();
        Variable index = local("index", Type.INT);
        Function<Long, Expr> edges = step -> {
            Expr beside = plus(index.read(), step);
            Expr isEdge = or(not(isIndex(beside, length(cells))), not(equal(at(cells, beside), blank)));
            return collect(
                    index.read(),
                    loop(index, indices(cells)),
                    new Clause.If(and(equal(at(cells, index.read()), blank), isEdge)));
        };
        Variable pair = local("ends", new Type.TupleOf(List.of(Type.INT, Type.INT)));
        Expr before = plus(component(pair.read(), 0), -1);
        Expr after = plus(component(pair.read(), 1), 1);
        Expr hasLeft = atMost(ZERO, before);
        Expr hasRight = less(after, length(cells));
        return collect(
                part(
                        plus(minus(after, before), -1),
                        indicator(hasLeft),
                        choose(hasLeft, at(cells, before), blank),
                        indicator(hasRight),
                        choose(hasRight, at(cells, after), blank)),
                loop(pair, library(Builtin.ZIP, new Type.ListOf(pair.type()), edges.apply(-1L), edges.apply(1L))));
    }
}
