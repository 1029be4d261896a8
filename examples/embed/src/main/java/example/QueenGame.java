package example;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Optional;
import whowins.Budget;
import whowins.Game;
import whowins.GamePosition;
import whowins.GameSolver;
import whowins.LegalMove;
import whowins.Player;
import whowins.WhowinsException;

/** Corner the Queen, which is Wythoff's game on a board, at the console against a perfect opponent. */
public final class QueenGame {
    private static final Game RULES = Game.parse("queen.game", """
            given x: 0..19, y: 0..19
            move left for k in 1..x: x -= k
            move down for k in 1..y: y -= k
            move diagonal for k in 1..min(x, y): x -= k; y -= k
            """);

    private QueenGame() {}

    /** The arguments are where the queen starts, such as {@code 7 5}. */
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
        try {
            play(arguments.length == 0 ? "7 5" : String.join(" ", arguments), in, System.out);
        } catch (WhowinsException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
    }

    static void play(String start, BufferedReader in, PrintStream out) throws IOException {
        GamePosition position = RULES.position(start);
        Player you = position.mover();
        out.println("Whoever moves the queen to the corner wins. Type left 2, down 1, diagonal 3, or hint.");

        // One solver serves the whole game, so only its first question searches.
        try (GameSolver solver = RULES.solver(Budget.unlimited().withTimeout(Duration.ofSeconds(10)))) {
            while (!position.isOver()) {
                Optional<LegalMove> move =
                        position.mover() == you ? ask(position, solver, in, out) : solver.bestMove(position);
                if (move.isEmpty()) {
                    out.println("To go on later, start from: " + position);
                    return;
                }
                out.println((position.mover() == you ? "You play " : "I play ") + move.get() + ".");
                position = position.apply(move.get());
            }
        }
        out.println(position.result().orElseThrow().winner().orElseThrow() == you ? "You win." : "I win.");
    }

    /** Empty at the end of the input. */
    private static Optional<LegalMove> ask(GamePosition position, GameSolver solver, BufferedReader in, PrintStream out)
            throws IOException {
        draw(position, out);
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            Optional<LegalMove> move = position.findMove(line);
            if (move.isPresent()) {
                return move;
            } else if (!line.strip().equals("hint")) {
                out.println("The legal moves are " + position.moves() + ".");
            } else if (solver.winner(position) == position.mover()) {
                out.println("You win with " + solver.bestMoves(position) + ".");
            } else {
                out.println("Every move loses.");
            }
        }
        return Optional.empty();
    }

    private static void draw(GamePosition position, PrintStream out) {
        int x = position.get("x").asInt();
        int y = position.get("y").asInt();
        out.println(". ".repeat(x) + "Q");
        for (int row = 0; row < y; row++) {
            out.println(". ".repeat(x) + ".");
        }
    }
}
