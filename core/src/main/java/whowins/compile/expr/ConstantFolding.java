package whowins.compile.expr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** Finds the values that are known while compiling. The JIT folds arithmetic, but would build a written list each time. */
public final class ConstantFolding {
    /** Sums and products of numbers below this cannot overflow. */
    private static final long SMALL = 1L << 31;

    private ConstantFolding() {}

    public static @Nullable Object value(MethodBuilder code, Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return literal.value();
        }
        if (expr instanceof Expr.Read read
                && code.storageIfAny(read.variable()) instanceof VariableStorage.Constant constant) {
            return constant.value();
        }
        if (expr instanceof Expr.Mover mover
                && code.scope().get(Variable.MOVER) instanceof VariableStorage.Constant known) {
            return (Long) known.value() ^ (mover.other() ? 1 : 0);
        }
        if (expr instanceof Expr.Arithmetic arithmetic
                && small(code, arithmetic.left()) instanceof Long left
                && small(code, arithmetic.right()) instanceof Long right) {
            return switch (arithmetic.operator()) {
                case ADD -> left + right;
                case SUBTRACT -> left - right;
                case MULTIPLY -> left * right;
                default -> null;
            };
        }
        return expr instanceof Expr.Compose compose ? composed(code, compose) : null;
    }

    /** The truth of a comparison of known scalars; null for any other condition. */
    public static @Nullable Boolean truth(MethodBuilder code, Expr condition) {
        if (!(condition instanceof Expr.Compare compare)) {
            return null;
        }
        boolean holds = true;
        for (int i = 0; i < compare.relations().size(); i++) {
            if (!(value(code, compare.operands().get(i)) instanceof Long left
                    && value(code, compare.operands().get(i + 1)) instanceof Long right)) {
                return null;
            }
            holds &= compare.relations().get(i).holds(left.compareTo(right));
        }
        return holds;
    }

    private static @Nullable Object small(MethodBuilder code, Expr expr) {
        return value(code, expr) instanceof Long n && n > -SMALL && n < SMALL ? n : null;
    }

    private static @Nullable Object composed(MethodBuilder code, Expr.Compose compose) {
        List<Object> elements = new ArrayList<>();
        for (Expr element : compose.elements()) {
            Object known = value(code, element);
            if (known == null) {
                return null;
            }
            elements.add(known);
        }
        return Values.compose(compose.type(), elements);
    }
}
