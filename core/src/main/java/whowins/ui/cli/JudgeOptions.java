package whowins.ui.cli;

import java.util.EnumSet;
import java.util.Set;
import picocli.CommandLine.Option;
import whowins.Game;

/** The flags that say how a judge's input is read and answered. */
final class JudgeOptions {
    @Option(names = "--skip-blank-lines", description = "Ignore empty lines, even where one could be a case.")
    boolean skipBlankLines;

    @Option(names = "--infer", description = "Use a formula, possibly unproved, for cases too large to search.")
    boolean infer;

    Set<Game.JudgeOption> chosen() {
        Set<Game.JudgeOption> options = EnumSet.noneOf(Game.JudgeOption.class);
        if (skipBlankLines) {
            options.add(Game.JudgeOption.SKIP_BLANK_LINES);
        }
        if (infer) {
            options.add(Game.JudgeOption.INFER);
        }
        return options;
    }
}
