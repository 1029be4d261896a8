package whowins.passes.lookups;

import static whowins.passes.terms.Terms.INTS;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.assume;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.choose;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.compare;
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
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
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

    /** A fold over a range of ints is over a slice of the first unchanging list that they index. */
    private @Nullable Expr overIndices(Fold fold, Expr.Range range) {
        Variable counter = fold.element().variables().get(0);
        for (Expr node : Traversal.reachable(List.of(fold.term()))) {
            if (node instanceof Expr.Index index
                    && index.target().type() instanceof Type.Sequence
                    && tables.isStable(index.target())) {
                LinearSum offset = LinearSum.of(index.index()).minus(LinearSum.of(counter.read()));
                if (offset.isConstant()) {
                    long shift = offset.constant();
                    Expr all = range(number(-shift), plus(length(index.target()), -shift - 1));
                    return query(
                            fold, tables.table(built(fold, all)), plus(range.low(), shift), plus(range.high(), shift));
                }
            }
        }
        return null;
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
        if (fold.isInvertible()) {
            Expr difference = fold.removing(at(table, plus(to, 1)), at(table, from));
            return facts.proves(atMost(from, plus(to, 1))) ? difference : choose(less(to, from), ZERO, difference);
        }
        Expr level = plus(library(Builtin.BITLENGTH, Type.INT, plus(minus(to, from), 1)), -1);
        Expr left = at(at(table, level), from);
        Expr right = at(at(table, level), minus(plus(to, 1), arithmetic(ONE, Operator.SHIFT_LEFT, level)));
        return checked(
                List.of(assume(atMost(from, to))),
                fold.operation() == Builtin.MIN ? least(left, right) : greatest(left, right));
    }

    /** {@code count(xs[a..b], x)} and {@code x in xs[a..b]}. */
    private @Nullable Expr occurrences(Expr expr) {
        List<Expr> count = argumentsOf(expr, Builtin.COUNT);
        Comparison test = Comparison.of(expr);
        List<Expr> pair = test != null && test.relation().isMembership() ? List.of(test.right(), test.left()) : count;
        if (pair.isEmpty()
                || !(pair.get(0) instanceof Expr.Slice slice)
                || !slice.type().isFlat()
                || !tables.isStable(slice.target())) {
            return null;
        }
        Expr places = Lookups.placesOf(pair.get(1), slice.target(), tables);
        Expr upTo = intrinsic(Primitive.RANK, Type.INT, places, plus(sliceTo(slice), 1));
        Expr found = greatest(ZERO, minus(upTo, intrinsic(Primitive.RANK, Type.INT, places, sliceFrom(slice))));
        Expr value = test == null
                ? found
                : compare(found, test.relation() == Relation.IN ? Relation.GREATER : Relation.EQUAL, ZERO);
        return checked(Safety.obligations(slice), value);
    }
}
