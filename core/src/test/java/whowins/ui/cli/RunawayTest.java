package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunawayTest {
    @TempDir
    Path folder;

    private Run stopped(String rules, String command, String position) throws IOException {
        Path game = Files.writeString(folder.resolve("a.game"), "given n: 0..1e9\n" + rules.replace(" / ", "\n"));
        Run run = Run.withInput("5", command, game.toString(), position, "--max-positions", "100");
        assertThat(run.status()).as(run.err()).isEqualTo(3);
        return run;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move for k in 1..3: n -= k                              | solve | 5      | n = -995
            move for k in 1..3: n -= k                              | judge | -      | n = -995
            move for k in 1..3: n -= k                              | table | n=5..6 | n = -995
            move for k in 2..3: n -= k / end if n == 0: other wins  | solve | 4      | n = -2996
            var a = [n, 1] / move for i in 0..1: a[i] -= 1          | solve | 5      | a = [-995, 1]
            parts x in [n, 2] / move: x -= 1                        | solve | 5      | parts -995, 2
            move for k in 1..3: n += k                              | solve | 5      | n = 1005
            """)
    void aNumberThatFallsForEverIsShown(String rules, String command, String position, String reached)
            throws IOException {
        assertThat(stopped(rules, command, position).err()).contains("Play may never end", reached);
    }

    @Test
    void soIsOneThatCanJumpOverAFarEnd() throws IOException {
        assertThat(stopped("move for k in [1, 3, 4]: n -= k / end if n == 0: other wins", "solve", "1000000000")
                        .err())
                .contains("Play may never end: `n` can fall without limit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            var sign = 1 / move if n > 0 and sign != 0: n -= 1; sign = -sign
            var debt = -7 / move if n > debt + 7: n -= 1; debt = min(debt, n)
            """)
    void aGameThatIsOnlyLongIsNotBlamed(String rules) throws IOException {
        assertThat(stopped(rules, "solve", "1000000").err()).doesNotContain("never end");
    }

    private Run run(String rules, String command, String words, String input) throws IOException {
        Path game = Files.writeString(folder.resolve("a.game"), "given n: 0..1e18\n" + rules.replace(" / ", "\n"));
        List<String> arguments = new ArrayList<>(List.of(command, game.toString(), "--max-positions", "4000000"));
        arguments.addAll(List.of(words.split(" ", -1)));
        return Run.withInput(input, arguments.toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move take for k in [1, 3, 4]: n -= k                                           | solve | 10
            move take for k in [1, 3, 4]: n -= k                                           | solve | 1000000000000000000
            move take for k in [1, 3, 4]: n -= k                                           | judge | -
            move take for k in [1, 3, 4]: n -= k                                           | table | n=0..20
            move take for k in [1, 3, 4]: n -= k                                           | play  | 10 --as second
            move take for k in [1, 3, 4]: n -= k                                           | check | --claim winner==first
            move take for k in [1, 3, 4]: n -= k / print grundy                            | judge | -
            move take for k in [1, 3, 4]: n -= k / end if n == 0: other wins               | solve | 5000
            move take for k in [1, 3, 4]: n -= k; gain k * n                               | solve | 10
            move take for k in 0..3: n -= k                                                | solve | 10
            move for k in [1, 3, 4] if k <= n: n += k                                      | solve | 10
            move for k in 1..n: n += k                                                     | solve | 10
            move if n != 0: n -= 2                                                         | solve | 11
            move if n % 5 == 0: n -= 2 / move if n % 5 != 0: n -= 1                        | solve | 11
            var k = 1 / move: n -= k; k += 1                                               | solve | 10
            var m = 3 / move if n > 0: n -= 1 / move: m -= 1                               | solve | 1000000000
            var a = [n, 7, 7] / move for i in indices(a) for k in [1, 2]: a[i] -= k        | solve | 10
            var a = [n] * 500 / move for i in indices(a): a[i] -= 1                        | solve | 10
            var a = bag([n, 7]) / move for i in indices(a): a[i] -= 2 / end if a == bag([0, 0]): draw | solve | 10
            parts x in [n, 2] / move for k in [1, 3, 4]: x -= k                            | solve | 1000000000
            parts x in [n, 2] / move for k in [1, 3, 4]: x -= k / stuck: me wins           | solve | 10
            parts x in [n] / move for k in 1..2 for j in 0..3: split [j, x - k - j]        | solve | 10
            move for k in [1, 3, 4] if (n - k) % 7 != 0: n -= k                            | solve | 10
            move for k in [1, 3, 4] if n & 1 == 0 or k > 1: n -= k; gain n * n             | solve | 10
            move if n > 5: n -= 5 / move: n -= 1                                           | solve | 1000000000000000000
            move if n != 0: n -= 2                                                         | solve | 1000000000001
            move for k in 1..2: n -= 2 * k / end if n == 0: other wins                     | solve | 100001
            var a = [n, 7] / move for i in 0..1: a[i] -= 2 / end if max(a) == 0: other wins | solve | 10
            var over = false / move if not over: over = true / move if not over: n -= 1 / stuck: me wins | solve | 10
            move for k in 1..1e6: n -= k                                                   | solve | 10
            both for a in 1..2 for b in 1..2: n -= a + b; gain a, b                        | solve | 10
            """)
    void aSearchThatIsLostStopsByItself(String rules, String command, String words) throws IOException {
        Run run = run(rules, command, words, "5");
        assertThat(run.status()).as(run.err()).isEqualTo(3);
        assertThat(run.err()).contains("goes on and on", "Play may never end", "a.game:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move if n > -300000: n -= 1                                          | 1      | first
            move: n += 1 / end if n == 300000: other wins                        | 2      | second
            move for k in 1..2: n += k / end if n >= 300000: other wins          | 3      | second
            move for k in 1..2: n -= k / end if n == 0: other wins               | 300000 | second
            move: n += 1 / end if n % 300007 == 0: other wins                    | 2      | first
            move: n += 1 / end if n * n == 9e10: other wins                      | 1      | first
            move: n += 1 / end if n in [300000, -1]: other wins                  | 1      | first
            move: n += 1 / end if [n, 0] == [300000, 0]: other wins              | 1      | first
            move for k in 1..min(1, 300000 - n): n += k                          | 1      | first
            move: n = min(n + 1, 300000)                                         | 1      | draw
            move: n = (n + 1) % 300000                                           | 1      | draw
            var y = 0 / move: n += 1; y += 2 * n - 1 / end if y == 3e5 * n and n > 0: other wins | 0 | second
            move: n += 1 / end if prime(n) and prime(n + 2) and prime(n + 6) and prime(n + 8) and prime(n + 12): other wins | 170000 | first
            move: n += 1 / end if max(0, 9 - abs(n - 300000)) > 0: other wins    | 1      | first
            move for k in 1..min(1, abs(300000 - n)): n += k                     | 1      | first
            move: n += 1 / end if (n % 300001)/300000 == 1: other wins        | 1      | first
            move: n += 1 / end if popcount(n)/18 == 1: other wins             | 2      | first
            move: n += 1 / end if count(digits(n), 9)/5 == 1: other wins      | 2      | first
            move: n += 1 / end if [false, true, false][min(2, n/300000)]: other wins | 1 | first
            def hit(x) = 1 if x == 300000 else 0 / move: n += 1 / end if hit(n) == 1: other wins | 1 | first
            move for k in 1..len(n..299999) + len(400000..n) if k == 1: n += k   | 299000 | second
            var a = bag([n, 300000]) / move if a[1] < 300009: a[0] += 1          | 2      | first
            var s = 0 / move if s == 1 or n > 0: n -= 1 / move if n % 2 == 1: s = 1; n -= 1 | 300001 | first
            var t = 0 / move if n > 0: n -= 1; t -= 7                            | 300001 | first
            move for k in 2..9: n *= k / end if n >= 1e17: other wins            | 1      | first
            """)
    void playThatLeavesItsBoundsAndEndsIsAnswered(String rules, String input, String winner) throws IOException {
        assertThat(run(rules, "judge", "-", input)).isEqualTo(new Run(0, winner + "\n", ""));
    }
}
