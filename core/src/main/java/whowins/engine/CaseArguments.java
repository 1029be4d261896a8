package whowins.engine;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.input.CaseSpace;
import whowins.input.shape.InputFormat;
import whowins.input.text.CaseParser;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Variable;

/** One case as a person types it: its tokens, or {@code name=value} for each given. */
public final class CaseArguments {
    private CaseArguments() {}

    /** Reads a case, or else a position from the middle of a game, and sets it up. One that is not valid is a {@link Mistake}. */
    public static CaseAnalysis analyse(Session session, List<String> words) {
        ShownPosition shown = new ShownPosition(session.game(), words);
        try {
            return analyse(session, words, shown);
        } catch (Mistake mistake) {
            throw shown.explained(mistake);
        }
    }

    private static CaseAnalysis analyse(Session session, List<String> words, ShownPosition shown) {
        if (!shown.namesMover()) {
            try {
                return analyseInput(session, words);
            } catch (Mistake mistake) {
                if (!shown.namesWhatNoInputHas()) {
                    throw shown.withHint(mistake);
                }
            }
        }
        try {
            return new CaseAnalysis(session, shown.setUp(session.meter()), false);
        } catch (InvalidCase invalid) {
            throw invalid.at(null);
        }
    }

    /** Puts a question to such a position. A spent budget gets a hint if play from there can be endless. */
    public static <T> T ask(Session session, List<String> words, Function<CaseAnalysis, T> question) {
        CaseAnalysis analysis = analyse(session, words);
        try {
            return question.apply(analysis);
        } catch (OutOfBudget stop) {
            throw analysis.diagnosed(stop);
        }
    }

    /** The same as {@link #analyse} for a case alone, as the input would give it. */
    public static CaseAnalysis analyseInput(Session session, List<String> words) {
        try {
            return session.analyse(read(session.game(), words, session.meter()));
        } catch (InvalidCase invalid) {
            throw invalid.at(null);
        }
    }

    /** The constants and givens. A position may also be pasted as it is shown: {@code a = 3, b = 5}. */
    public static Case read(CompiledGame game, List<String> words, Meter meter) {
        try {
            return readWords(game, words, meter);
        } catch (Mistake mistake) {
            List<String> pasted = ShellWords.split(String.join(" ", words));
            if (!isPasted(game.rules(), words, pasted)) {
                throw mistake;
            }
            return readWords(game, pasted, meter);
        }
    }

    /** Whether splitting the words anew gives only bindings of givens. A stray word must not become part of a value. */
    private static boolean isPasted(Rules rules, List<String> words, List<String> pasted) {

        boolean shown =
                words.size() == 1 || words.contains("=") || words.stream().anyMatch(word -> word.endsWith(","));
        return shown
                && !pasted.isEmpty()
                && pasted.stream()
                        .map(CaseArguments::nameOf)
                        .allMatch(name -> rules.givens().stream()
                                .anyMatch(given -> given.variable().name().equals(name)));
    }

    private static Case readWords(CompiledGame game, List<String> words, Meter meter) {
        InputFormat format = game.format(meter);
        if (words.stream().allMatch(word -> nameOf(word).isEmpty())) {
            try {
                return CaseParser.fromTokens(format, words);
            } catch (Mistake mistake) {
                throw mistake.isInRules() || game.rules().givens().isEmpty()
                        ? mistake
                        : mistake.withNote("A position is the tokens of "
                                + (game.rules().givens().get(0).inHeader() ? "the header and " : "")
                                + "one case, without a count of cases; or by name: " + byName(game.rules()));
            }
        }
        Rules rules = game.rules();
        Case theCase = format.constants();
        for (String word : words) {
            theCase = bind(game, theCase, given(rules, word), word, meter);
        }
        return new CaseSpace(format).complete(theCase);
    }

    /** Gives a variable the value in its {@code name=value}. */
    static Case bind(CompiledGame game, Case theCase, Variable variable, String word, Meter meter) {
        if (theCase.find(variable) != null) {
            throw Mistake.inInput("the position gives `" + variable.name() + "` twice");
        }
        List<Variable> constants = game.rules().constants().stream()
                .map(Rules.Definition::variable)
                .toList();
        Source value = new Source(variable.name(), word.substring(word.indexOf('=') + 1));
        return theCase.with(variable, game.valueOf(value, variable.type(), constants, theCase, meter));
    }

    /** Those that a position needs: all but the count of cases. */
    public static List<String> givenNames(Rules rules) {
        return needed(rules).map(Variable::name).toList();
    }

    private static Stream<Variable> needed(Rules rules) {
        return rules.givens().stream()
                .map(Rules.Given::variable)
                .filter(given -> !given.equals(rules.cases().counter()));
    }

    /** A case by name, as in {@code n=3 a=[1, 2]}. */
    public static String byName(Rules rules, Case theCase) {
        return needed(rules)
                .map(given -> given.name() + "=" + ValueText.literal(theCase.get(given), given.type()))
                .collect(Collectors.joining(" "));
    }

    /** How the givens are written by name, as in {@code n=... a=[...]}. */
    private static String byName(Rules rules) {
        return needed(rules)
                .map(given -> given.name() + "=" + blank(given.type()))
                .collect(Collectors.joining(" "));
    }

    private static String blank(Type type) {
        boolean hasBrackets =
                type instanceof Type.BagOf || (type instanceof Type.ListOf list && list.element() != Type.LETTER);
        return hasBrackets ? "[...]" : "...";
    }

    /** The name before the {@code =} of {@code name=value}; empty for any other word. */
    public static String nameOf(String word) {
        String name = word.substring(0, Math.max(0, word.indexOf('='))).strip();
        boolean isName = name.chars().allMatch(c -> c == '_' || Character.isLetterOrDigit(c));
        return isName && !name.isEmpty() && !Character.isDigit(name.charAt(0)) ? name : "";
    }

    /** The given that {@code name=value} names; if there is none, a {@link Mistake} that says what there is. */
    public static Variable given(Rules rules, String word) {
        String name = nameOf(word);
        for (Rules.Given given : rules.givens()) {
            if (given.variable().name().equals(name)) {
                return given.variable();
            }
        }
        if (name.isEmpty()) {
            throw Mistake.inInput("expected NAME=VALUE, as in the rest of the position, but found `" + word + "`");
        }
        String known = String.join(", ", givenNames(rules));
        Mistake unknown = Mistake.inInput(
                "`" + name + "` is no given of this game; " + (known.isEmpty() ? "it has none" : "expected " + known));
        boolean isConstant = rules.constants().stream()
                .anyMatch(each -> each.variable().name().equals(name));
        throw isConstant ? unknown.withNote("It is a const: write --set " + word) : unknown;
    }
}
