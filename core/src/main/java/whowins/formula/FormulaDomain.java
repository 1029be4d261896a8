package whowins.formula;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whowins.formula.learn.Example;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** The inputs of which a formula speaks: those that are nowhere below its examples, and share what those all share. */
public record FormulaDomain(Map<Variable, ValueRange> extents, Map<Variable, Object> fixed) {
    public static FormulaDomain of(List<Variable> variables, List<Example> examples) {
        List<Case> inputs = examples.stream().map(Example::values).toList();
        FormulaDomain domain = new FormulaDomain(new HashMap<>(), new HashMap<>());
        for (Variable variable : variables) {
            domain.extents.put(variable, ValueRange.of(variable, inputs));
            Object first = inputs.get(0).get(variable);
            if (inputs.stream().allMatch(values -> Values.equal(values.get(variable), first))) {
                domain.fixed.put(variable, first);
            }
        }
        return domain;
    }

    boolean holds(Case values) {
        return extents.entrySet().stream()
                        .allMatch(each -> each.getValue()
                                .admits(values.get(each.getKey()), each.getKey().type()))
                && fixed.entrySet().stream().allMatch(each -> Values.equal(values.get(each.getKey()), each.getValue()));
    }
}
