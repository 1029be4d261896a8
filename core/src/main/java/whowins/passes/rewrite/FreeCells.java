package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.compare;
import static whowins.passes.terms.Terms.equal;
import static whowins.passes.terms.Terms.length;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.operandOf;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.Facts;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;
import whowins.passes.transitions.Transition;

/** The cells of a row or a grid, which moves overwrite with one value that no test accepts. */
final class FreeCells extends Exhaustion {
    /** The value that the updates seen so far write. */
    private @Nullable Expr taken;

    FreeCells(Variable state) {
        super(state);
    }

    @Override
    int smallSize() {
        return CaseShape.BOARD;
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
