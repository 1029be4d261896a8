package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands on rules with a header, limits on the whole input, or several right outputs. */
class WholeInputTest {
    private static final String TAKE = " / move take for j in 1..min(n, k): n -= j";
    private static final String ANY_TAKE =
            "cases eof / given n: 1..30 / move take for k in [1, 3, 4] if k <= n: n -= k / print any of ";

    @TempDir
    Path folder;

    private String game(String rules) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "rules", ".game"), rules.replace(" / ", "\n") + "\n")
                .toString();
    }

    private static Run stress(String game, Path saved, String awk) {
        return Run.of(
                "stress", game, "--seconds", "2", "--time-limit", "60", "--save", saved.toString(), "--", "awk", awk);
    }

    /** The test data is valid, has the answers of {@code judge}, and reaches the limits that its last column names. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            header k: 1..9 / cases count: 3..25 / given n: 1..500 / overall n <= 700; 2; 25; 700
            header t: 2..40, k: 1..9 / cases t / given n: 1..99 / print case, t, winner; 1; 40; 0
            header t: 1..6, k: 1..9 / cases t / given n: 1..60 / require n * t <= 60; 1; 6; 0
            header t: 1..20, k: 1..9 / cases t / given n: 2..t; 1; 20; 0
            header k: 1..9 / cases eof / given n: 1..50 / overall n <= 1234; 1; 0; 1234
            """)
    void writesValidTestsThatReachTheLimits(String rules, int openingLines, int count, int sum) throws IOException {
        String game = game(rules + TAKE);
        Run run = Run.of(
                "tests",
                game,
                "--out",
                folder.resolve("out").toString(),
                "--files",
                "6",
                "--max-positions",
                "5000",
                "--kill",
                "winner == first");
        assertThat(run.status()).as(run.err()).isZero();
        List<List<Integer>> inputs = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            for (Path input :
                    files.filter(path -> path.toString().endsWith(".in")).toList()) {
                assertThat(Run.of("validate", game, input.toString()).status()).isEqualTo(42);
                assertThat(Run.withInput(Files.readString(input), "judge", game).out())
                        .isEqualTo(Files.readString(Path.of(input.toString().replaceAll("in$", "ans"))));
                inputs.add(Files.readAllLines(input).stream()
                        .skip(openingLines)
                        .map(Integer::valueOf)
                        .toList());
            }
        }
        assertThat(inputs).hasSizeGreaterThan(6);
        assertThat(inputs)
                .anyMatch(cases -> (count == 0 || cases.size() == count)
                        && (sum == 0 || cases.stream().mapToInt(n -> n).sum() == sum));
    }

    @Test
    void givesAProgramOnlyValidInputs() throws IOException {
        String game =
                game("header t: 3..7, k: 1..9 / cases t / given n: 1..500 / overall n <= 300 / print t, winner" + TAKE);
        String strict = """
                NR == 1 { t = $1; k = $2; next }
                { sum += $1; print t, ($1 % (k + 1) ? "first" : "second") }
                END { exit NR != t + 1 || t < 3 || t > 7 || sum > 300 }
                """;
        Path saved = folder.resolve("wrong.in");
        Run run = stress(game, saved, strict);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        assertThat(stress(game, saved, strict.replace("$1 % (k + 1)", "($1 % (k + 1) || k > 1)"))
                        .out())
                .contains("filled up");
        assertThat(saved).hasContent("3 2\n3\n1\n1\n");
    }

    @Test
    void showsACounterexampleAsAValidInput() throws IOException {
        String game = game("header k: 2..9 / cases count: 2..5 / given n: 1..9 / overall n <= 9" + TAKE);
        assertThat(Run.of("check", game, "--claim", "n < 8", "--json").out())
                .contains("\"input\":\"2\\n2\\n8\\n1\\n\"");
        assertThat(Run.of("check", game, "--claim", "n < 9").out()).startsWith("Proved");
    }

    @Test
    void provesNothingThatDependsOnTheCount() throws IOException {
        String rules = "header t: 1..5, k: 1..2 / cases t / given n: 1..3" + TAKE;
        assertThat(Run.of("check", game(rules), "--claim", "n < 9").out())
                .startsWith("Proved")
                .contains("(6)");
        assertThat(Run.of("check", game(rules), "--claim", "t == 1").out()).startsWith("No counterexample");
        assertThat(Run.of("check", game(rules + " / print t"), "--against", game(rules + " / print 1"))
                        .out())
                .startsWith("The games differ");
    }

    @Test
    void searchesTheCountWhereACaseDependsOnIt() throws IOException {
        String game = game("header t: 1..20, k: 2..2 / cases t / given n: 2..t" + TAKE);
        assertThat(Run.of("check", game, "--claim", "winner == first iff n % 3 != 0")
                        .out())
                .startsWith("Proved")
                .contains("(190)");
        assertThat(Run.of("check", game, "--claim", "winner == first", "--json").out())
                .contains("\"input\":\"3 2\\n3\\n2\\n2\\n\"");
        assertThat(Run.of("solve", game, "k=2", "n=5").err()).contains("as in t=...");
        String shared = game("header t: 1..3, k: 1..1 / cases t / given n: 1..3 / overall n/t <= 1" + TAKE);
        assertThat(Run.of("check", shared, "--claim", "n < 2").out()).startsWith("The claim is false");
    }

    @Test
    void asksForNoCaseAtAllLimitsThatOverallRulesOut() throws IOException {
        String rules = "cases count / given n: 1..4, k: 1..4 / ";
        for (String limit : List.of("overall", "require")) {
            Run run = Run.of(
                    "tests",
                    game(rules + limit + " n * k <= 4" + TAKE),
                    "--out",
                    folder.resolve(limit).toString(),
                    "--files",
                    "12",
                    "--max-positions",
                    "100",
                    "--json");
            assertThat(run.out()).contains("\"belowLimits\":[],\"allLimitsAtOnce\":" + limit.equals("overall"));
        }
    }

    @Test
    void statesAPositionWithoutTheCount() throws IOException {
        String game = game("header t: 1..5, k: 1..9 / cases t / given n: 1..99 / overall n <= 50" + TAKE);
        String solved = Run.of("solve", game, "k=3", "n=8").out();
        assertThat(solved).contains("second");
        assertThat(Run.of("solve", game, "3", "8").out()).isEqualTo(solved);
        assertThat(Run.of("solve", game, "t=4", "k=3", "n=8").out()).isEqualTo(solved);
        assertThat(Run.of("table", game, "k=1..3", "n=1..9").status()).isZero();
        assertThat(Run.of("solve", game, "k=3", "n=51").err()).contains("at most 50");
    }

    @Test
    void acceptsAnyOfTheLines() throws IOException {
        String game = game(ANY_TAKE + "best if winner == first else [-1]");
        String lastMove =
                "{ m = -1; for (k = 1; k <= 4; k++) if (k != 2 && k <= $1 && ($1 - k) % 7 ~ /[02]/) m = k; print m }";
        Path saved = folder.resolve("wrong.in");
        assertThat(stress(game, saved, lastMove).out()).startsWith("No failure").doesNotContain("upper and lower");
        assertThat(stress(game, saved, lastMove.replace("print m", "print m == 3 ? 2 : m"))
                        .out())
                .contains("any of: 1 | 3");
        assertThat(saved).hasContent("3\n");
    }

    @Test
    void comparesChoicesAsSets() throws IOException {
        String game = game(ANY_TAKE + "best + [0]");
        assertThat(Run.of("check", game, "--against", game(ANY_TAKE + "[0, 0] + reverse(best)"))
                        .out())
                .startsWith("Proved");
        assertThat(Run.of("check", game, "--against", game(ANY_TAKE + "(best + [0])[0..0]"))
                        .out())
                .contains("any of: 1 | 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            given n: 1..9, k: 1..9; 2/4 3/5 1/; cases count; cases eof
            given n: 5..9, k: 1..9; 1/5 3/; cases count; cases eof
            given n: 1..9, k: 1..9; 4 3/5 1/; cases eof; cases count
            given n: 5..9, k: 1..9; 4 3/; expected n; cases
            """)
    void tellsWhichCasesLineIsMissing(String rules, String input, String said, String unsaid) throws IOException {
        for (String command : List.of("judge", "validate")) {
            assertThat(Run.withInput(input.replace('/', '\n'), command, game(rules + TAKE))
                            .err())
                    .contains(said)
                    .doesNotContain(unsaid);
        }
    }
}
