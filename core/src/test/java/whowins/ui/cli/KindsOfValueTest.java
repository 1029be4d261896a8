package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code solve} and {@code play} say of games whose values are no integers, and of boards. */
class KindsOfValueTest {
    /** Second starts, and wins on a face above the one that was called. */
    private static final String CALL = """
            var won = 0
            starts second
            move call for k in [2, 4]: won = 1 if chance(1..6) > k else -1
            end if won != 0: (second if won > 0 else first) wins
            """;

    private static final String LOOP = """
            given n: 0..9
            move stop if n > 0: n = 0
            move wait if n > 1: again
            stuck: score -3
            forever: first wins
            """;

    private static final String WORD = """
            var s = "m"
            move add for c in "az" if len(s) < 3: s += [c]
            stuck: score s
            """;

    @TempDir
    Path folder;

    @Test
    void solveGivesEachMovesOddsAndNoLine() {
        assertThat(solve(CALL).out())
                .contains(
                        "With best play, second is ahead.\nP(win) - P(loss) for first: -1/3",
                        "first 33.33%, second 66.67%",
                        "  call 2  second 66.67%  -1/3  <- best\n  call 4  second 33.33%  1/3\n")
                .doesNotContain("line of best play");
        assertThat(solve(CALL, "--json", "--all").out())
                .startsWith("{\"winner\":\"second\",\"value\":\"-1/3\",\"exact\":true,\"positions\":3,")
                .contains("{\"move\":\"call 4\",\"winner\":\"first\",\"value\":\"1/3\",\"best\":false}", "\"line\":[]");
        assertThat(solve(CALL, "--dot").out())
                .contains("How second gets the best odds", "shape=circle", "\"call 2\"", "\"6 (1 in 6)\"")
                .doesNotContain("call 4");
    }

    @Test
    void onlyACertaintyIsWrittenAsOneHundredPercent() {
        String rules = "var n = 0\nmove: n = chance(1..30000)\nend if n > 0: (first if n > %d else second) wins";
        assertThat(solve(rules.formatted(1)).out()).contains("first over 99.99%, second under 0.01%");
        assertThat(solve(rules.formatted(0)).out()).contains("first 100%, second 0%");
    }

    @Test
    void theLessonOfAGameOfLuckJudgesTheMoveAndNotTheResult() {
        List<String> good = games(CALL, "hint\ncall 2\n");
        assertThat(good)
                .allMatch(game -> game.contains("Play call 2. With best play, your chance to win is 66.67%"))
                .allMatch(game -> game.contains("You win.") == game.matches("(?s).*Chance gives [3-6]\\..*"))
                .anyMatch(game -> game.endsWith("You win.\nYou made no mistake.\n"))
                .anyMatch(game -> game.endsWith("whowins wins.\nYou made no mistake: you were unlucky.\n"));
        assertThat(games(CALL, "call 4\n"))
                .anyMatch(game -> game.contains("You win."))
                .allMatch(game -> game.contains("Your costliest mistake was move 1, call 4. It left your chance to win"
                        + " at 33.33%, where call 2 kept it at 66.67%"));
        assertThat(games(CALL.replace("[2, 4]", "[4]"), "call 4\n"))
                .anyMatch(game -> game.endsWith("the odds were against you from the start.\n"))
                .noneMatch(game -> game.contains("unlucky"));
    }

    @Test
    void movesWithOneTextAreNotToldApartByAnOutcome() {
        String rules = "var n = 0\nmove if n == 0: n = chance(1..2)\nmove if n == 0: n = chance(3..4)\n";
        assertThat(run("", "play", rules).out()).contains("1) move (by move line 1)", "2) move (by move line 2)");
    }

