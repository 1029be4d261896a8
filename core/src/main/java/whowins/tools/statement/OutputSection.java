package whowins.tools.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.input.shape.InputFormat;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.passes.terms.Terms;

/** The output section of a statement: in words where each {@code print} is a plain answer, and otherwise a place to fill in. */
final class OutputSection {
    private final InputFormat format;
    private final Rules rules;
    private final StatementPlayers players;
    private final Symbols symbols;
    /** Whether the text assumes that play always ends, which the rules alone do not show. */
    private boolean omitsDraw;

    private OutputSection(InputFormat format) {
        this.format = format;
        rules = format.rules();
        players = StatementPlayers.of(rules);
        symbols = new Symbols(rules);
    }

    static String of(InputFormat format) {
        return new OutputSection(format).write();
    }

    private String write() {
        String opening = rules.cases().count() == Rules.Count.ONE ? "Print " : "For each test case, print ";
        List<String> lines = rules.prints().stream()
                .flatMap(print -> Stream.ofNullable(line(print)))
                .toList();
        Expr between = rules.cases().count() == Rules.Count.ONE ? null : rules.between();
        String parting = between == null ? "" : word(between);
        String choice = rules.prints().stream().anyMatch(Rules.Print::anyOf)
                ? "If there are several correct answers, print any of them.\n"
                : "";
        if (lines.size() < rules.prints().size() || parting == null) {
            return opening + Latex.todo("say what to print.") + "\n" + Latex.comments(new RulesExcerpt(format).output())
                    + choice;
        }
        StringBuilder text =
                new StringBuilder(opening + String.join(".\nOn the next line, print ", lines) + ".\n" + choice);
        if (between != null) {
            text.append("Between the outputs of two test cases, print ")
                    .append(verbatim(parting))
                    .append(".\n");
        }
        if (omitsDraw) {
            text.append(Latex.comments(List.of("If play can go on forever, add that a draw prints: "
                    + rules.players().get(2))));
        }
        return text.toString();
    }

    private @Nullable String line(Rules.Print print) {
        if (print.condition() != null || print.each()) {
            return null;
        } else if (!print.anyOf()) {
            return print.value() instanceof Expr.Format template ? template(template) : phrase(print.value());
        }
        List<Expr> written = Terms.writtenElements(print.value());
        List<String> words = written == null
                ? List.of()
                : written.stream()
                        .flatMap(each -> Stream.ofNullable(word(each)))
                        .toList();
        return written == null || words.isEmpty() || words.size() < written.size()
                ? null
                : Latex.list(words.stream().map(OutputSection::verbatim).toList(), "or");
    }

    /** As in {@code Case x: y}, with what the letters stand for. */
    private @Nullable String template(Expr.Format template) {
        StringBuilder form = new StringBuilder();
        List<String> meanings = new ArrayList<>();
        for (Expr piece : template.pieces()) {
            String word = word(piece);
            String meaning = word == null ? phrase(piece) : null;
            if (word != null) {
                // A space at either end of a group is easily lost.
                form.append(Latex.code(word).replace(' ', '~'));
            } else if (meaning == null) {
                return null;
            } else {
                String symbol = "$" + symbols.fresh("xyzw") + "$";
                form.append(symbol);
                meanings.add(symbol + " is " + meaning);
            }
        }
        return "a line of the form ``" + form + "'', where " + String.join("; and ", meanings);
    }

    private @Nullable String phrase(Expr value) {
        String word = word(value);
        if (word != null) {
            return verbatim(word);
        } else if (value instanceof Expr.Conditional choice) {
            return verdict(choice);
        }
        return value instanceof Expr.Ask ask && ask.replaced().isEmpty() ? answer(ask.answer()) : null;
    }

    private @Nullable String answer(Answer answer) {
        return switch (answer) {
            case WINNER -> winner();
            case VALUE -> value();
            case GRUNDY -> "the Sprague-Grundy value of the position";
            case LENGTH -> "the number of moves that are made if the winner hurries and the loser delays";
            case CASE -> "the number of the test case, starting from $1$";
            case CANONICAL -> "the canonical form of the position, in the notation of CGSuite";
            case MEAN -> "the mean value of the position, as an integer or a fraction in lowest terms";
            case TEMPERATURE -> "the temperature of the position, as an integer or a fraction in lowest terms";
            case OUTCOME -> "the outcome class of the position: L, R, N or P";
            case PERIOD -> "the least period of the Sprague-Grundy values of single heaps";
            case PREPERIOD -> "the least heap from which the Sprague-Grundy values of single heaps are periodic";
            case TOTALS, POINTS, BEST, BESTMOVES -> null;
        };
    }

    private String winner() {
        List<String> words =
                rules.players().stream().map(OutputSection::verbatim).toList();
        List<String> options = new ArrayList<>(List.of(
                words.get(0) + " if " + players.first() + " wins", words.get(1) + " if " + players.second() + " wins"));
        if (statesDraw()) {
            options.add(words.get(2) + " if the game is a draw");
        } else {
            omitsDraw = rules.forever() == Values.NOBODY;
        }
        return String.join(", ", options.subList(0, options.size() - 1)) + ", or " + options.get(options.size() - 1);
    }

    private boolean statesDraw() {
        Stream<Rules.Result> results =
                Stream.concat(rules.ends().stream().map(Rules.End::result), Stream.of(rules.stuck()));
        return rules.scored()
                || rules.chance()
                || rules.simultaneous()
                || !rules.players().get(2).equals("draw")
                || Traversal.reachable(results.map(Rules.Result::value).toList()).stream()
                        .anyMatch(node -> node.type() == Type.PLAYER && Terms.isLiteral(node, Values.NOBODY));
    }

    private @Nullable String value() {
        if (rules.valueType() != Type.INT && rules.valueType() != Type.FRACTION) {
            return null;
        }
        String difference = rules.scored()
                ? "the score of " + players.first() + " minus the score of " + players.second()
                : "the result, which is $1$ if " + players.first() + " wins, $-1$ if " + players.second()
                        + " wins and $0$ for a draw";
        return rules.valueType() == Type.INT
                ? difference
                : "the expected value of " + difference + ", as an integer or as a fraction $p$" + Latex.code("/")
                        + "$q$ in lowest terms";
    }

    /** As in {@code "YES" if winner == first else "NO"}. */
    private @Nullable String verdict(Expr.Conditional choice) {
        String yes = word(choice.then());
        String no = word(choice.otherwise());
        if (yes != null
                && no != null
                && choice.condition() instanceof Expr.Compare test
                && test.relations().equals(List.of(Expr.Relation.EQUAL))
                && test.operands().get(0) instanceof Expr.Ask ask
                && ask.answer() == Answer.WINNER
                && ask.replaced().isEmpty()
                && test.operands().get(1) instanceof Expr.Literal player) {
            long who = (Long) player.value();
            String event = who == Values.NOBODY ? "the game is a draw" : players.of(who) + " wins";
            return verbatim(yes) + " if " + event + ", and " + verbatim(no) + " otherwise";
        }
        return null;
    }

    /** What a literal prints, if that is on one line. */
    private @Nullable String word(Expr expr) {
        String text = expr instanceof Expr.Literal literal
                ? ValueText.printed(literal.value(), literal.type(), rules.players())
                : null;
        return text == null || text.contains("\n") ? null : text;
    }

    private static String verbatim(String printed) {
        return printed.isEmpty() ? "an empty line" : Latex.code(printed);
    }
}
