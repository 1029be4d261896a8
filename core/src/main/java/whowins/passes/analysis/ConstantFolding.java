package whowins.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Constant folding of sums, products and written lists; none of these can fail. The JIT folds arithmetic too, but it
 * would allocate a written list on every evaluation.
 */
public final class ConstantFolding {
    /** Sums and products of numbers below this cannot overflow. */
    private static final long SMALL = 1L << 31;

    /** The values of the variables that are constant; null for the others. */
    @FunctionalInterface
    public interface Environment {
        @Nullable
        Object valueOf(Variable variable);
    }

    private ConstantFolding() {}

    /** Null where the value is not known. */
    public static @Nullable Object value(Environment known, Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return literal.value();
        }
        if (expr instanceof Expr.Read read) {
            return known.valueOf(read.variable());
        }
        if (expr instanceof Expr.Mover mover && known.valueOf(Variable.MOVER) instanceof Long player) {
            return player ^ (mover.other() ? 1 : 0);
        }
        if (expr instanceof Expr.Arithmetic arithmetic
                && small(known, arithmetic.left()) instanceof Long left
                && small(known, arithmetic.right()) instanceof Long right) {
            return switch (arithmetic.operator()) {
                case ADD -> left + right;
                case SUBTRACT -> left - right;
                case MULTIPLY -> left * right;
                default -> null;
            };
        }
        return expr instanceof Expr.Compose compose ? composed(known, compose) : null;
    }

    /** The truth of a comparison of known scalars; null for any other condition. */
    public static @Nullable Boolean truth(Environment known, Expr condition) {
        if (!(condition instanceof Expr.Compare compare)) {
            return null;
        }
        boolean holds = true;
        for (int i = 0; i < compare.relations().size(); i++) {
            if (!(value(known, compare.operands().get(i)) instanceof Long left
                    && value(known, compare.operands().get(i + 1)) instanceof Long right)) {
                return null;
            }
            holds &= compare.relations().get(i).holds(left.compareTo(right));
        }
        return holds;
    }

    private static @Nullable Object small(Environment known, Expr expr) {
        return value(known, expr) instanceof Long n && n > -SMALL && n < SMALL ? n : null;
    }

    private static @Nullable Object composed(Environment known, Expr.Compose compose) {
        List<Object> elements = new ArrayList<>();
        for (Expr element : compose.elements()) {
            Object value = value(known, element);
            if (value == null) {
                return null;
            }
            elements.add(value);
        }
        return Values.compose(compose.type(), elements);
    }
}
