package whowins.ui.cli;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.MatrixGame;
import whowins.MatrixGame.DecimalMark;
import whowins.MatrixGame.Format;
import whowins.MatrixGame.Labels;
import whowins.MatrixGame.Separator;
import whowins.MatrixGame.Solution;
import whowins.ui.report.MatrixReport;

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
            description = "The cell separator: comma, semicolon, tab, bar or blanks.")
    @Nullable
    Separator separator;

    @Option(names = "--decimal", paramLabel = "MARK", description = "The decimal mark: point or comma.")
    @Nullable
    DecimalMark decimalMark;

    @Option(names = "--labels", paramLabel = "WHICH", description = "What has labels: none, rows, columns or both.")
    @Nullable
    Labels labels;

    @Mixin
    JsonOption json;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        long start = System.nanoTime();
        Path source = OutputFile.DASH.equals(file) ? null : file;
        Format format = new Format(separator, decimalMark, labels);
        MatrixGame game = budget.spend(terminal, facade -> facade.readMatrix(source, terminal.in(), format));
        game.notes().forEach(note -> terminal.tell("note: " + note));
        Duration spent = Duration.ofNanos(System.nanoTime() - start);
        Solution solution = budget.spend(terminal, facade -> facade.matrix(game, spent));
        json.print(
                terminal,
                out -> MatrixReport.write(out, game, solution),
                () -> terminal.out().print(MatrixReport.text(game, solution)));
        return ExitStatus.DONE;
    }
}