    @Test
    void endlessPlayIsAnInfiniteValue() {
        assertThat(solve(LOOP, "2").out())
                .contains(
                        "With best play: first wins by endless play (infinity).",
                        "stop  second wins by 3\n",
                        "1.  first  wait  first to move: n = 2\n  ... and so on for ever.\n");
        assertThat(solve(LOOP, "2", "--json").out()).contains("\"value\":\"infinity\"", "\"lineEnds\":false");
        assertThat(solve(LOOP, "2", "--dot").out()).contains("How first wins by endless play", "0 -> 0");
        assertThat(run("hint\nstop\n", "play", LOOP, "2").out())
                .contains("You win by endless play with wait.")
                .endsWith("You lost the game at move 1, stop; wait would have won by endless play.\n");
    }

    @Test
    void aDrawCanMakeAValueInfinite() {
        String rules = LOOP.replace("n = 0", "n = chance([0, 2]); again");
        assertThat(solve(rules, "1").out()).contains("Expected margin for first: infinity", "which first wins");
        assertThat(run("hint\n", "play", rules, "1").out()).contains("may never end, and you then win");
    }

    @Test
    void nobodyWinsWhereTheScoreIsAWord() {
        assertThat(solve(WORD).out())
                .contains("With best play: the score is mza.\nNobody wins", "add a  the score is maa\n")
                .doesNotContain("a draw");
        assertThat(solve(WORD, "--json").out()).startsWith("{\"winner\":\"nobody\",\"value\":\"mza\"");
        assertThat(solve(WORD, "--dot").out()).contains("How first holds the score to mza or later");
        assertThat(solve(WORD + "played ['a']").out())
                .contains("a mistake: before it, the score is mza; after it, the score is maa");
        assertThat(run("add a\n", "play", WORD).out())
                .endsWith(
                        "The score is maa.\nYou last gave ground at move 1, add a; add z would have made the score mza.\n")
                .doesNotContain("Points");
        assertThat(run("", "table", "given n: 2..3\n" + WORD.replace("3", "n"), "n=2..3", "--json")
                        .out())
                .contains("\"values\":[\"mz\",\"mza\"]");
        assertThat(run("add z\n", "play", WORD).out()).endsWith("the best that you could get.\n");
        String sized = "given n: 2..3\n" + WORD.replace("3", "n");
        assertThat(run("", "table", sized, "n=2..3").out()).endsWith("3    mza\n");
        assertThat(run("", "tests", sized, "--out", folder.resolve("out").toString())
                        .out())
                .startsWith("Wrote")
                .doesNotContain("Winners");
    }

    @Test
    void aBoardIsDrawnWithEachPosition() {
        String rules = "given n: 0..9\nmove take if n > 0: n -= 1\nshow [\"*\" * n, \"---\"]\n";
        assertThat(solve(rules, "3").out()).startsWith("first to move: n = 3\n\n  ***\n  ---\n\nWith best play");
        assertThat(solve(rules, "3", "--json").out()).contains("\"board\":[\"***\",\"---\"]");
        assertThat(run("take\n", "play", rules, "3").out())
                .contains("n = 3\n\n  ***\n  ---\n", "n = 1\n\n  *\n  ---\n");
    }

    @Test
    void aShowThatFailsIsAMistakeOfTheRules() {
        String rules = "given n: 0..9\nmove take if n > 0: n -= 1\nshow \"x\" * (6 / (n - 2))\n";
        for (Run run : List.of(solve(rules, "2"), run("take\n", "play", rules, "4"))) {
            assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
            assertThat(run.err())
                    .contains("test.game:3:", "division by zero", "in drawing the position `either to move: n = 2`");
        }
    }

    private List<String> games(String rules, String typed) {
        return IntStream.range(0, 12)
                .mapToObj(seed -> run(typed, "play", rules, "--seed", "" + seed).out())
                .toList();
    }

    private Run solve(String rules, String... more) {
        return run("", "solve", rules, more);
    }

    private Run run(String typed, String command, String rules, String... more) {
        try {
            String file = Files.writeString(folder.resolve("test.game"), rules).toString();
            return Run.withInput(
                    typed,
                    Stream.concat(Stream.of(command, file), Stream.of(more)).toArray(String[]::new));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
