package whowins.ui.cli;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import whowins.Formula;
import whowins.Game;
import whowins.ui.report.FormulaReport;

@CommandLine.Command(
        description = "Find the formula behind the answers, and say how far it can be trusted.",
        footer = {"", "Example:", "  whowins pattern subtract-divisor"})
final class PatternCommand implements Command {
    @Mixin
    GameOptions game;

    @Mixin
    SeedOption seed;

    @Mixin
    JsonOption json;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        Game rules = game.game(terminal);
        Formula formula = budget.spend(terminal, facade -> facade.pattern(rules, seed.value));
        json.print(
                terminal, out -> FormulaReport.write(out, formula), () -> terminal.show(FormulaReport.text(formula)));
        return formula.claim().isPresent() ? ExitStatus.DONE : ExitStatus.NO_ANSWER;
    }
}
