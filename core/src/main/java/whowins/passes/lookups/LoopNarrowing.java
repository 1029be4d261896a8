package whowins.passes.lookups;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.namedBy;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operands;
import static whowins.passes.terms.Terms.or;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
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
    private final Facts outer;
    private final List<Variable> names;
    private final List<Clause> before = new ArrayList<>();
    private final List<Expr> conditions = new ArrayList<>();
    private Clause.For loop;

    private LoopNarrowing(Clause.For loop, Facts outer, Tables tables) {
        this.loop = loop;
        this.outer = outer;
        this.tables = tables;
        names = loop.pattern().variables();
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
        while (!conditions.isEmpty() && !varies(conditions.get(0))) {
            before.add(new Clause.If(conditions.remove(0)));
        }
        List<Clause> loops = byIndex();
        boolean isNarrowed = loops != null;
        for (int i = 0; loops == null && i < conditions.size(); i++) {
            Expr.Range range = asRange(loop.source());
            if (range == null || outer.proves(less(minus(range.high(), range.low()), number(RangeNarrowing.SHORT)))) {
                break;
            }
            RangeNarrowing ranges = new RangeNarrowing(names.get(0), range, outer, tables);
            List<Clause> exact = ranges.passing(conditions.get(i));
            if (exact != null && maySkip(i + 1, false)) {
                isNarrowed = true;
                conditions.remove(i--);
                if (exact.size() == 1) {
                    loop = (Clause.For) exact.get(0);
                } else {
                    loops = exact;
                }
            }
        }
        if (!isNarrowed) {
            return null;
        }
        tables.note(Transformation.INDEXED_MOVES);
        return joined(
                joined(before, loops == null ? List.of(loop) : loops),
                conditions.stream().map(Clause.If::new).toList());
    }

    /** The loop over a look-up, for the first condition that allows one. */
    private @Nullable List<Clause> byIndex() {
        List<Clause> filtered = new ArrayList<>(List.of(loop));
        for (int i = 0; i < conditions.size(); i++) {
            Expr matches = new Adjacency(filtered, tables).matching(conditions.get(i));
            if (matches != null && maySkip(i, true)) {
                return List.of(new Clause.For(loop.pattern(), matches));
            }
            // A condition that reads only the element goes into the table, which then shows that it does not fail.
            if (filtered.size() == i + 1 && tables.isStable(conditions.get(i), names)) {
                filtered.add(new Clause.If(conditions.get(i)));
            }
        }
        return null;
    }

    /**
     * Whether so many of the conditions cannot fail. If so, it adds the checks that make sure of that.
     *
     * @param isTabled whether the leading conditions that read only the element have been evaluated for a table
     */
    private boolean maySkip(int count, boolean isTabled) {
        List<Expr> checks = new ArrayList<>();
        Facts facts = outer.within(before).within(loop);
        boolean isLeading = isTabled;
        for (Expr condition : conditions.subList(0, count)) {
            isLeading &= tables.isStable(condition, names);
            if (!isLeading && !Safety.isSafe(condition, facts, doubt -> settle(doubt, checks))) {
                return false;
            }
            facts = facts.with(condition);
        }
        if (!checks.isEmpty()) {
            Expr.Range range = asRange(loop.source());
            Expr isEmpty = range == null ? FALSE : less(range.high(), range.low());
            before.add(new Clause.If(or(isEmpty, checked(checks, TRUE))));
        }
        return true;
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
