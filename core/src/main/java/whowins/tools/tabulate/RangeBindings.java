package whowins.tools.tabulate;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.compile.expr.CompiledExpressions;
import whowins.compile.expr.Evaluator;
import whowins.engine.CaseArguments;
import whowins.engine.game.CompiledGame;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** The arguments of a table or a list, compiled: which names range, and how the others are computed from them. */
final class RangeBindings {
    /** Each comes after all that it reads. */
    final List<Binding> all;

    final List<Binding.Range> ranges;

    /** The values from which the bindings start. */
    final Case constants;

    private final Rules rules;
    private final Evaluator evaluator;

    RangeBindings(CompiledGame game, List<String> words, Meter meter) {
        rules = game.rules();
        constants = game.format(meter).constants();
        all = BindingReader.read(game, words);
        ranges = all.stream()
                .filter(Binding.Range.class::isInstance)
                .map(Binding.Range.class::cast)
                .toList();
        evaluator = new CompiledExpressions(rules, expressions()).evaluator(meter);
        for (Binding.Range range : ranges) {
            ValueShape.Int fixed = Collections.disjoint(range.reads(), names()) ? ends(range, constants) : null;
            if (fixed != null && fixed.isEmpty()) {
                throw Mistake.inInput(
                        "the range " + range.variable() + "=" + fixed.low() + ".." + fixed.high() + " is empty");
            }
        }
    }

    /** In the order of {@link #all}. */
    List<Variable> names() {
        return all.stream().map(Binding::variable).toList();
    }

    /** The ranges' names that the rules do not declare. */
    List<Variable> newNames() {
        return names().stream().filter(this::isNew).toList();
    }

    /** The consts of the rules that get other values. */
    List<Variable> changedConstants() {
        return names().stream()
                .filter(name -> name.kind() == Variable.Kind.CONST && !isNew(name))
                .toList();
    }

    /** The ranges' names, and those whose values follow from them. */
    Set<Variable> varying() {
        Set<Variable> varying = new HashSet<>();
        for (Binding binding : all) {
            if (binding instanceof Binding.Range || !Collections.disjoint(binding.reads(), varying)) {
                varying.add(binding.variable());
            }
        }
        return varying;
    }

    /** Whether the arguments at most set consts, and so leave the cases to the game. */
    boolean nameNoCase() {
        return ranges.isEmpty() && changedConstants().size() == all.size();
    }

    Object value(Binding.Value binding, Case earlier) {
        return evaluator.evaluate(binding.value(), earlier);
    }

    /** An open range ends at the largest int. */
    ValueShape.Int ends(Binding.Range range, Case earlier) {
        Expr to = range.to();
        return new ValueShape.Int(
                (Long) evaluator.evaluate(range.from(), earlier),
                to == null ? Long.MAX_VALUE : (Long) evaluator.evaluate(to, earlier));
    }

    /** The ranges among the first {@code count} bindings, as in {@code a=3 b=5}. */
    String place(Case values, int count) {
        return all.subList(0, count).stream()
                .filter(Binding.Range.class::isInstance)
                .map(range -> range.variable() + "=" + values.get(range.variable()))
                .collect(Collectors.joining(" "));
    }

    /** A new name that nothing reads is most likely a given misspelt. */
    void requireNewNamesRead(List<Expr> questions) {
        Set<Variable> read = Uses.of(Terms.joined(expressions(), questions)).globals();
        for (Variable name : newNames()) {
            if (!read.contains(name)) {
                throw Mistake.inInput("`" + name + "` is no given or const of this game, and no value uses it")
                        .withNote("The givens are: " + String.join(", ", CaseArguments.givenNames(rules)));
            }
        }
    }

    /** Adds how to vary a given that cannot range, where the game has one. */
    Mistake withAdvice(Mistake mistake) {
        return rules.givens().stream()
                .map(Rules.Given::variable)
                .filter(given -> given.type() != Type.INT)
                .findFirst()
                .map(given -> withAdvice(mistake, given))
                .orElse(mistake);
    }

    static Mistake withAdvice(Mistake mistake, Variable given) {
        return mistake.withNote("Only an integer can range. Build `" + given
                + "` from a range of a new name: with i=1..9, a list may be [i, 2], and a word \"a\" * i.");
    }

    private boolean isNew(Variable name) {
        return name.slot() >= rules.globals().size();
    }

    private List<Expr> expressions() {
        return all.stream().flatMap(binding -> binding.expressions().stream()).toList();
    }
}
