package whowins.lang.ir;

import java.util.List;

/** What {@code for}, {@code let}, {@code where} and {@code parts} bind a value to. */
public sealed interface Pattern {
    record Name(Variable variable) implements Pattern {}

    /** Takes apart a tuple of as many elements. */
    record Tuple(List<Pattern> elements) implements Pattern {}

    /** The bound names, left to right. */
    default List<Variable> variables() {
        if (this instanceof Name name) {
            return List.of(name.variable());
        }
        return ((Tuple) this)
                .elements().stream().flatMap(each -> each.variables().stream()).toList();
    }
}
