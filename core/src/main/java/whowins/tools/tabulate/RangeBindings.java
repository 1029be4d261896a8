package whowins.tools.tabulate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.compile.expr.CompiledExpressions;
import whowins.compile.expr.Evaluator;
import whowins.engine.CaseArguments;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.lang.types.TypeChecker;

/** The arguments of a table: which names range over an axis, and how the other givens are computed from them. */
final class RangeBindings {
    private final Rules rules;
    private final Meter meter;
    private final Case constants;
    private final List<Variable> visible = new ArrayList<>();
    private final List<Variable> ranging = new ArrayList<>();
    private final List<AnswerTable.Axis> axes = new ArrayList<>();
    private final List<Rules.Definition> values = new ArrayList<>();
    private final Evaluator evaluator;

    RangeBindings(CompiledGame game, List<String> words, Meter meter) {
        this.meter = meter;
        rules = game.rules();
        constants = game.format(meter).constants();
        rules.constants().forEach(constant -> visible.add(constant.variable()));
        Map<Variable, Source> others = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (String word : words) {
            String name = CaseArguments.nameOf(word);
            if (name.isEmpty()) {
                throw Mistake.inInput("expected NAME=a..b or NAME=VALUE, but found `" + Phrases.printable(word) + "`");
            } else if (!seen.add(name)) {
                throw Mistake.inInput("the table gives `" + name + "` twice");
            }
            Source text = new Source(name, word.substring(word.indexOf('=') + 1));
            boolean isDeclared = rules.globals().stream().anyMatch(global -> isNamed(global, name));
            Variable given = isDeclared || !text.text().contains("..") ? CaseArguments.given(rules, word) : null;
            if (!addRange(given, text)) {
                others.put(given == null ? CaseArguments.given(rules, word) : given, text);
            }
        }
        checkAxes();
        visible.addAll(ranging);
        others.forEach((given, text) -> {
            values.add(new Rules.Definition(given, TypeChecker.value(rules, text, given.type(), List.copyOf(visible))));
            visible.add(given);
        });
        evaluator = new CompiledExpressions(rules, expressions()).evaluator(meter);
    }

    List<AnswerTable.Axis> axes() {
        return axes;
    }

    /** The axes that are not givens. */
    List<Variable> newNames() {
        return ranging.stream()
                .filter(name -> name.slot() >= rules.globals().size())
                .toList();
    }

    /** A new name that nothing reads is most likely a given misspelt. */
    void requireNewNamesRead(Expr shown) {
        List<Expr> readers = new ArrayList<>(expressions());
        readers.add(shown);
        Set<Variable> read = Uses.of(readers).globals();
        for (Variable name : newNames()) {
            if (!read.contains(name)) {
                throw Mistake.inInput("`" + name + "` is no given of this game, and no value uses it")
                        .withNote("The givens are: "
                                + rules.givens().stream()
                                        .map(given -> given.variable().name())
                                        .toList());
            }
        }
    }

    /** Adds how to make a table of a given that cannot range, where the game has one. */
    Mistake withAdvice(Mistake mistake) {
        for (Rules.Given given : rules.givens()) {
            if (given.variable().type() != Type.INT) {
                return mistake.withNote(
                        "Only an integer can range. Build `" + given.variable().name()
                                + "` from a range of a new name: with i=1..9, a list may be [i, 2], and a word \"a\" * i.");
            }
        }
        return mistake;
    }

    /** Whether some given that cannot range has no value. */
    boolean leavesOutAList() {
        return rules.givens().stream()
                .map(Rules.Given::variable)
                .anyMatch(given -> given.type() != Type.INT && !visible.contains(given));
    }

    /** The constants and the named givens of one cell, and the new names. */
    Case at(int row, int column) {
        Case theCase = constants;
        for (int i = 0; i < axes.size(); i++) {
            theCase = theCase.with(ranging.get(i), axes.get(i).from() + (i == 0 ? row : column));
        }
        for (Rules.Definition value : values) {
            theCase = theCase.with(value.variable(), evaluator.evaluate(value.value(), theCase));
        }
        return theCase;
    }

    private static boolean isNamed(Variable global, String name) {
        return global.kind() != Variable.Kind.PART && global.name().equals(name);
    }

    private List<Expr> expressions() {
        return values.stream().map(Rules.Definition::value).toList();
    }

    /** For a given that is a list, {@code 1..5} is a plain value; and {@code sum(1..n)} is one for any. */
    private boolean addRange(@Nullable Variable given, Source text) {
        if ((given != null && given.type() != Type.INT) || !hasDotsOutsideBrackets(text.text())) {
            return false;
        }
        if (!(TypeChecker.value(rules, text, new Type.ListOf(Type.INT), visible) instanceof Expr.Range range)) {
            return false;
        }
        Evaluator bounds = new CompiledExpressions(rules, List.of(range.low(), range.high())).evaluator(meter);
        long from = (Long) bounds.evaluate(range.low(), constants);
        long to = (Long) bounds.evaluate(range.high(), constants);
        if (to < from) {
            throw Mistake.inInput("the range " + text.name() + "=" + from + ".." + to + " is empty");
        }
        int slot = rules.globals().size() + axes.size();
        ranging.add(
                given != null ? given : new Variable(text.name(), Type.INT, Variable.Kind.CONST, slot, range.span()));
        axes.add(new AnswerTable.Axis(text.name(), from, to));
        return true;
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

    private void checkAxes() {
        if (axes.isEmpty() || axes.size() > 2) {
            Mistake mistake =
                    Mistake.inInput("a table needs one or two ranges, such as n=0..20, but this has " + axes.size());
            throw axes.isEmpty() ? withAdvice(mistake) : mistake;
        }
        double cells = 1;
        for (AnswerTable.Axis axis : axes) {
            long span = axis.to() - axis.from();
            cells *= span < 0 ? Double.POSITIVE_INFINITY : span + 1.0;
        }
        if (cells > Tabulator.MOST_CELLS) {
            throw Mistake.inInput(
                    "a table holds at most " + Phrases.count(Tabulator.MOST_CELLS, "cell") + "; use shorter ranges");
        }
    }
}
