package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueenGameTest {
    @Test
    void theOpponentPunishesASlip() throws IOException {
        assertEquals(
                List.of("You win with [left 1, diagonal 3].", "You play down 1.", "I play diagonal 4.", "I win."),
                said("4 5", "hint\ndown 1\n"));
    }

    @Test
    void aPlayerWhoMakesNoSlipWins() throws IOException {
        assertEquals(
                List.of("You play diagonal 3.", "I play left 1.", "You play down 2.", "You win."),
                said("4 5", "diagonal 3\ndown 2\n"));
    }

    @Test
    void anIllegalMoveIsAskedForAgainAndAGameCanBeResumed() throws IOException {
        assertEquals(
                List.of("The legal moves are [left 1].", "To go on later, start from: second to move: x = 1, y = 0"),
                said("second to move: x = 1, y = 0", "left 2\n"));
    }

    /** The output without its greeting and its boards. */
    private static List<String> said(String start, String typed) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        QueenGame.play(start, new BufferedReader(new StringReader(typed)), new PrintStream(out, true, UTF_8));
        return out.toString(UTF_8)
                .lines()
                .skip(1)
                .filter(line -> !line.matches("[.Q ]+"))
                .toList();
    }
}
