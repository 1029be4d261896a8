package whowins.ui.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Session;
import whowins.lang.ir.Rules;
import whowins.tools.play.Match;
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
    private static final List<String> SIDES = List.of("first", "second");

    @Mixin
    GameOptions game;

    @Parameters(
            index = "1..*",
            paramLabel = "POSITION",
            description = "Where to start: its tokens as the judge gives them, or NAME=VALUE for each given.")
    List<String> position = new ArrayList<>();

    @Option(
            names = "--as",
            paramLabel = "SIDE",
            description = "first, second, or a player's name (default: the player to move).")
    @Nullable
    String side;

    @Option(names = "--seed", paramLabel = "N", description = "Make the opponent's draws in a `both` game repeatable.")
    long seed = ThreadLocalRandom.current().nextLong();

    @Mixin
    BudgetOptions budget;

    @Override
    public int run(Terminal terminal) throws IOException {
        terminal.stopWhenUnread();
        PerStepBudget thinking = new PerStepBudget(terminal, budget.budget());
        try (Session session =
                new Session(thinking.about(() -> game.compiled(terminal, thinking.meter())), thinking.meter())) {
            CaseAnalysis analysis = thinking.about(() -> CaseArguments.analyse(session, position));
            int player = side == null
                    ? analysis.position().mover()
                    : sideNamed(side, session.game().rules());
            try (Prompt prompt = Prompt.open(terminal)) {
                new MatchDialogue(terminal, prompt, thinking, new Match(analysis, player, seed)).run();
            }
        }
        return ExitStatus.DONE;
    }

    private static int sideNamed(String name, Rules rules) {
        List<String> names = new ArrayList<>(SIDES);
        names.addAll(List.of(PlayerNames.of(0, rules), PlayerNames.of(1, rules)));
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
