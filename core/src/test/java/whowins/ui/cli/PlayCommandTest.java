package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Play on piped input. */
class PlayCommandTest {
    @TempDir
    Path folder;

    private String file(String rules) throws IOException {
        return Files.writeString(folder.resolve("test.game"), rules).toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n3\n", "take 1\ntake 3", "\uFEFF take   1 \r\n\r\n3\r\n"})
    void aMoveIsItsNumberOrItsText(String input) {
        Run run = Run.withInput(input, "play", "take-three", "5");
        assertThat(run.out())
                .contains("You play take 1.\nwhowins plays take 1.\n")
                .endsWith("You win.\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1\n", "quit\n1\n1\n"})
    void theEndOfInputEndsItCleanly(String input) {
        Run run = Run.withInput(input, "play", "take-three", "9");
        assertThat(run.out()).endsWith("The game is left unfinished.\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void theEndNamesTheMoveThatLost() {
        assertThat(Run.withInput("1\n1\n1\n", "play", "take-three", "9").out())
                .endsWith("whowins wins.\nYou lost the game at move 3, take 1; take 3 would have won.\n");
        assertThat(Run.withInput("1\n", "play", "take-three", "5", "--as", "second")
                        .out())
                .endsWith("whowins wins.\nThe game was lost from the start.\n");
    }

    @Test
    void undoTakesBackAMoveAndItsReply() {
        Run run = Run.withInput("undo\n2\nundo\nhint\n", "play", "take-three", "9");
        assertThat(run.err()).contains("no move to undo");
        assertThat(run.out()).contains("> undo\n\nPosition: first to move: n = 9\n", "You win with take 1.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "4", "take 4", "99999999999999999999", "\u001b[2J"})
    void aWrongMoveIsAskedAgain(String wrong) {
        Run run = Run.withInput(wrong + "\n3\n", "play", "take-three", "3");
        assertThat(run.err()).contains("is no legal move", "a number from 1 to 3");
        assertThat(run.out() + run.err()).doesNotContain("\u001b");
        assertThat(run.out()).endsWith("You win.\n");
    }

    @Test
    void aSideGoesByItsName() {
        assertThat(Run.of("play", "game31", "--as", "b").out())
                .startsWith("You are B")
                .contains("whowins plays");
        assertThat(Run.of("play", "game31", "3").out()).startsWith("You are B").doesNotContain("whowins plays");
        assertThat(Run.of("play", "game31", "--as", "C").err()).contains("first, second, A, B");
    }

    @Test
    void aNumberNeverMeansTwoMoves() throws IOException {
        String heap = file("given n: 0..9\nmove for k in [3, 1] if k <= n: n -= k\n");
        assertThat(Run.withInput("1\n", "play", heap, "4").out()).contains("  3  1\n", "You play 1.");
        String two = file("given a: 0..9, b: 0..9\nmove for k in 1..a: a -= k\nmove for k in 1..b: b -= k\n");
        assertThat(Run.withInput("2\n", "play", two, "1", "2").out()).contains("You play 2.");
        for (String move : new String[] {"#2", "1 (to a = 1, b = 1)"}) {
            assertThat(Run.withInput(move, "play", two, "1", "2").out()).contains("You play 1 (to a = 1, b = 1).");
        }
    }

    @Test
    void aMoveBeyondTheListIsMadeByItsText() throws IOException {
        String game = file("given n: 0..1e9\nmove take for k in 1..n: n = 0\n");
        assertThat(Run.withInput("take 20000\n", "play", game, "20000").out()).contains("... and more", "You win.");
    }

    @Test
    void aScoredGameCountsThePoints() {
        assertThat(Run.withInput("hint\n1\n1\n", "play", "row-ends", "4", "1", "5", "23", "7")
                        .out())
                .contains("You win by 12", "Points: you 1, whowins ");
    }
}
