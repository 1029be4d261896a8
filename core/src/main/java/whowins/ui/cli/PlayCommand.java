package whowins.ui.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.Game;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.facade.CommandFacade;
import whowins.ui.report.PlayerNames;

@CommandLine.Command(
        description = "Play against a perfect opponent.",
        footer = {
            "",
            "At the prompt, type a move or its number; or hint, undo, moves or quit.",
            "--timeout holds for each move of the opponent, and not for your own time.",
            "",
            "Examples:",
            "  whowins play game31",
            "  whowins play wythoff a=9 b=14 --as second"
        })
final class PlayCommand implements Command {
    @Mixin
    GameOptions game;

    @Parameters(
            index = "1..*",
            paramLabel = "POSITION",
            description =
                    "Where to start: its tokens as the judge gives them, or NAME=VALUE for each value of the input.")
    List<String> position = new ArrayList<>();

    @Option(
            names = "--as",
            paramLabel = "SIDE",
            description = "first, second, or a player's name (default: the player to move).")
    @Nullable
    String side;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of what chance draws, and of the opponent's random choices.")
    long seed = ThreadLocalRandom.current().nextLong();

    @Mixin
    TableOption table;

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) {
        terminal.stopWhenUnread();
        try (ProgressLine progress = new ProgressLine(terminal)) {
            CommandFacade facade = budget.facade(terminal, progress).with(table.open(terminal, game.outputs(terminal)));
            Game rules = game.game(terminal);
            facade.play(rules, position, side == null ? null : sideNamed(side, rules), seed, (match, nextStep) -> {
                try (Prompt prompt = Prompt.open(terminal)) {
                    new MatchDialogue(terminal, prompt, progress, nextStep, match).run();
                } catch (IOException e) {
                    throw new UncheckedIOException(e.getMessage(), e);
                }
            });
        }
        return ExitStatus.DONE;
    }

    private static int sideNamed(String name, Game game) {
        List<String> players = CommandFacade.players(game);
        List<String> names = List.of("first", "second", PlayerNames.of(0, players), PlayerNames.of(1, players));
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equalsIgnoreCase(name)) {
                return i % 2;
            }
        }
        throw Mistake.inInput("--as expects one of "
                + String.join(", ", names.stream().distinct().toList()) + ", but found `" + Phrases.printable(name)
                + "`");
    }
}
