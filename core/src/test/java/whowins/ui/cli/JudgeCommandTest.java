package whowins.ui.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeCommandTest {
    @TempDir
    Path folder;

    @Test
    void anEmptyLineIsACaseUnlessSkipped() {
        assertThat(Run.withInput("3566\n\n", "judge", "game31").out()).isEqualTo("3566 A\n A\n");
        assertThat(Run.withInput("3566\n\n", "judge", "game31", "--skip-blank-lines")
                        .out())
                .isEqualTo("3566 A\n");
    }

    @ParameterizedTest
    @CsvSource({"11111, move 5", "666655, move 6"})
    void anIllegalMoveIsPlacedAfterTheEarlierAnswers(String line, String move) {
        Run run = Run.withInput("3566\n" + line + "\n", "judge", "game31");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEqualTo("3566 A\n");
        assertThat(run.err()).contains("stdin:2:1", move, line, "expected one of: lay");
    }

    @Test
    void aFailedRequireQuotesTheCondition() {
        assertThat(Run.withInput("2\n1 2\n", "judge", "chomp").err())
                .contains("stdin:1:1", "rows == reverse(sorted(rows))");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "move m for k in 1..2 if n > 0: n -= k / (n - 3) * 0 + 1 | division by zero | n = 3 | m 1",
                "move m for k in 1..2 if n > 0: n -= [1, 1, 1, 1][n] | index 5 is out of range | n = 5 | m 1",
                "move m: n *= 1000 | overflow | n = 5000000000000000000 | m",
                "move m if n > 0: n -= f(n)\\ndef f(x) = f(x + 1) | runaway recursion | n = 5 | m"
            })
    void anErrorInPlayShowsThePositionAndTheMove(String rules, String cause, String position, String move)
            throws IOException {
        Run run = judge("given n: 0..9\n" + rules.replace("\\n", "\n"), "5");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .contains(
                        "rules.game:",
                        cause,
                        "in the position `either to move: " + position + "`",
                        "during the move " + move)
                .doesNotContain("\tat ");
    }

    @Test
    void anErrorDeepInPackedPlayShowsThePosition() throws IOException {
        Run run = judge("given n: 0..1e6\nmove m if n > 0: n -= 1 + 0 / (n - 7)", "100000");
        assertThat(run.err()).contains("division by zero", "in the position `either to move: n = 7`");
    }

    @Test
    void aGameAMillionMovesDeepIsOrdinary() throws IOException {
        assertThat(judge("given n: 0..1e7\nmove if n > 0:\n  n -= 1\n  gain n % 2\nprint value", "1000000")
                        .out())
                .isEqualTo("500000\n");
    }

    @Test
    void aScoredGameThatRepeatsIsRefusedWithACycle() throws IOException {
        Run run = judge("given n: 0..9\nmove: n = (n + 1) % 3; gain 1", "0");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("can repeat", "n = 0", "n = 1", "n = 2");
    }

    @Test
    void grundyOfAPartisanGameIsRefusedWithTheReason() throws IOException {
        assertThat(judge("given n: 0..9\nmove if me == first and n > 0: n -= 1\nprint grundy", "3")
                        .err())
                .contains("rules.game:3:7", "not impartial");
    }

    @Test
    void aVeryLongGameStopsAtEachLimit() throws IOException {
        String rules = "given n: 0..9\nmove if n < 1e18: n += 1";
        Run positions = judge(rules, "0", "--max-positions", "5000");
        Run time = judge(rules, "0", "--timeout", "0.2");
        assertThat(List.of(positions.status(), time.status())).containsOnly(3);
        assertThat(positions.err()).contains("--max-positions", "after");
        assertThat(time.err()).contains("--timeout", "after");
    }

    @ParameterizedTest
    @CsvSource({
        "print sum(0 for i in 1..1e18)",
        "const c = sum(0 for i in 1..60000 for j in 1..60000 for k in 1..60000)",
        "def f(x) = 0 if x == 0 else f(x - 1) + f(x - 1)\\nprint f(90)"
    })
    void anEndlessExpressionStopsAtTheTimeLimit(String line) throws IOException {
        Run run = judge("given n: 0..9\nmove if n > 0: n -= 1\n" + line.replace("\\n", "\n"), "0", "--timeout", "0.2");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void eachAnswerIsOutBeforeTheNextCaseIsRead() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> seenAtEachRead = new ArrayList<>();
        InputStream lineByLine = new InputStream() {
            @Override
            public int read(byte[] into, int from, int length) {
                seenAtEachRead.add(out.toString(UTF_8));
                System.arraycopy("3566\n".getBytes(UTF_8), 0, into, from, 5);
                return seenAtEachRead.size() > 2 ? -1 : 5;
            }

            @Override
            public int read() {
                throw new UnsupportedOperationException();
            }
        };
        Main.run(new Terminal(lineByLine, out, OutputStream.nullOutputStream(), false, false), "judge", "game31");
        assertThat(seenAtEachRead).startsWith("", "3566 A\n", "3566 A\n3566 A\n");
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream("3566\n".getBytes(UTF_8));
        assertThat(Main.run(new Terminal(in, closed, err, false, false), "judge", "game31"))
                .isZero();
        assertThat(err.size()).isZero();
    }

    private Run judge(String rules, String input, String... flags) throws IOException {
        List<String> call = new ArrayList<>(List.of(
                "judge", Files.writeString(folder.resolve("rules.game"), rules).toString()));
        call.addAll(List.of(flags));
        return Run.withInput(input, call.toArray(String[]::new));
    }
}
