package whowins.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.CheckOptions;
import whowins.Solution;
import whowins.Verdict;
import whowins.base.Meter;
import whowins.engine.CaseArguments;
import whowins.engine.CompiledGame;
import whowins.input.CaseSpace;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.Tabulator;
import whowins.ui.report.FormulaReport;
import whowins.ui.report.SolutionJson;
import whowins.ui.report.TableJson;
import whowins.ui.report.VerdictReport;

/** The routes that do work. Each makes the calls that its command makes. */
final class Routes {
    private static final int MOST_PRINTED = 4_000_000;

    private Routes() {}

    static @Nullable RouteHandler named(String name) {
        return switch (name) {
            case "rules" -> Routes::rules;
            case "input" -> Routes::input;
            case "judge" -> Routes::judge;
            case "solve" -> Routes::solve;
            case "explore" -> TreeExplorer::run;
            case "play" -> MatchReplay::run;
            case "table" -> Routes::table;
            case "check" -> Routes::check;
            case "pattern" -> Routes::pattern;
            default -> null;
        };
    }

    /** Checks the rules without running any of them, so that it can follow each edit. */
    private static void rules(RequestForm form, Job job, JsonGenerator json) throws IOException {
        writeGivens(json, TypeChecker.check(form.rules()));
    }

    private static void writeGivens(JsonGenerator json, Rules rules) throws IOException {
        json.writeArrayFieldStart("givens");
        for (Rules.Given given : rules.givens()) {
            json.writeString(given.variable().name());
        }
        json.writeEndArray();
    }

    private static void input(RequestForm form, Job job, JsonGenerator json) throws IOException {
        Meter meter = job.meter();
        CompiledGame game = form.compiled(meter);
        Case position = CaseArguments.read(game, form.words("position"), meter);
        json.writeStringField("input", new CaseSpace(game.format(meter)).write(List.of(position)));
    }

    private static void judge(RequestForm form, Job job, JsonGenerator json) throws IOException {
        BoundedText output = new BoundedText(MOST_PRINTED);
        form.game().judge("input", new StringReader(form.text("input")), output, job.budget(), Set.of());
        json.writeStringField("output", output.toString());
    }

    private static void solve(RequestForm form, Job job, JsonGenerator json) throws IOException {
        Solution solution = form.game().explain(form.words("position"), job.budget());
        SolutionJson.write(json, solution, false);
        OutcomeJson.write(json, solution);
    }

    private static void table(RequestForm form, Job job, JsonGenerator json) throws IOException {
        Meter meter = job.meter();
        CompiledGame game = form.compiled(meter);
        List<String> words = form.words("ranges");
        AnswerTable table =
                Tabulator.compute(game, words, form.text("show").isBlank() ? "winner" : form.text("show"), meter);
        TableJson.write(json, table);
        writeGivens(json, game.rules());
        json.writeArrayFieldStart("words");
        for (String word : words) {
            json.writeString(word);
        }
        json.writeEndArray();
        // A browser rounds a number past 2^53.
        json.writeArrayFieldStart("origin");
        for (AnswerTable.Axis axis : table.axes()) {
            json.writeString(Long.toString(axis.from()));
        }
        json.writeEndArray();
    }

    private static void pattern(RequestForm form, Job job, JsonGenerator json) throws IOException {
        FormulaReport.write(json, form.game().pattern(job.budget()));
    }

    private static void check(RequestForm form, Job job, JsonGenerator json) throws IOException {
        List<String> claims = form.text("claim").isBlank() ? List.of() : List.of(form.text("claim"));
        Verdict verdict = form.game().check(claims, CheckOptions.defaults(), job.budget());
        VerdictReport.write(json, verdict);
        json.writeStringField("text", VerdictReport.ofClaims(verdict));
        if (verdict.counterexample().isPresent()) {
            json.writeStringField(
                    "position", verdict.counterexample().get().givens().get(0));
        }
    }
}
