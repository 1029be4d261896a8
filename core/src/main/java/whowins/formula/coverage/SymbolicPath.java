package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Variable;

/**
 * One path of symbolic execution. Immutable.
 *
 * @param facts the path condition: forms that are at least 0
 * @param elements the elements that were read, so that a second read of one gives the same value
 */
record SymbolicPath(Map<Variable, SymbolicValue> values, List<LinearForm> facts, Map<Element, SymbolicValue> elements) {
    static final SymbolicPath START = new SymbolicPath(Map.of(), List.of(), Map.of());

    record Element(SymbolicValue list, LinearForm index) {}

    SymbolicValue get(Variable variable) {
        return Objects.requireNonNull(values.get(variable), variable.name());
    }

    SymbolicPath with(Variable variable, SymbolicValue value) {
        return with(List.of(variable), List.of(value));
    }

    SymbolicPath with(Pattern pattern, SymbolicValue value) {
        Map<Variable, SymbolicValue> more = new HashMap<>(values);
        pattern.bind(value, (tuple, i) -> ((SymbolicValue.Tuple) tuple).fields().get(i), more::put);
        return withValues(more);
    }

    SymbolicPath with(List<Variable> variables, List<SymbolicValue> newValues) {
        Map<Variable, SymbolicValue> more = new HashMap<>(values);
        for (int i = 0; i < variables.size(); i++) {
            more.put(variables.get(i), newValues.get(i));
        }
        return withValues(more);
    }

    SymbolicPath withValues(Map<Variable, SymbolicValue> others) {
        return new SymbolicPath(others, facts, elements);
    }

    SymbolicPath remembering(Element element, SymbolicValue value) {
        Map<Element, SymbolicValue> more = new HashMap<>(elements);
        more.put(element, value);
        return new SymbolicPath(values, facts, more);
    }

    /** With the fact that these forms ascend, though not strictly. */
    SymbolicPath ordering(LinearForm... forms) {
        List<LinearForm> more = new ArrayList<>(facts);
        for (int i = 1; i < forms.length; i++) {
            more.add(forms[i].minus(forms[i - 1]));
        }
        return new SymbolicPath(values, more, elements);
    }

    /** Continues with that fact added, unless the path condition is then refuted. */
    void assume(Consumer<SymbolicPath> next, LinearForm... ascending) {
        SymbolicPath path = ordering(ascending);
        if (!FourierMotzkin.refutes(path.facts)) {
            next.accept(path);
        }
    }

    boolean proves(LinearForm low, LinearForm high) {
        return FourierMotzkin.refutes(ordering(high.plus(1), low).facts);
    }
}
