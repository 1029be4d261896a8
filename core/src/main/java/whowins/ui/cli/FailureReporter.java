package whowins.ui.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import whowins.BudgetException;
import whowins.MistakeException;
import whowins.base.Mistake;
import whowins.facade.CommandFacade;
import whowins.ui.report.FailureJson;

/** Runs a command, and turns any failure into a message, an exit status, and JSON where the command line asks for that. */
public record FailureReporter(Terminal terminal, List<String> arguments) {
    public int statusOf(Command command) {
        try {
            try {
                return command.run(terminal);
            } finally {
                terminal.flush();
            }
        } catch (StandardOutput.Abandoned unread) {
            return ExitStatus.UNREAD;
        } catch (IOException | UncheckedIOException failure) {
            return report(Mistake.inInput(String.valueOf(failure.getMessage())));
        } catch (RuntimeException | Error failure) {
            return report(failure);
        }
    }

    private int report(Throwable thrown) {
        Throwable failure = CommandFacade.published(thrown);
        if (terminal.isOutdated()
                && failure instanceof BudgetException stop
                && stop.limit() == BudgetException.Limit.CANCELLED) {
            // The run that replaces this one gives the answer.
            return ExitStatus.NO_ANSWER;
        } else if (asksForJson()) {
            terminal.printLine(FailureJson.of(failure, bug -> {}));
            terminal.flush();
        }
        if (failure instanceof MistakeException mistake) {
            terminal.tell(
                    String.valueOf(mistake.getMessage()), mistake.location().isPresent());
            return ExitStatus.MISTAKE;
        } else if (failure instanceof BudgetException) {
            terminal.tell(String.valueOf(failure.getMessage()));
            return ExitStatus.NO_ANSWER;
        }
        terminal.tell("this is a bug in whowins, not in your rules or input. Please report it:");
        failure.printStackTrace(terminal.err());
        terminal.err().flush();
        return ExitStatus.BUG;
    }

    /** From the words themselves, since the failure may be that they do not parse. */
    private boolean asksForJson() {
        String previous = "";
        for (String word :
                arguments.subList(0, arguments.contains("--") ? arguments.indexOf("--") : arguments.size())) {
            if (word.matches("--json(=(?i)true)?|--format=(?i)json")
                    || (previous.equals("--format") && word.equalsIgnoreCase("json"))) {
                return true;
            }
            previous = word;
        }
        return false;
    }
}
