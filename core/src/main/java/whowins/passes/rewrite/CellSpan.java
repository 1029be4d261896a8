package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.FALSE;
import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.at;
import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.minus;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operandOf;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;
import static whowins.passes.terms.Terms.sliceFrom;
import static whowins.passes.terms.Terms.sliceTo;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;

/**
 * The cells of a row from {@code first} to {@code last}, and what a condition requires of them or a move writes in them.
 *
 * @param values one for each cell in order, or one for all
 */
record CellSpan(Expr first, Expr last, List<Expr> values) {
    /** The cells that the condition requires to hold one literal, if that is all that it says; or null. */
    static @Nullable CellSpan requiredBy(Expr condition, Variable row, Facts facts) {
        Comparison equality = Comparison.of(condition, Relation.EQUAL);
        Expr cells = equality != null ? equality.left() : condition instanceof Expr.Not not ? not.operand() : condition;
        Expr value = equality != null ? equality.right() : condition instanceof Expr.Not ? FALSE : TRUE;
        if (cells instanceof Expr.Index index && index.target().is(row) && value instanceof Expr.Literal) {
            return new CellSpan(index.index(), index.index(), List.of(value));
        } else if (cells instanceof Expr.Slice slice && slice.target().is(row)) {
            CellSpan span = holding(sliceFrom(slice), sliceTo(slice), value, facts);
            return span != null
                            && span.values.stream()
                                    .allMatch(each ->
                                            each instanceof Expr.Literal && TermKey.same(each, span.values.get(0)))
                    ? span
                    : null;
        }
        if (!(operandOf(condition, Builtin.ALL) instanceof Expr.Comprehension each
                && each.clauses().size() == 1
                && each.clauses().get(0) instanceof Clause.For loop
                && loop.pattern() instanceof Pattern.Name name)) {
            return null;
        }
        Variable counter = name.variable();
        Expr.Range range = asRange(loop.source());
        Expr test = each.element();
        if (loop.source() instanceof Expr.Slice slice && slice.target().is(row)) {
            counter = local("index", Type.INT);
            range = range(sliceFrom(slice), sliceTo(slice));
            test = Substitution.apply(test, name.variable(), at(row.read(), counter.read()));
        }
        CellSpan cell = range == null ? null : requiredBy(test, row, facts);
        LinearSum offset = cell == null || !TermKey.same(cell.first, cell.last)
                ? null
                : LinearSum.of(cell.first).minus(LinearSum.of(counter.read()));
        if (range == null || cell == null || offset == null || FreeVariables.reads(offset.toExpr(), counter)) {
            return null;
        }
        return new CellSpan(plus(range.low(), offset.toExpr()), plus(range.high(), offset.toExpr()), cell.values);
    }

    /** The cells that an update assigns, if it keeps the row's length; or null. */
    static @Nullable List<CellSpan> writtenBy(Expr update, Variable row, Facts facts) {
        if (!(update instanceof Expr.Intrinsic edit)) {
            return update.is(row) ? List.of() : null;
        }
        List<Expr> arguments = edit.arguments();
        CellSpan span = switch (edit.primitive()) {
            case WITH -> new CellSpan(arguments.get(1), arguments.get(1), List.of(arguments.get(2)));
            case FILL ->
                arguments.get(1) instanceof Expr.Range range
                        ? new CellSpan(range.low(), range.high(), List.of(arguments.get(2)))
                        : null;
            case SPLICE -> holding(arguments.get(1), arguments.get(2), arguments.get(3), facts);
            default -> null;
        };
        List<CellSpan> earlier = span == null ? null : writtenBy(arguments.get(0), row, facts);
        return span == null || earlier == null ? null : joined(earlier, List.of(span));
    }

    /** Null unless the list is written out or is one value repeated, and is as long as the span. */
    private static @Nullable CellSpan holding(Expr first, Expr last, Expr list, Facts facts) {
        List<Expr> repeat = argumentsOf(list, Builtin.REPEAT);
        List<Expr> values = writtenElements(repeat.isEmpty() ? list : repeat.get(0));
        if (values == null || values.isEmpty() || (!repeat.isEmpty() && values.size() > 1)) {
            return null;
        }
        Expr count = repeat.isEmpty() ? number(values.size()) : repeat.get(1);
        return Safety.isTotal(count) && facts.proves(equal(count, plus(minus(last, first), 1)))
                ? new CellSpan(first, last, values)
                : null;
    }

    /** The spans as one, if they have cells and can be put end to end; or null. */
    static @Nullable CellSpan union(List<CellSpan> spans, Facts facts) {
        if (spans.isEmpty() || !spans.stream().allMatch(span -> facts.proves(atMost(span.first, span.last)))) {
            return null;
        }
        List<CellSpan> left = new ArrayList<>(spans);
        CellSpan whole = left.remove(0);
        for (int i = 0; i < left.size(); i++) {
            CellSpan front = TermKey.same(plus(whole.last, 1), left.get(i).first) ? whole : left.get(i);
            CellSpan back = front.equals(whole) ? left.get(i) : whole;
            if (TermKey.same(plus(front.last, 1), back.first)) {
                whole = new CellSpan(front.first, back.last, joined(front.values, back.values));
                left.remove(i);
                i = -1;
            }
        }
        return left.isEmpty() ? whole : null;
    }
}
