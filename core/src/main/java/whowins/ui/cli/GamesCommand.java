package whowins.ui.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whowins.Game;
import whowins.facade.UserInput;
import whowins.facade.UserInput.BundledGame;
import whowins.ui.report.TextColumns;

@CommandLine.Command(
        description = "List the bundled games, or print one's rules.",
        footer = {"", "Example:", "  whowins games wythoff > mine.game"})
final class GamesCommand implements Command {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The game whose rules to print.")
    @Nullable
    String name;

    @Mixin
    JsonOption json;

    @Override
    public int run(Terminal terminal) {
        if (name != null) {
            BundledGame game = UserInput.bundled(name);
            json.print(
                    terminal,
                    out -> out.put("name", game.name()).put("rules", game.rules()),
                    () -> terminal.out().print(game.rules()));
            return ExitStatus.DONE;
        }
        List<BundledGame> games =
                Game.bundledNames().stream().map(UserInput::bundled).toList();
        String text = TextColumns.of(
                games.stream().map(game -> List.of(game.name(), game.summary())).toList());
        json.print(
                terminal,
                out -> out.objects(
                        "games", games, game -> out.put("name", game.name()).put("summary", game.summary())),
                () -> terminal.out().print(text));
        return ExitStatus.DONE;
    }
}
