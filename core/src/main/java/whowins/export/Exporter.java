package whowins.export;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.export.imperative.CodeProgram;
import whowins.export.imperative.StmtPrinter;
import whowins.export.method.FormulaMethod;
import whowins.export.method.ProgramLowering;
import whowins.export.method.SearchMethod;
import whowins.formula.CandidateFormula;
import whowins.formula.infer.FormulaProgram;
import whowins.formula.infer.FormulaResult;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;
import whowins.passes.terms.Terms;
import whowins.prove.smt.SmtSolver;

/** Writes a game as one source file that reads the judge's input and prints what {@code judge} prints. */
public final class Exporter {
    /** What search may spend to show that the exact method reaches the stated limits. */
    public static final Allowance USUAL_TRIAL = new Allowance(20_000_000, 2_000 * Ticks.MILLION);

    /** Judges commonly refuse a longer file. */
    private static final int MOST_BYTES = 64_000;

    private static final int COMMENT_WIDTH = 116;

    /**
     * An exported program.
     *
     * @param method how it answers, in one line
     * @param formula the one that it rests on, or null if it is exact
     * @param mayBeTooSlow whether it is exact, and search gave up on a case at the stated limits
     */
    public record Result(
            String source, String method, @Nullable FormulaResult formula, boolean mayBeTooSlow) {}

    private final CompiledGame game;
    private final Map<String, String> settings;
    private final Function<CodeProgram, StmtPrinter> printer;
    private final boolean skipsBlankLines;

    /** @param settings those with which the game was compiled */
    public Exporter(
            CompiledGame game,
            Map<String, String> settings,
            Function<CodeProgram, StmtPrinter> printer,
            boolean skipsBlankLines) {
        this.game = game;
        this.settings = settings;
        this.printer = printer;
        this.skipsBlankLines = skipsBlankLines;
    }

    /**
     * Throws {@link Mistake} for a game that cannot be exported.
     *
     * @param smt null for the exact method; otherwise formulas are looked for first, and proved with it
     * @param trial see {@link #USUAL_TRIAL}; with no work, there is none
     */
    public Result export(@Nullable SmtSolver smt, Allowance trial, Meter meter) {
        Rules rules = game.rules();
        try (CaseSamples samples = new CaseSamples(
                rules.played() == null ? game : game.with(rules.withQuestion(null, rules.prints())), meter)) {
            FormulaMethod formulas = smt == null ? null : formulas(smt, samples, meter);
            MethodPlanner planner =
                    new MethodPlanner(game, samples, formulas == null ? List.of() : formulas.expressions(rules));
            SearchMethod method = planner.plan();
            boolean mayBeTooSlow = formulas == null && !new SampleTrials(samples).areSearchedWithin(trial);
            Result result = write(method, formulas, planner.isLarge(), mayBeTooSlow);
            result = fits(result.source) ? result : write(method.withImage(null, false), formulas, false, mayBeTooSlow);
            if (!fits(result.source)) {
                throw MethodPlanner.refusal("its source would be longer than " + Phrases.count(MOST_BYTES, "byte"));
            }
            return result;
        }
    }

    /** Leaves out the rules' text, and then the indentation, if the file is too long with them. */
    private Result write(
            SearchMethod method, @Nullable FormulaMethod formulas, boolean usesTables, boolean mayBeTooSlow) {
        ProgramLowering program =
                new ProgramLowering(game, method, formulas, usesTables, settings.keySet(), skipsBlankLines);
        FormulaResult formula =
                formulas != null && program.usesFormula() ? formulas.program().result() : null;
        String searches = program.methods().isEmpty()
                ? "nothing that it prints takes solving"
                : String.join("; ", program.methods());
        String summary = formula != null
                ? formula.status()
                : "exact: " + searches + (mayBeTooSlow ? "; the largest cases may be beyond it" : "");

        List<String> heading = new ArrayList<>(wrapped(summary + ". Exported by whowins."));
        heading.addAll(formula == null ? List.of() : wrapped("The formula: " + formula.claim()));
        settings.forEach((name, value) -> heading.add(ValueText.abridged("With " + name + " = " + value)));
        List<String> rules = game.rules()
                .source()
                .text()
                .strip()
                .lines()
                .map(line -> "  " + line)
                .toList();

        String source = printer.apply(new CodeProgram(Terms.joined(heading, rules), program.entry))
                .source();
        source = fits(source)
                ? source
                : printer.apply(new CodeProgram(heading, program.entry)).source();
        return new Result(fits(source) ? source : source.replaceAll("(?m)^ +", ""), summary, formula, mayBeTooSlow);
    }

    private static boolean fits(String source) {
        return source.getBytes(StandardCharsets.UTF_8).length <= MOST_BYTES;
    }

    private @Nullable FormulaMethod formulas(SmtSolver smt, CaseSamples samples, Meter meter) {
        List<Case> large = samples.atFullLimits();
        FormulaProgram program = FormulaProgram.find(game, meter, smt, large);
        if (program == null) {
            return null;
        }
        CandidateFormula rule = program.ofAnswer();
        SampleTrials trials = new SampleTrials(samples);
        boolean overflows = rule != null
                && large.stream().anyMatch(each -> trials.overflows(rule.whole().expr(), each));
        return new FormulaMethod(program, overflows);
    }

    private static List<String> wrapped(String text) {
        return text.replaceAll("(.{1," + COMMENT_WIDTH + "})(?: |$)", "$1\n")
                .lines()
                .toList();
    }
}
