package whowins.ui.cli;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.Formula;
import whowins.Game;
import whowins.ui.report.FormulaReport;
import whowins.ui.report.JsonWriter;

@CommandLine.Command(
        description = "Find the formula behind the answers, and say how far it can be trusted.",
        footer = {"", "Example:", "  whowins pattern subtract-divisor"})
final class PatternCommand implements Command {
    @Mixin
    GameOptions game;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the random cases (default: 1).")
    long seed = 1;

    @Option(names = "--json", description = "Write one JSON object.")
    boolean json;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        Game rules = game.game(terminal);
        Formula formula = budget.spend(terminal, allowed -> rules.pattern(seed, allowed));
        if (json) {
            terminal.out().print(JsonWriter.object(out -> FormulaReport.write(out, formula)) + "\n");
        } else {
            terminal.show(FormulaReport.text(formula));
        }
        return formula.claim().isPresent() ? ExitStatus.DONE : ExitStatus.NO_ANSWER;
    }
}
