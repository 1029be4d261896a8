package whowins.ui.cli;

import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import whowins.Game;
import whowins.SourceFile;
import whowins.base.AtomicFile.Content;
import whowins.ui.report.FormulaReport;

@CommandLine.Command(
        description = "Write one source file that reads a judge's input and prints what `judge` prints.",
        footer = {
            "",
            "Examples:",
            "  whowins export game31 --lang cpp --out main.cpp",
            "  whowins export nim --lang java --infer"
        })
final class ExportCommand implements Command {
    @Mixin
    GameOptions game;

    @Option(names = "--lang", required = true, paramLabel = "cpp|java", description = "The language: C++17 or Java 8.")
    SourceFile.Language language = SourceFile.Language.CPP;

    @Option(names = "--out", paramLabel = "FILE", description = "Where to write it (default: standard output).")
    Path out = OutputFile.DASH;

    @Mixin
    JudgeOptions options;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        Game rules = game.game(terminal);
        OutputFile file = Objects.requireNonNull(game.outputs(terminal).open("--out", out));
        SourceFile source = budget.spend(terminal, facade -> facade.export(rules, language, options.chosen()));
        file.write(Content.of(source.text()));
        if (source.formula().isPresent()) {
            terminal.err().println(FormulaReport.note(source.formula().get()));
        } else if (options.infer) {
            terminal.tell("note: no formula was found that can be trusted, so the program is " + source.method());
        } else if (source.mayBeTooSlow()) {
            terminal.tell(
                    "note: the program is exact, but the largest cases may be beyond search; --infer looks for a formula");
        }
        return ExitStatus.DONE;
    }
}
