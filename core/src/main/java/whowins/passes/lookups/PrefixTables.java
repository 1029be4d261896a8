package whowins.passes.lookups;

import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.greatest;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.least;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.less;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;
import static whowins.passes.terms.Terms.sharing;
import static whowins.passes.terms.Terms.slice;
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;

/**
 * Answers a fold over a slice of an unchanging list from a table: prefix sums, or a sparse table for an extreme, in O(1); or by
 * binary search among the places of a value, for a count of one that changes.
 */
record PrefixTables(Tables tables, Facts facts) {
    /** Null unless the expression is such a fold. */
    @Nullable
    Expr lookUp(Expr expr) {
        Fold fold = Fold.of(expr);
        if (fold == null || !tables.isStable(fold.term(), fold.element().variables())) {
            return occurrences(expr);
        }
        Expr.Range range = asRange(fold.source());
        Expr folded = null;
        if (fold.source() instanceof Expr.Slice slice && !tables.isStable(slice)) {
            Expr table = table(fold, slice.target());
            folded = table == null ? null : query(fold, table, sliceFrom(slice), sliceTo(slice));
        } else if (range != null && !tables.isStable(range)) {
            folded = overIndices(fold, range);
        }
        return folded == null ? null : fold.finish().apply(folded);
    }

    /** A fold over a range of ints is over a slice of the ints at which its term can index unchanging lists. */
    private @Nullable Expr overIndices(Fold fold, Expr.Range range) {
        Expr.Range all = domain(fold.element().variables().get(0), fold.term());
        if (all == null) {
            return null;
        }
        Expr table = tables.table(built(fold, all));
        return query(fold, table, minus(range.low(), all.low()), minus(range.high(), all.low()));
    }

    /** The counters for which one index is valid, if that makes the term safe; otherwise those for which every index is. */
    private Expr.@Nullable Range domain(Variable counter, Expr term) {
        long low = Long.MIN_VALUE;
        Expr high = null;
        for (Expr node : Traversal.reachable(List.of(term))) {
            if (node instanceof Expr.Index index
                    && index.target().type() instanceof Type.Sequence
                    && tables.isStable(index.target())) {
                LinearSum first = LinearSum.of(counter.read()).minus(LinearSum.of(index.index()));
                if (first.isConstant()) {
                    Expr.Range valid = range(
                            first.toExpr(),
                            plus(length(index.target()), first.plus(-1).toExpr()));
                    if (Safety.isSafe(term, Facts.NONE.within(loop(counter, valid)))) {
                        return valid;
                    }
                    low = Math.max(low, first.constant());
                    high = high == null ? valid.high() : least(high, valid.high());
                }
            }
        }
        return high == null ? null : range(number(low), high);
    }

    /** Of an unchanging list, or of any row of an unchanging list of lists. */
    private @Nullable Expr table(Fold fold, Expr list) {
        if (tables.isStable(list)) {
            return tables.table(built(fold, list));
        }
        if (!(list instanceof Expr.Index row
                && row.target().type() instanceof Type.Sequence
                && tables.isStable(row.target()))) {
            return null;
        }
        Variable each = local("row", list.type());
        return at(tables.table(collect(built(fold, each.read()), loop(each, row.target()))), row.index());
    }

    private static Expr built(Fold fold, Expr list) {
        Primitive table = switch (fold.operation()) {
            case SUM -> Primitive.PREFIX_SUMS;
            case XOR -> Primitive.PREFIX_XORS;
            case MIN -> Primitive.MINIMA;
            default -> Primitive.MAXIMA;
        };
        return intrinsic(table, fold.isInvertible() ? INTS : new Type.ListOf(INTS), fold.terms(list));
    }

    /** Fails wherever the slice would, as the table's own indices are checked. */
    private Expr query(Fold fold, Expr table, Expr from, Expr to) {
        boolean mayBeReversed = !facts.proves(atMost(from, plus(to, 1)));
        return sharing(
                table,
                row -> sharing(
                        from,
                        low -> sharing(
                                to,
                                high -> fold.isInvertible()
                                        ? difference(fold, row, low, high, mayBeReversed)
                                        : extreme(fold, row, low, high))));
    }

    private static Expr difference(Fold fold, Expr prefixes, Expr from, Expr to, boolean mayBeReversed) {
        Expr difference = fold.removing(at(prefixes, plus(to, 1)), at(prefixes, from));
        // A row must exist even where its slice is empty.
        return mayBeReversed
                ? checked(Safety.obligations(prefixes), choose(less(to, from), ZERO, difference))
                : difference;
    }

    /** Two blocks of a power of two cover the slice. */
    private static Expr extreme(Fold fold, Expr table, Expr from, Expr to) {
        Expr level = plus(library(Builtin.BITLENGTH, Type.INT, plus(minus(to, from), 1)), -1);
        Expr left = at(at(table, level), from);
        Expr right = at(at(table, level), minus(plus(to, 1), arithmetic(ONE, Operator.SHIFT_LEFT, level)));
        return checked(
                List.of(assume(atMost(from, to))),
                fold.operation() == Builtin.MIN ? least(left, right) : greatest(left, right));
    }

    /** {@code count(xs[a..b], x)} and {@code x in xs[a..b]}. */
    private @Nullable Expr occurrences(Expr expr) {
        Search search = Search.of(expr);
        if (search == null
                || !(search.list() instanceof Expr.Slice slice)
                || !slice.type().isFlat()
                || !tables.isStable(slice.target())) {
            return null;
        }
        return sharing(
                search.places(slice.target(), tables),
                places -> sharing(
                        sliceFrom(slice),
                        from -> sharing(
                                sliceTo(slice),
                                to -> checked(
                                        Safety.obligations(slice(slice.target(), from, to)),
                                        search.finish(between(places, from, to))))));
    }

    private static Expr between(Expr ascending, Expr from, Expr to) {
        Expr upTo = intrinsic(Primitive.RANK, Type.INT, ascending, plus(to, 1));
        return greatest(ZERO, minus(upTo, intrinsic(Primitive.RANK, Type.INT, ascending, from)));
    }
}
