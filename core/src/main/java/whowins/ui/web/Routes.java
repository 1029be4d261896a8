package whowins.ui.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.CheckOptions;
import whowins.Game;
import whowins.Player;
import whowins.Solution;
import whowins.SourceFile;
import whowins.Verdict;
import whowins.base.Mistake;
import whowins.facade.CommandFacade;
import whowins.facade.UserInput;
import whowins.tools.tabulate.AnswerTable;
import whowins.ui.report.FormulaReport;
import whowins.ui.report.JsonWriter;
import whowins.ui.report.PlayJson;
import whowins.ui.report.SolutionJson;
import whowins.ui.report.SourceFileJson;
import whowins.ui.report.TableJson;
import whowins.ui.report.VerdictReport;

/** The routes under {@code /api/}. Each that does work reads its form, calls the facade, and writes the result. */
final class Routes {
    /** The work behind one route. */
    interface Handler {
        void run(RequestForm form, CommandFacade facade, JsonWriter json);
    }

    private static final int MOST_PRINTED = 4_000_000;

    private Routes() {}

    static @Nullable Handler named(String name) {
        return switch (name) {
            case "rules" -> Routes::rules;
            case "input" -> Routes::input;
            case "judge" -> Routes::judge;
            case "solve" -> Routes::solve;
            case "explore" -> Routes::explore;
            case "play" -> Routes::play;
            case "table" -> Routes::table;
            case "check" -> Routes::check;
            case "pattern" -> Routes::pattern;
            case "export" -> Routes::export;
            default -> null;
        };
    }

    /** The bundled games, each with its rules and with examples for the page's fields. */
    static String games() throws IOException {
        Properties examples = new Properties();
        try (InputStream in = Objects.requireNonNull(Routes.class.getResourceAsStream("examples.properties"))) {
            examples.load(in);
        }
        return JsonWriter.of(json -> json.objects("games", Game.bundledNames(), name -> {
            UserInput.BundledGame game = UserInput.bundled(name);
            json.put("name", name).put("summary", game.summary()).put("rules", game.rules());
            for (String field : List.of("position", "ranges", "show", "claim")) {
                json.put(field, examples.getProperty(name + "." + field, ""));
            }
        }));
    }

    /** Checks the rules without running any of them, so that it can follow each edit. */
    private static void rules(RequestForm form, CommandFacade facade, JsonWriter json) {
        json.put("givens", CommandFacade.givens(form.game()));
    }

    private static void input(RequestForm form, CommandFacade facade, JsonWriter json) {
        json.put("input", facade.input(form.game(), form.words("position")));
    }

    private static void judge(RequestForm form, CommandFacade facade, JsonWriter json) {
        BoundedText output = new BoundedText(MOST_PRINTED);
        facade.judge(form.game(), "input", new StringReader(form.text("input")), output, Set.of(), formula -> {});
        json.put("output", output.toString());
    }

    private static void solve(RequestForm form, CommandFacade facade, JsonWriter json) {
        Solution solution = facade.solve(form.game(), form.words("position"), false);
        SolutionJson.write(json, solution, false);
        PlayJson.writeNames(json, solution.nameOf(Player.FIRST), solution.nameOf(Player.SECOND), solution.isScored());
    }

    private static void explore(RequestForm form, CommandFacade facade, JsonWriter json) {
        PlayJson.write(json, facade.explore(form.game(), form.words("position"), form.integers("moves")));
    }

    /**
     * Replays the match from its start, with the player's moves and the same seed. So the server holds no tables between
     * clicks, and an undo is a shorter list of moves.
     */
    private static void play(RequestForm form, CommandFacade facade, JsonWriter json) {
        long[] seed = form.integers("seed");
        int side = switch (form.text("side")) {
            case "", "first" -> 0;
            case "second" -> 1;
            default -> throw Mistake.inInput("expected `first` or `second` in the field `side`");
        };
        facade.replay(
                form.game(),
                form.words("position"),
                side,
                seed.length == 0 ? 1 : seed[0],
                form.integers("moves"),
                match -> PlayJson.write(json, match));
    }

    private static void table(RequestForm form, CommandFacade facade, JsonWriter json) {
        Game game = form.game();
        List<String> words = form.words("ranges");
        AnswerTable table = facade.table(game, words, form.text("show").isBlank() ? null : form.text("show"));
        TableJson.write(json, table);
        json.put("givens", CommandFacade.givens(game)).put("words", words);
        json.put("losingMeans", table.hasWinners() ? table.meaning(AnswerTable.Outcome.LOSS) : "");
        // As strings, since a browser rounds a number past 2^53.
        json.put("origin", table.axes().stream().map(axis -> Long.toString(axis.from())));
    }

    private static void pattern(RequestForm form, CommandFacade facade, JsonWriter json) {
        FormulaReport.write(json, facade.pattern(form.game(), 1));
    }

    private static void export(RequestForm form, CommandFacade facade, JsonWriter json) {
        SourceFile.Language language = switch (form.text("language")) {
            case "cpp" -> SourceFile.Language.CPP;
            case "java" -> SourceFile.Language.JAVA;
            default -> throw Mistake.inInput("expected `cpp` or `java` in the field `language`");
        };
        Set<Game.JudgeOption> options = switch (form.text("infer")) {
            case "", "false" -> Set.of();
            case "true" -> Set.of(Game.JudgeOption.INFER);
            default -> throw Mistake.inInput("expected `true` or `false` in the field `infer`");
        };
        SourceFileJson.write(json, facade.export(form.game(), language, options));
    }

    private static void check(RequestForm form, CommandFacade facade, JsonWriter json) {
        List<String> claims = form.text("claim").isBlank() ? List.of() : List.of(form.text("claim"));
        Verdict verdict = facade.check(form.game(), claims, CheckOptions.defaults());
        VerdictReport.write(json, verdict);
        json.put("text", VerdictReport.ofClaims(verdict));
        verdict.counterexample()
                .ifPresent(found -> json.put("position", found.givens().get(0)));
    }
}
