package whowins.ui.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Phrases;
import whowins.tools.play.Match;
import whowins.ui.report.MatchText;
import whowins.ui.report.MoveMenu;

/** Plays a match at a prompt. The time limit holds for each step by itself, since a person thinks between the steps. */
final class MatchDialogue {
    private static final int MOVES_SHOWN = 48;
    private static final List<String> COMMANDS = List.of("hint", "undo", "moves", "quit");

    private final Terminal terminal;
    private final Prompt prompt;
    private final ProgressLine progress;
    private final Runnable nextStep;
    private final Match match;
    private final MatchText text;
    private boolean hasWarned;

    MatchDialogue(Terminal terminal, Prompt prompt, ProgressLine progress, Runnable nextStep, Match match) {
        this.terminal = terminal;
        this.prompt = prompt;
        this.progress = progress;
        this.nextStep = nextStep;
        this.match = match;
        text = new MatchText(match);
    }

    void run() throws IOException {
        say(text::opening);
        if (step(match::isOpponentsTurn)) {
            say(text::position);
        }
        while (!step(match::isOver)) {
            if (match.mover() != match.player()) {
                say(() -> text.turn(match.reply()));
            } else if (!playersTurn()) {
                say(() -> "The game is left unfinished.\n");
                return;
            }
        }
        say(text::result);
        say(text::lesson);
    }

    /** Asks until the position changes; false when the player leaves. */
    private boolean playersTurn() throws IOException {
        List<String> moves = step(match::moves);
        MoveMenu menu = new MoveMenu(moves);
        say(() -> text.position() + menu.text(MOVES_SHOWN));
        List<String> suggestions =
                Stream.concat(moves.stream(), COMMANDS.stream()).toList();
        for (String line = prompt.ask(suggestions); line != null; line = prompt.ask(suggestions)) {
            switch (line.toLowerCase(Locale.ROOT)) {
                case "" -> {}
                case "quit", "exit" -> {
                    return false;
                }
                case "help", "?" -> say(text::opening);
                case "hint" -> say(() -> text.hint(match.hint()));
                case "moves" -> say(() -> menu.text(Match.MOST_MOVES));
                case "undo" -> {
                    if (match.undo()) {
                        return true;
                    }
                    terminal.tell("you have made no move to undo");
                }
                default -> {
                    if (move(line, menu)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean move(String line, MoveMenu menu) {
        int index = menu.indexOf(line);
        Match.Turn turn = step(() -> index >= 0 ? match.move(index) : match.move(line));
        if (turn == null) {
            terminal.tell("`" + Phrases.printable(line) + "` is no legal move; expected " + menu.expected()
                    + ", hint, undo, moves or quit");
            return false;
        }
        say(() -> text.turn(turn));
        return true;
    }

    private void say(Supplier<String> words) {
        terminal.show(step(words));
        terminal.out().flush();
        String warning = hasWarned ? null : text.warning();
        if (warning != null) {
            hasWarned = true;
            terminal.tell(warning);
        }
    }

    private <T extends @Nullable Object> T step(Supplier<T> work) {
        progress.restart();
        nextStep.run();
        try (progress) {
            return work.get();
        }
    }
}
