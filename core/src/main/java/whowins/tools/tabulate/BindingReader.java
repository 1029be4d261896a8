package whowins.tools.tabulate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.engine.CaseArguments;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.lang.types.TypeChecker;
import whowins.passes.terms.Terms;

/** Reads the words {@code NAME=a..b}, {@code NAME=a..} and {@code NAME=VALUE} of a table or a list. */
final class BindingReader {
    private record Word(Variable variable, Source text) {}

    private final CompiledGame game;
    private final Rules rules;
    private final Map<String, Word> words = new LinkedHashMap<>();
    private final Set<Variable> visible = new LinkedHashSet<>();

    private BindingReader(CompiledGame game) {
        this.game = game;
        rules = game.rules();
        rules.constants().forEach(constant -> visible.add(constant.variable()));
    }

    /**
     * A binding for each word, and for each const that follows from those. Each comes after all that it reads, and the ranges
     * keep their written order.
     */
    static List<Binding> read(CompiledGame game, List<String> words) {
        BindingReader reader = new BindingReader(game);
        words.forEach(reader::declare);
        List<Binding> written =
                reader.words.values().stream().map(reader::binding).toList();
        return sorted(Terms.joined(reader.derivedConstants(written), written));
    }

    private void declare(String word) {
        String name = CaseArguments.nameOf(word);
        if (name.isEmpty()) {
            throw Mistake.inInput("expected NAME=a..b or NAME=VALUE, but found `" + Phrases.printable(word) + "`");
        } else if (words.containsKey(name) || game.isSet(name)) {
            throw Mistake.inInput("this call gives `" + name + "` twice");
        }
        Source text = new Source(name, word.substring(word.indexOf('=') + 1));
        Variable variable = rules.globals().stream()
                .filter(global ->
                        global.kind() != Variable.Kind.PART && global.name().equals(name))
                .findFirst()
                .orElse(null);
        if (variable == null && hasDotsOutsideBrackets(text.text())) {
            int slot = rules.globals().size() + words.size();
            variable = new Variable(name, Type.INT, Variable.Kind.CONST, slot, text.span(0, 0));
        } else if (variable == null || variable.kind() != Variable.Kind.CONST) {
            variable = CaseArguments.given(rules, word);
        }
        words.put(name, new Word(variable, text));
        visible.add(variable);
    }

    /** For a name that holds a list, {@code 1..5} is a plain value; and {@code sum(1..n)} is one for any. */
    private Binding binding(Word word) {
        Variable variable = word.variable;
        String text = word.text.text().stripTrailing();
        if (variable.type() == Type.INT && hasDotsOutsideBrackets(text)) {
            if (text.endsWith("..")) {
                Source from = new Source(variable.name(), text.substring(0, text.length() - "..".length()));
                return new Binding.Range(variable, checked(from, Type.INT), null);
            } else if (checked(word.text, Terms.INTS) instanceof Expr.Range range) {
                return new Binding.Range(variable, range.low(), range.high());
            }
        }
        try {
            return new Binding.Value(variable, checked(word.text, variable.type()));
        } catch (Mistake mistake) {
            throw variable.type() != Type.INT && hasDotsOutsideBrackets(text)
                    ? RangeBindings.withAdvice(mistake, variable)
                    : mistake;
        }
    }

    private Expr checked(Source text, Type wanted) {
        return TypeChecker.value(rules, text, wanted, List.copyOf(visible));
    }

    private List<Binding> derivedConstants(List<Binding> written) {
        Set<Variable> changed = new HashSet<>();
        written.forEach(binding -> changed.add(binding.variable()));
        List<Binding> derived = new ArrayList<>();
        for (Rules.Definition constant : game.constantDefinitions()) {
            Binding binding = new Binding.Value(constant.variable(), constant.value());
            if (!Collections.disjoint(binding.reads(), changed) && changed.add(constant.variable())) {
                derived.add(binding);
            }
        }
        return derived;
    }

    /** A stable topological sort. O(n²) steps. */
    private static List<Binding> sorted(List<Binding> bindings) {
        Map<Variable, Binding> pending = new LinkedHashMap<>();
        Map<Variable, Set<Variable>> needs = new HashMap<>();
        Variable lastRange = null;
        for (Binding binding : bindings) {
            Set<Variable> needed = new HashSet<>(binding.reads());
            if (binding instanceof Binding.Range) {
                Stream.ofNullable(lastRange).forEach(needed::add);
                lastRange = binding.variable();
            }
            pending.put(binding.variable(), binding);
            needs.put(binding.variable(), needed);
        }
        List<Binding> sorted = new ArrayList<>();
        while (!pending.isEmpty()) {
            Binding next = pending.values().stream()
                    .filter(each -> needs.getOrDefault(each.variable(), Set.of()).stream()
                            .noneMatch(pending::containsKey))
                    .findFirst()
                    .orElseThrow(() -> circular(pending));
            pending.remove(next.variable());
            sorted.add(next);
        }
        return sorted;
    }

    /** Blames the first range, which waits for no other, or without one the last value. */
    private static Mistake circular(Map<Variable, Binding> pending) {
        Binding stuck = pending.values().stream()
                .reduce((first, second) -> first instanceof Binding.Range ? first : second)
                .orElseThrow();
        Variable needed =
                stuck.reads().stream().filter(pending::containsKey).findFirst().orElseThrow();
        return Mistake.inInput("`" + stuck.variable() + "` uses `" + needed + "`, which has no value yet")
                .withNote("A range may use only the ranges before it, and nothing may use itself.");
    }

    private static boolean hasDotsOutsideBrackets(String text) {
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
            if (depth == 0 && text.startsWith("..", i)) {
                return true;
            }
        }
        return false;
    }
}
