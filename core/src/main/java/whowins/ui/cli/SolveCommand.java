package whowins.ui.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.Formula;
import whowins.Game;
import whowins.PartisanValue;
import whowins.Solution;
import whowins.base.Mistake;
import whowins.facade.TableUse;
import whowins.tools.play.StrategyGraph;
import whowins.ui.plot.PictureFormat;
import whowins.ui.plot.Plots;
import whowins.ui.report.FormulaReport;
import whowins.ui.report.SolutionJson;
import whowins.ui.report.SolutionText;
import whowins.ui.report.StrategyDot;

@CommandLine.Command(
        description = "Say who wins a position, what each move leads to, and how best play goes.",
        footer = {"", "Examples:", "  whowins solve game31 3566", "  whowins solve wythoff a=3 b=5"})
final class SolveCommand implements Command {
    @Mixin
    GameOptions game;

    @Parameters(
            index = "1..*",
            paramLabel = "POSITION",
            description =
                    "One case: its tokens as the judge gives them, or NAME=VALUE for each value of the input. Or a position as whowins prints it.")
    List<String> position = new ArrayList<>();

    @Option(names = "--all", description = "Visit every reachable position, and count them.")
    boolean all;

    @Option(names = "--infer", description = "Use a formula, possibly unproved, for cases too large to search.")
    boolean infer;

    @Option(names = "--stats", description = "Report how positions were encoded, and the memory and time taken.")
    boolean stats;

    @Mixin
    JsonOption json;

    @Option(
            names = "--dot",
            description = "Write the winning strategy as a Graphviz graph, of up to " + StrategyGraph.MOST_POSITIONS
                    + " positions and " + StrategyGraph.MOST_MOVES + " moves.")
    boolean dot;

    @Option(
            names = "--plot",
            paramLabel = "FILE",
            description = "Draw the position's thermograph as a .png or .svg, too.")
    @Nullable
    Path plot;

    @Mixin
    TableOption table;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) throws IOException {
        if (infer && (all || dot)) {
            throw Mistake.inInput("--infer visits no positions, so it cannot go with --all or --dot");
        }
        table.refuseWith(infer);
        if (dot) {
            return draw(terminal);
        }
        Game rules = game.game(terminal);
        PictureFormat format = plot == null ? null : PictureFormat.of(plot);
        OutputPlanner outputs = game.outputs(terminal);
        TableUse saved = table.open(terminal, outputs);
        OutputFile drawn = outputs.open("--plot", plot);
        if (format != null && drawn != null) {
            outputs.requireStandardOutput("the solution");
            PartisanValue value = budget.spend(terminal, facade -> facade.partisanValue(rules, position));
            drawn.write(format.encode(Plots.of(value)));
        }
        List<Formula> used = new ArrayList<>();
        Solution solution = budget.spend(
                terminal,
                facade -> infer
                        ? facade.infer(rules, position, used::add)
                        : facade.with(saved).solve(rules, position, all));
        used.forEach(formula -> terminal.err().println(FormulaReport.note(formula)));
        json.print(
                terminal,
                out -> SolutionJson.write(out, solution, stats),
                () -> terminal.out().print(SolutionText.of(solution, stats)));
        solution.mistake().ifPresent(mistake -> terminal.tell(SolutionText.warning(mistake)));
        return ExitStatus.DONE;
    }

    private int draw(Terminal terminal) {
        if (json.isSet || all || stats || plot != null) {
            throw Mistake.inInput("--dot writes a graph alone, so it cannot go with --json, --all, --stats or --plot");
        }
        TableUse saved = table.open(terminal, game.outputs(terminal));
        StrategyGraph strategy =
                budget.spend(terminal, facade -> facade.with(saved).strategy(game.game(terminal), position));
        terminal.out().print(StrategyDot.of(strategy));
        if (!strategy.isWhole()) {
            terminal.tell("the strategy is too large to draw whole; dashed positions have moves left out");
        }
        return ExitStatus.DONE;
    }
}
