package whowins.ui.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.CheckOptions;
import whowins.Formula;
import whowins.Game;
import whowins.Player;
import whowins.Proof;
import whowins.Solution;
import whowins.SourceFile;
import whowins.Verdict;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.facade.CommandFacade;
import whowins.facade.PageFacade;
import whowins.facade.UserInput;
import whowins.tools.tabulate.AnswerTable;
import whowins.ui.report.FormulaReport;
import whowins.ui.report.JsonWriter;
import whowins.ui.report.PlayJson;
import whowins.ui.report.ProofReport;
import whowins.ui.report.SolutionJson;
import whowins.ui.report.SourceFileJson;
import whowins.ui.report.TableJson;
import whowins.ui.report.VerdictReport;

/** The routes under {@code /api/}. Each that does work reads its form, calls the facade, and writes the result. */
final class Routes {
    /** The work behind one route. */
    interface Handler {
        void run(PageJob job, JsonWriter json);
    }

    private Routes() {}

    static @Nullable Handler named(String name) {
        return switch (name) {
            case "rules" -> Routes::rules;
            case "input" -> Routes::input;
            case "judge" -> Routes::judge;
            case "solve" -> Routes::solve;
            case "explore" -> PlayRoutes::explore;
            case "play" -> PlayRoutes::play;
            case "table" -> Routes::table;
            case "check" -> Routes::check;
            case "prove" -> Routes::prove;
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
            for (String field : List.of("position", "ranges", "show", "claim", "playInstead")) {
                json.put(field, examples.getProperty(name + "." + field, ""));
            }
            json.put("start", examples.getProperty(name + ".start", examples.getProperty(name + ".position", "")));
        }));
    }

    /** Checks the rules without running any of them, so that it can follow each edit. */
    private static void rules(PageJob job, JsonWriter json) {
        Game game = job.form().game();
        json.put("givens", CommandFacade.givens(game));
        writePlayers(json, game);
    }

    private static void writePlayers(JsonWriter json, Game game) {
        List<String> players = CommandFacade.players(game);
        PlayJson.writeNames(json.put("players", players), players.get(0), players.get(1));
    }

    private static void input(PageJob job, JsonWriter json) {
        PageFacade.WrittenCase written =
                new PageFacade(job.budget()).input(job.form().game(), job.form().words("position"));
        json.put("input", written.input()).put("position", written.byName());
    }

    private static void judge(PageJob job, JsonWriter json) {
        List<Formula> used = new ArrayList<>();
        job.facade()
                .judge(
                        job.form().game(),
                        "input",
                        new StringReader(job.form().text("input")),
                        job.printed(),
                        options(job.form()),
                        used::add);
        json.put("output", job.printed().toString());
        writeFormulas(json, used);
    }

    private static Set<Game.JudgeOption> options(RequestForm form) {
        return form.isSet("infer") ? Set.of(Game.JudgeOption.INFER) : Set.of();
    }

    private static void writeFormulas(JsonWriter json, List<Formula> used) {
        if (!used.isEmpty()) {
            json.objects("formulas", used, formula -> FormulaReport.write(json, formula));
        }
    }

    private static void solve(PageJob job, JsonWriter json) {
        Game game = job.form().game();
        List<String> position = job.form().words("position");
        List<Formula> used = new ArrayList<>();
        Solution solution = job.form().isSet("infer")
                ? job.facade().infer(game, position, used::add)
                : job.facade().solve(game, position, false);
        writeFormulas(json, used);
        SolutionJson.write(json, solution, false);
        PlayJson.writeNames(json, solution.nameOf(Player.FIRST), solution.nameOf(Player.SECOND), solution.isScored());
    }

    private static void table(PageJob job, JsonWriter json) {
        Game game = job.form().game();
        List<String> words = job.form().words("ranges");
        AnswerTable table = job.facade()
                .table(
                        game,
                        words,
                        job.form().text("show").isBlank() ? null : job.form().text("show"));
        OutOfBudget stop = table.stop();
        if (stop != null && (stop.limit() == OutOfBudget.Limit.CANCELLED || stop.limit() == OutOfBudget.Limit.MEMORY)) {
            // Nobody waits for a cancelled job, and one that lacked memory may be run again.
            throw stop;
        }
        TableJson.write(json, List.of(table));
        json.put("givens", CommandFacade.givens(game))
                .put("constants", CommandFacade.constants(game))
                .put("words", words);
        writePlayers(json, game);
        json.put("losingMeans", table.hasWinners() ? table.meaning(AnswerTable.Outcome.LOSS) : "");
        // As strings, since a browser rounds a number past 2^53.
        json.put("origin", table.axes().stream().map(axis -> Long.toString(axis.from())));
    }

    private static void pattern(PageJob job, JsonWriter json) {
        FormulaReport.write(json, job.facade().pattern(job.form().game(), 1));
    }

    private static void prove(PageJob job, JsonWriter json) {
        String claim = job.form().text("claim");
        Proof proof = job.facade().prove(job.form().game(), claim.isBlank() ? null : claim);
        ProofReport.write(json, proof);
        proof.counterexample()
                .ifPresent(found -> json.put("position", found.givens().get(0)));
    }

    private static void export(PageJob job, JsonWriter json) {
        SourceFile.Language language = switch (job.form().text("language")) {
            case "cpp" -> SourceFile.Language.CPP;
            case "java" -> SourceFile.Language.JAVA;
            default -> throw Mistake.inInput("expected `cpp` or `java` in the field `language`");
        };
        SourceFileJson.write(json, job.facade().export(job.form().game(), language, options(job.form())));
    }

    private static void check(PageJob job, JsonWriter json) {
        List<String> claims = job.form().text("claim").isBlank()
                ? List.of()
                : List.of(job.form().text("claim"));
        Verdict verdict = job.facade().check(job.form().game(), claims, CheckOptions.defaults());
        VerdictReport.write(json, verdict);
        json.put("text", VerdictReport.ofClaims(verdict));
        verdict.counterexample()
                .ifPresent(found -> json.put("position", found.givens().get(0)));
    }
}
