package whowins.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.StepCounter;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.SymmetryCheck;
import whowins.engine.saved.SavedTable;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;

/** A run of cases of one game, on one calling thread. Cases that play alike share their transposition tables. */
public final class Session implements AutoCloseable {
    final TableCache tables;
    private final @Nullable SymmetryCheck symmetries;

    public Session(CompiledGame game, Meter meter, SolverOption... options) {
        this(game, meter, null, options);
    }

    /** @param saved null, or the file that the tables are resumed from and saved to */
    public Session(CompiledGame game, Meter meter, @Nullable SavedTable saved, SolverOption... options) {
        tables = new TableCache(game, meter, Set.of(options), saved);
        symmetries = game.rules().symmetries().isEmpty() ? null : new SymmetryCheck(game);
    }

    /**
     * Sets up a case, without solving it, and tests the declared symmetries on it.
     *
     * @throws InvalidCase when a {@code require} fails, or a {@code played} move is illegal
     */
    public CaseAnalysis analyse(Case theCase) {
        CaseSetup setup = new CaseSetup(game(), theCase, meter());
        if (symmetries != null) {
            symmetries.test(setup, meter());
        }
        return new CaseAnalysis(this, setup);
    }

    /** Throws {@code InvalidCase} where {@link #analyse} would. Without {@code played}, it builds no position. */
    public void validate(Case theCase) {
        if (game().rules().played() == null) {
            CaseSetup.checkConditions(game(), theCase, meter());
        } else {
            analyse(theCase);
        }
    }

    /**
     * The output for a case, with the line that parts it from the case before, where the answers are taken from elsewhere. No
     * position is set up, so the case needs only the values that the output and {@code starts} read.
     */
    public List<String> output(Case theCase, long caseNumber, CompiledExpressions.Answers answers) {
        return printed(theCase, caseNumber, answers, CasePrinter::lines);
    }

    /** For each of those lines, the ones that would do as well, with itself first. Only {@code any of} gives several. */
    public List<List<String>> acceptable(Case theCase, long caseNumber, CompiledExpressions.Answers answers) {
        return printed(theCase, caseNumber, answers, CasePrinter::acceptable);
    }

    private <T> List<T> printed(
            Case theCase,
            long caseNumber,
            CompiledExpressions.Answers answers,
            BiFunction<CasePrinter, Rules.Print, List<T>> form) {
        Rules rules = game().rules();
        CasePrinter printer =
                new CasePrinter(this, new CompiledExpressions.Scope(theCase, starter(theCase), answers, meter()));
        List<T> lines = new ArrayList<>(1);
        if (caseNumber > 1 && rules.between() != null) {
            lines.addAll(form.apply(printer, new Rules.Print(null, rules.between(), false, false)));
        }
        rules.prints().forEach(print -> lines.addAll(form.apply(printer, print)));
        return lines;
    }

    /** Who moves first, before any {@code played} move. */
    public long starter(Case theCase) {
        return (Long)
                game().expressions().evaluator(meter()).evaluate(game().rules().starts(), theCase);
    }

    public CompiledGame game() {
        return tables.game();
    }

    public Meter meter() {
        return tables.meter();
    }

    /** Counts work on the rules' values that is done outside the compiled rules, such as printing. */
    public StepCounter work() {
        return tables.steps();
    }

    /** Frees every table. The session stays usable. */
    @Override
    public void close() {
        tables.close();
    }
}
