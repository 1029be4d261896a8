package whowins.ui.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whowins.Formula;
import whowins.Game;
import whowins.base.Mistake;
import whowins.facade.TableUse;
import whowins.ui.report.FormulaReport;

@CommandLine.Command(
        description = "Read a judge's input, and write exactly what the rules print.",
        footer = {"", "Example:", "  printf '356656\\n3566\\n' | whowins judge game31"})
final class JudgeCommand implements Command {
    private static final String STANDARD_INPUT = "-";

    @Mixin
    GameOptions game = new GameOptions();

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The input (default: standard input).")
    String file = STANDARD_INPUT;

    @Mixin
    JudgeOptions options = new JudgeOptions();

    @Mixin
    TableOption table = new TableOption();

    @Mixin
    BudgetOptions budget = new BudgetOptions();

    /** The command for a call without flags, or null. Loading picocli would take as long as all the rest. */
    static @Nullable JudgeCommand plain(String... arguments) {
        if (arguments.length < 2 || arguments.length > 3 || !arguments[0].equals("judge")) {
            return null;
        }
        JudgeCommand command = new JudgeCommand();
        command.game.name = arguments[1];
        command.file = arguments.length == 3 ? arguments[2] : STANDARD_INPUT;
        return arguments[1].startsWith("-") || arguments[arguments.length - 1].startsWith("-") ? null : command;
    }

    @Override
    public int run(Terminal terminal) {
        Game rules = game.game(terminal);
        terminal.stopWhenUnread();
        boolean piped = file.equals(STANDARD_INPUT);
        table.refuseWith(options.infer);
        TableUse saved = table.file == null
                ? null
                : table.open(terminal, game.outputs(terminal).reading(piped ? null : Path.of(file), "the input"));
        try (InputStream in = piped ? terminal.in() : Files.newInputStream(Path.of(file));
                ProgressLine progress = new ProgressLine(terminal)) {
            Reader text = new InputStreamReader(in, StandardCharsets.UTF_8);
            Consumer<Formula> inferred = formula -> terminal.err().println(FormulaReport.note(formula));
            budget.facade(terminal, progress)
                    .with(saved)
                    .judge(rules, piped ? "stdin" : file, text, terminal.out(), options.chosen(), inferred);
            return ExitStatus.DONE;
        } catch (IOException e) {
            throw Mistake.ofFile("read", file, e);
        }
    }
}
