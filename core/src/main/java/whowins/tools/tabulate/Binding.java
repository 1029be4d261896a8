package whowins.tools.tabulate;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** How a given, a const or a new name gets its values from the names before it. */
sealed interface Binding {
    Variable variable();

    List<Expr> expressions();

    default Set<Variable> reads() {
        return Uses.of(expressions()).globals();
    }

    record Value(Variable variable, Expr value) implements Binding {
        @Override
        public List<Expr> expressions() {
            return List.of(value);
        }
    }

    /** Both ends are included; {@code to} is null in an open range. */
    record Range(Variable variable, Expr from, @Nullable Expr to) implements Binding {
        boolean isOpen() {
            return to == null;
        }

        @Override
        public List<Expr> expressions() {
            return to == null ? List.of(from) : List.of(from, to);
        }
    }
}
