package whowins.lang.ir;

import java.util.List;

/**
 * The direct children of an input type.
 *
 * @param leastLengths those of the expressions that say how long a value must be
 */
record InputChildren(List<Expr> expressions, List<Expr> leastLengths, List<InputType> types) {
    static final InputType.Visitor<InputChildren> OF = new InputType.Visitor<>() {
        @Override
        public InputChildren visit(InputType.Int range) {
            return new InputChildren(List.of(range.low(), range.high()), List.of(), List.of());
        }

        @Override
        public InputChildren visit(InputType.Tuple tuple) {
            return new InputChildren(List.of(), List.of(), tuple.elements());
        }

        @Override
        public InputChildren visit(InputType.Sequence list) {
            InputType.Length length = list.length();
            return new InputChildren(
                    List.of(length.low(), length.high()), List.of(length.low()), List.of(list.element()));
        }

        @Override
        public InputChildren visit(InputType.Text text) {
            InputType.Length length = text.length();
            return new InputChildren(
                    List.of(length.low(), length.high(), text.alphabet()), List.of(length.low()), List.of());
        }

        @Override
        public InputChildren visit(InputType.Structure structure) {
            Expr edges = structure.edges();
            List<Expr> sizes = edges == null ? List.of(structure.vertices()) : List.of(structure.vertices(), edges);
            InputType label = structure.label();
            return new InputChildren(sizes, sizes, label == null ? List.of() : List.of(label));
        }

        @Override
        public InputChildren visit(InputType.Choice choice) {
            return new InputChildren(List.of(), List.of(), List.of());
        }
    };
}
