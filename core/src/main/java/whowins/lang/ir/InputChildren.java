package whowins.lang.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The direct children of an input type.
 *
 * @param leastLength the one of the expressions that says how long a value must be, if any does
 */
record InputChildren(List<Expr> expressions, @Nullable Expr leastLength, List<InputType> types) {
    static final InputType.Visitor<InputChildren> OF = new InputType.Visitor<>() {
        @Override
        public InputChildren visit(InputType.Int range) {
            return new InputChildren(List.of(range.low(), range.high()), null, List.of());
        }

        @Override
        public InputChildren visit(InputType.Tuple tuple) {
            return new InputChildren(List.of(), null, tuple.elements());
        }

        @Override
        public InputChildren visit(InputType.Sequence list) {
            InputType.Length length = list.length();
            return new InputChildren(List.of(length.low(), length.high()), length.low(), List.of(list.element()));
        }

        @Override
        public InputChildren visit(InputType.Text text) {
            InputType.Length length = text.length();
            return new InputChildren(List.of(length.low(), length.high(), text.alphabet()), length.low(), List.of());
        }

        @Override
        public InputChildren visit(InputType.Tree tree) {
            return new InputChildren(List.of(tree.vertices()), tree.vertices(), List.of());
        }

        @Override
        public InputChildren visit(InputType.Choice choice) {
            return new InputChildren(List.of(), null, List.of());
        }
    };
}
