package whowins.ui.cli;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.Budget;
import whowins.MatrixGame;
import whowins.MatrixGame.DecimalMark;
import whowins.MatrixGame.Format;
import whowins.MatrixGame.Labels;
import whowins.MatrixGame.Separator;
import whowins.MatrixGame.Solution;
import whowins.ui.report.MatrixReport;

/** {@code whowins matrix}. */
@CommandLine.Command(
        description = "The exact value and optimal strategies of a zero-sum matrix game.",
        footer = {"", "Example:", "  printf '3 -1\\n-2 4\\n' | whowins matrix"})
final class MatrixCommand implements Command {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description =
                    "The row player's payoffs as a table or in brackets, or Gambit's .nfg (default, or -: standard input).")
    @Nullable
    Path file;

    @Option(
            names = "--separator",
            paramLabel = "KIND",
            description = "Between the cells: comma, semicolon, tab, bar or blanks.")
    @Nullable
    Separator separator;

    @Option(names = "--decimal", paramLabel = "MARK", description = "Before the decimals: point or comma.")
    @Nullable
    DecimalMark decimalMark;

    @Option(names = "--labels", paramLabel = "WHICH", description = "What has labels: none, rows, columns or both.")
    @Nullable
    Labels labels;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Mixin
    BudgetOptions budget = new BudgetOptions();

    @Override
    public int run(Terminal terminal) {
        long start = System.nanoTime();
        MatrixGame game = budget.spend(terminal, allowed -> read(terminal, allowed));
        game.notes().forEach(note -> terminal.err().println("whowins: note: " + note));
        Solution solution = budget.spend(terminal, allowed -> game.solve(rest(allowed, System.nanoTime() - start)));
        terminal.out().print(json ? MatrixReport.json(game, solution) + "\n" : MatrixReport.text(game, solution));
        return ExitStatus.DONE;
    }

    private MatrixGame read(Terminal terminal, Budget allowed) {
        Format format = new Format(separator, decimalMark, labels);
        return file == null || file.toString().equals("-")
                ? MatrixGame.read("standard input", terminal.in(), format, allowed)
                : MatrixGame.load(file, format, allowed);
    }

    /** Reading and solving share one time limit. */
    private static Budget rest(Budget whole, long spentNanos) {
        return whole.timeout()
                .map(time -> whole.withTimeout(Duration.ofNanos(Math.max(1, time.toNanos() - spentNanos))))
                .orElse(whole);
    }
}
