package whowins.passes.lookups;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.namedBy;
import static whowins.passes.terms.Terms.operands;
import static whowins.passes.terms.Terms.or;
import static whowins.passes.terms.Terms.range;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.transitions.Transformation;

/**
 * Makes a loop visit only the elements that can pass a condition after it, in the same order. An element is skipped only if that
 * condition is false of it, and neither it nor any before it can fail there. Where that is not proved but depends on no element,
 * or only on the ends of a range, it is checked once before the loop.
 */
final class LoopNarrowing {
    private final Tables tables;
    private final List<Variable> names;

    /** Clauses that name the costly bounds of a range, since narrowing reads a bound several times. */
    private final List<Clause> bounds = new ArrayList<>();

    private final Facts outer;

    /** The range before any narrowing; null for another source. */
    private final Expr.@Nullable Range whole;

    /** The clauses that move in front of the loop. */
    private final List<Clause> before = new ArrayList<>();

    /** The conjuncts that are still tested in the loop. */
    private final List<Expr> conditions = new ArrayList<>();

    private Clause.For loop;

    private LoopNarrowing(Clause.For loop, Facts outer, Tables tables) {
        this.tables = tables;
        names = loop.pattern().variables();
        Expr.Range range = asRange(loop.source());
        whole = range == null || tables.isStable(range)
                ? range
                : range(RangeNarrowing.named(range.low(), bounds), RangeNarrowing.named(range.high(), bounds));
        this.loop = whole == null || bounds.isEmpty() ? loop : new Clause.For(loop.pattern(), whole);
        this.outer = outer.within(bounds);
    }

    static List<Clause> of(List<Clause> clauses, Facts facts, Tables tables) {
        List<Clause> result = new ArrayList<>();
        for (int i = 0; i < clauses.size(); ) {
            int next = i + 1;
            if (clauses.get(i) instanceof Clause.For loop && namedBy(loop) == null) {
                LoopNarrowing narrowing = new LoopNarrowing(loop, facts.within(result), tables);
                for (; next < clauses.size() && clauses.get(next) instanceof Clause.If test; next++) {
                    narrowing.conditions.addAll(operands(test.condition(), true));
                }
                List<Clause> narrowed = narrowing.narrowed();
                result.addAll(narrowed == null ? clauses.subList(i, next) : narrowed);
            } else {
                result.add(clauses.get(i));
            }
            i = next;
        }
        return result;
    }

    /** Null if nothing is gained. */
    private @Nullable List<Clause> narrowed() {
        while (mayMove(0) && !varies(conditions.get(0))) {
            before.add(new Clause.If(conditions.remove(0)));
        }
        List<Clause> loops = byIndex();
        loops = loops != null ? loops : byArithmetic();
        if (loops == null) {
            return null;
        }
        tables.note(Transformation.INDEXED_MOVES);
        return joined(
                joined(bounds, guarded(joined(before, loops))),
                conditions.stream().map(Clause.If::new).toList());
    }

    /**
     * Whether there is a condition at this index that may be evaluated where the rules would not reach it. One that names an
     * answer may not: it would start a search, whose failure nothing catches.
     */
    private boolean mayMove(int index) {
        return index < conditions.size()
                && Uses.of(conditions.get(index)).answers().isEmpty();
    }

    /**
     * Where something can fail, the clauses run only if the written range has an element. So its bounds are always evaluated,
     * and its conditions not for an empty one. Any other source has been evaluated for a table.
     */
    private List<Clause> guarded(List<Clause> clauses) {
        return whole == null || (Safety.isSafe(whole, outer) && Safety.isSafe(collect(ZERO, clauses), outer))
                ? clauses
                : joined(List.of(new Clause.If(atMost(whole.low(), whole.high()))), clauses);
    }

    /** The loop over a look-up, for the first condition that allows one. */
    private @Nullable List<Clause> byIndex() {
        List<Clause> domain = List.of(loop);
        for (int i = 0; mayMove(i); i++) {
            // A leading condition that reads only the element goes into the table, which then shows that it does not
            // fail.
            List<Expr> checks = checksOf(domain.size() - 1, i);
            if (checks == null) {
                return null;
            }
            Expr matches = new Adjacency(domain, tables).matching(conditions.get(i));
            if (matches != null) {
                checkBefore(checks);
                return List.of(new Clause.For(loop.pattern(), matches));
            } else if (domain.size() == i + 1 && tables.isStable(conditions.get(i), names)) {
                domain = joined(domain, List.of(new Clause.If(conditions.get(i))));
            }
        }
        return null;
    }

    /** Solves conditions for the counter and removes them, for as long as the loop stays one over a range. */
    private @Nullable List<Clause> byArithmetic() {
        List<Clause> loops = null;
        for (int i = 0; mayMove(i); ) {
            Expr.Range range = asRange(loop.source());
            if (range == null || RangeNarrowing.isShort(range, outer)) {
                break;
            }
            List<Clause> exact = new RangeNarrowing(names.get(0), range, outer, tables).passing(conditions.get(i));
            List<Expr> checks = exact == null ? null : checksOf(0, i + 1);
            if (exact == null || checks == null) {
                i++;
                continue;
            }
            checkBefore(checks);
            conditions.remove(i);
            loops = exact;
            if (exact.size() > 1) {
                break;
            }
            loop = (Clause.For) exact.get(0);
        }
        return loops;
    }

    /** Checks that make sure that the conditions in {@code [from, to)} fail for no element; null if none will do. */
    private @Nullable List<Expr> checksOf(int from, int to) {
        List<Expr> checks = new ArrayList<>();
        Facts facts = outer.within(before).within(loop);
        for (int i = 0; i < to; i++) {
            if (i >= from && !Safety.isSafe(conditions.get(i), facts, doubt -> settle(doubt, checks))) {
                return null;
            }
            facts = facts.with(conditions.get(i));
        }
        return checks;
    }

    private void checkBefore(List<Expr> checks) {
        if (!checks.isEmpty()) {
            Expr.Range range = asRange(loop.source());
            Expr isEmpty = range == null ? FALSE : less(range.high(), range.low());
            before.add(new Clause.If(or(isEmpty, checked(checks, TRUE))));
        }
    }

    private boolean settle(Expr doubt, List<Expr> checks) {
        if (!varies(doubt)) {
            return checks.add(doubt);
        }
        Expr.Range range = asRange(loop.source());
        if (range == null || !Convexity.isConvex(doubt, names.get(0))) {
            return false;
        }
        return checks.add(Substitution.apply(doubt, names.get(0), range.low()))
                && checks.add(Substitution.apply(doubt, names.get(0), range.high()));
    }

    private boolean varies(Expr expr) {
        return FreeVariables.readsAny(expr, names);
    }
}
