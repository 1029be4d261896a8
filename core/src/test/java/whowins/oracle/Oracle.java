package whowins.oracle;

import static whowins.oracle.Plain.list;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whowins.input.shape.InputFormat;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.oracle.NaiveGame.Move;
import whowins.oracle.NaiveGame.Outcome;
import whowins.oracle.NaiveGame.Position;

/**
 * What rules mean, worked out in the slowest and plainest way, to test the compiler and the solvers against. Arrays of
 * globals and returned values are in the form that {@link Values} describes. Any call may throw {@link NoAnswer}.
 */
public final class Oracle {
    private final Rules rules;
    private final NaiveGame game;
    private final int mostPositions;

    public Oracle(Rules rules, int mostPositions) {
        this.rules = rules;
        this.game = new NaiveGame(rules);
        this.mostPositions = mostPositions;
    }

    /** The value of an expression that names no answer. */
    public Object evaluate(Expr expr, Case theCase) {
        return Plain.exported(game.reader(plain(theCase), Values.FIRST).value(expr), expr.type());
    }

    /** The input format, with the oracle to evaluate its bounds. */
    public InputFormat format() {
        Case constants = Case.empty(rules);
        for (Rules.Definition each : rules.constants()) {
            constants = constants.with(each.variable(), evaluate(each.value(), constants));
        }
        return new InputFormat(rules, this::evaluate, constants);
    }

    /** The cases of a judge's input, each with its constants and givens set. */
    public List<Case> read(String input) {
        CaseReader reader = new CaseReader(format(), "input", new StringReader(input), false);
        List<Case> cases = new ArrayList<>();
        for (Case next = reader.next(); next != null; next = reader.next()) {
            cases.add(next);
        }
        return cases;
    }

    /** The moves of a case's position after {@code played}. */
    public List<Move> moves(Case givens) {
        return game.moves(new NaiveCase(plain(givens), Map.of(), 1).current);
    }

    /** The value of a case's position, in a game that is known to be in normal play. */
    public NaiveForm form(Case givens) {
        return new NaiveCase(plain(givens), Map.of(), 1).form();
    }

    /** What the {@code print} lines write for a case, whose number counts from 1. */
    public List<String> prints(Case givens, long number) {
        return acceptable(givens, number).stream().map(lines -> lines.get(0)).toList();
    }

    /** For each of those lines, all that would do. */
    public List<List<String>> acceptable(Case givens, long number) {
        Interpreter output = new NaiveCase(plain(givens), Map.of(), number).output();
        List<List<String>> lines = new ArrayList<>();
        for (Rules.Print print : rules.prints()) {
            if (print.condition() == null || output.holds(print.condition())) {
                Type type = print.value().type();
                Object value = output.value(print.value());
                for (Object line : print.each() ? list(value) : List.of(value)) {
                    lines.add(alternatives(line, print.each() ? type.at(0) : type, print.anyOf()));
                }
            }
        }
        return lines;
    }

    private List<String> alternatives(Object line, Type type, boolean anyOf) {
        List<Object> values = anyOf ? list(line) : List.of(line);
        NoAnswer.faultUnless(!values.isEmpty(), "no line to print");
        return values.stream()
                .map(each -> Plain.printed(each, anyOf ? type.at(0) : type, rules.players()))
                .toList();
    }

    private Object[] plain(Case theCase) {
        Object[] values = theCase.slots().clone();
        Arrays.setAll(
                values,
                i -> values[i] == null
                        ? null
                        : Plain.of(values[i], rules.globals().get(i).type()));
        return values;
    }

    private final class NaiveCase {
        private final Object[] givens;
        private final long number;
        private final Position start;
        private final Map<Map<Variable, Object>, NaiveCase> variants = new HashMap<>();
        private Position current;
        private long firstPoints;
        private long secondPoints;
        private NaiveSolver solver;

        NaiveCase(Object[] givens, Map<Variable, Object> replaced, long number) {
            this.givens = givens;
            this.number = number;
            start = game.start(givens, replaced);
            current = start;
            rules.requires().forEach(require -> NoAnswer.faultUnless(output().holds(require), "a require fails"));
            if (rules.played() != null) {
                list(output().value(rules.played())).forEach(this::play);
            }
        }

        private void play(Object key) {
            Outcome move = game.moves(current).stream()
                    .filter(each -> each.key().equals(key))
                    .map(Move::certain)
                    .findFirst()
                    .orElseThrow(() -> new NoAnswer(NoAnswer.Why.FAULT, "an illegal move"));
            firstPoints += move.firstGains();
            secondPoints += move.secondGains();
            current = move.after();
        }

        Interpreter output() {
            return new Interpreter(rules.players(), start.globals().toArray(), start.mover(), this::answer);
        }

        private Object answer(Answer answer, Map<Variable, Object> replaced) {
            if (!replaced.isEmpty()) {
                return variants.computeIfAbsent(replaced, each -> new NaiveCase(givens, each, number))
                        .answer(answer, Map.of());
            }
            return switch (answer) {
                case CASE -> number;
                case POINTS -> List.of(firstPoints, secondPoints);
                case VALUE -> value();
                case WINNER -> {
                    int sign = Plain.compare(value(), 0L);
                    yield sign > 0 ? Values.FIRST : sign < 0 ? Values.SECOND : Values.NOBODY;
                }
                case GRUNDY -> solver().grundy();
                case BEST -> solver().best().stream().map(Move::key).toList();
                case BESTMOVES ->
                    solver().best().stream()
                            .map(move -> Plain.word(move.text()))
                            .toList();
                case PERIOD, PREPERIOD -> throw new NoAnswer(NoAnswer.Why.TOO_HARD, "no search proves a period");
                case LENGTH -> solver().length();
                case CANONICAL -> form();
                case MEAN -> Plain.number(form().mean());
                case TEMPERATURE -> Plain.number(form().temperature());
                case OUTCOME -> (long) form().outcome();
                case TOTALS -> {
                    long[] toCome = solver().totals();
                    yield List.of(firstPoints + toCome[0], secondPoints + toCome[1]);
                }
            };
        }

        private Object value() {
            return solver().value(firstPoints - secondPoints);
        }

        NaiveForm form() {
            return NaiveForm.of(game, current, mostPositions);
        }

        private NaiveSolver solver() {
            if (solver == null) {
                solver = new NaiveSolver(rules, current, mostPositions);
            }
            return solver;
        }
    }
}
