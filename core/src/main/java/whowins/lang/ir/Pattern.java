package whowins.lang.ir;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What {@code for}, {@code let}, {@code where} and {@code parts} bind a value to. */
public sealed interface Pattern {
    /** The visitor of this small type: a new kind adds a parameter, and so javac finds every caller. */
    void match(Consumer<Name> onName, Consumer<Tuple> onTuple);

    /** The bound names, left to right. */
    List<Variable> variables();

    /** The same pattern over other variables, which are asked for from left to right. */
    Pattern renamed(UnaryOperator<Variable> renaming);

    /** Destructures a value of any representation, whose tuples {@code element} indexes, from left to right. */
    default <V> void bind(V value, BiFunction<V, Integer, V> element, BiConsumer<Variable, V> binding) {
        match(name -> binding.accept(name.variable(), value), tuple -> {
            for (int i = 0; i < tuple.elements().size(); i++) {
                tuple.elements().get(i).bind(element.apply(value, i), element, binding);
            }
        });
    }

    record Name(Variable variable) implements Pattern {
        @Override
        public void match(Consumer<Name> onName, Consumer<Tuple> onTuple) {
            onName.accept(this);
        }

        @Override
        public List<Variable> variables() {
            return List.of(variable);
        }

        @Override
        public Pattern renamed(UnaryOperator<Variable> renaming) {
            return new Name(renaming.apply(variable));
        }
    }

    /** Takes apart a tuple of as many elements. */
    record Tuple(List<Pattern> elements) implements Pattern {
        @Override
        public void match(Consumer<Name> onName, Consumer<Tuple> onTuple) {
            onTuple.accept(this);
        }

        @Override
        public List<Variable> variables() {
            return elements.stream().flatMap(each -> each.variables().stream()).toList();
        }

        @Override
        public Pattern renamed(UnaryOperator<Variable> renaming) {
            return new Tuple(
                    elements.stream().map(each -> each.renamed(renaming)).toList());
        }
    }
}
