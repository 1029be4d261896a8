package whowins.ui.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whowins.Budget;
import whowins.MistakeException;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.facade.CommandFacade;
import whowins.facade.UserInput;
import whowins.tools.edit.LintedRules;
import whowins.ui.report.FailureJson;

@CommandLine.Command(
        description = "Report every mistake in rules files, and solve nothing.",
        footer = {"", "Example:", "  whowins lint *.game"})
final class LintCommand implements Command {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A rules file or a bundled game; - is standard input.")
    List<String> files = new ArrayList<>();

    @Mixin
    JsonOption json;

    @Override
    public int run(Terminal terminal) throws IOException {
        CommandFacade facade = new CommandFacade(Budget.unlimited().withCancellation(terminal::isInterrupted));
        List<MistakeException> all = new ArrayList<>();
        boolean isComplete = true;
        for (String file : files) {
            List<Mistake> mistakes;
            boolean gaveUp = false;
            try {
                LintedRules rules = facade.lint(read(file, terminal));
                mistakes = rules.mistakes();
                gaveUp = !rules.isComplete();
            } catch (Mistake unreadable) {
                mistakes = List.of(unreadable);
            }
            for (Mistake mistake : mistakes) {
                all.add((MistakeException) CommandFacade.published(mistake));
                if (!json.isSet) {
                    terminal.tell(mistake);
                }
            }
            if (gaveUp && !json.isSet) {
                terminal.tell("the check of " + file + " stopped early, so it may have more mistakes");
            }
            isComplete &= !gaveUp;
        }
        if (json.isSet) {
            print(all, isComplete, terminal);
        }
        return all.isEmpty() ? ExitStatus.DONE : ExitStatus.MISTAKE;
    }

    private static Source read(String file, Terminal terminal) throws IOException {
        return file.equals("-")
                ? UserInput.rulesText("stdin", terminal.in())
                : UserInput.rulesText(file, note -> terminal.tell("note: " + note));
    }

    private static void print(List<MistakeException> mistakes, boolean isComplete, Terminal terminal) {
        terminal.printJson(out -> out.objects("mistakes", mistakes, mistake -> FailureJson.write(out, mistake))
                .put("complete", isComplete));
    }
}
