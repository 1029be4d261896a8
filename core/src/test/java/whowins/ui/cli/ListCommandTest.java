package whowins.ui.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListCommandTest {
    private static final double PHI = (1 + Math.sqrt(5)) / 2;

    @TempDir
    Path folder;

    private static Run list(String arguments) {
        return Run.of(("list " + arguments).split(" "));
    }

    private static List<String> lines(String arguments) {
        Run run = list(arguments);
        assertThat(run.status()).as(run.err()).isEqualTo(ExitStatus.DONE);
        return run.out().lines().toList();
    }

    private String file(String rules) throws IOException {
        return Files.writeString(folder.resolve("test.game"), rules).toString();
    }

    private static List<String> wythoffPairs(int count) {
        return IntStream.range(0, count)
                .mapToObj(k -> (int) (k * PHI) + " " + ((int) (k * PHI) + k))
                .toList();
    }

    /** Were each case to keep positions of its own, they would far pass the limit. */
    @Test
    void wythoffsPairsAreTheBeattySequencesAndShareOneTable() {
        assertThat(lines("wythoff a=0.. b=a..2*a+1 --first 100 --max-positions 100000"))
                .isEqualTo(wythoffPairs(100));
    }

    @Test
    void takingSquaresGivesA030193() {
        int[] terms = {2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95};

        assertThat(lines("take-squares n=1.. --first 20 --format bfile"))
                .isEqualTo(IntStream.range(0, 20)
                        .mapToObj(i -> (i + 1) + " " + terms[i])
                        .toList());
    }

    @Test
    void threeRowChompAgreesWithANaiveSearch() {
        List<String> losing = new ArrayList<>();
        for (int a = 1; a <= 20; a++) {
            for (int b = 0; b <= a; b++) {
                for (int c = 0; c <= b; c++) {
                    boolean wins = false;
                    for (int k = 0; k < a; k++) {
                        wins |= losing.contains(k + " " + Math.min(b, k) + " " + Math.min(c, k))
                                || losing.contains(a + " " + Math.min(b, k) + " " + Math.min(c, k))
                                || losing.contains(a + " " + b + " " + Math.min(c, k));
                    }
                    if (!wins) {
                        losing.add(a + " " + b + " " + c);
                    }
                }
            }
        }

        Run run = Run.of("list", "chomp", "a=1..20", "b=0..a", "c=0..b", "rows=[r for r in [a, b, c] if r > 0]");

        assertThat(run.out().lines()).isEqualTo(losing).contains("5 5 3");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void openRangesComeByAntidiagonalsAndEndAtTheirBounds() throws IOException {
        String game = file("given a: 0..2, b: 0..a + 1\nmove if a > 0: a -= 1\n");

        assertThat(lines(game + " a=0.. b=0.. --where true"))
                .containsExactly("0 0", "0 1", "1 0", "1 1", "2 0", "1 2", "2 1", "2 2", "2 3");
        assertThat(lines("wythoff a=1..2 b=5.. --where true --first 4")).containsExactly("1 5", "2 5", "1 6", "2 6");
    }

    @Test
    void threeOpenRangesReachEachCombinationOnceInOrderOfItsSum() {
        List<String> expected = new ArrayList<>();
        for (int sum = 0; sum <= 6; sum++) {
            for (int a = 0; a <= sum; a++) {
                for (int b = 0; a + b <= sum; b++) {
                    expected.add(a + " " + (a + b) + " " + (sum - a - b));
                }
            }
        }

        assertThat(lines("wythoff a=0.. b=a.. c=0.. --where c>=0 --first " + expected.size()))
                .isEqualTo(expected);
    }

    @Test
    void anOpenRangeEndsWhereALaterOneStaysEmpty() {
        assertThat(lines("wythoff a=0.. b=a..20")).isEqualTo(wythoffPairs(9));
        assertThat(lines("wythoff a=0.. b=4..a --first 1")).containsExactly("7 4");
        assertThat(lines("wythoff a=0.. b=a%3..0 --where true --first 2")).containsExactly("0 0", "3 0");
    }

    @Test
    void theLargestIntEndsARange() {
        assertThat(lines("wythoff i=9223372036854775806.. j=i..9223372036854775807 a=j-i b=0 --where true"))
                .hasSize(3);
    }

    @Test
    void casesOutsideTheBoundsAreLeftOutAloud() throws IOException {
        Run run = list(file("given n: 1..5\nrequire n != 2\nmove if n > 0: n -= 1\n") + " n=-9e18..9e18");

        assertThat(run.out()).isEqualTo("4\n");
        assertThat(run.err()).contains("note:", "at n=6, expected n, an integer from 1 to 5");
        assertThat(run.status()).isEqualTo(ExitStatus.DONE);
    }

    @Test
    void aFixedUpperBoundIsNotedWhateverTheLowerOneReads() throws IOException {
        String game = file("given a: 0..4, b: a..4\nmove if a > 0: a -= 1\n");

        assertThat(list(game + " a=0.. b=a..").err()).contains("note:");
        assertThat(list(game + " a=0..1 b=a..").err()).contains("note:", "b=5");
    }

    @Test
    void aGameWithoutCasesIsNotOneWithoutLosses() throws IOException {
        for (String givens : List.of("given n: 5..1", "given n: 1..5\nrequire n * n == 3")) {
            Run run = list(file(givens + "\nmove if n > 0: n -= 1\n"));

            assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
            assertThat(run.err()).containsAnyOf("allow no case", "no combination is a valid case");
        }
    }

    @Test
    void messagesNameTheGivens() {
        assertThat(list("wythoff a=1..2 b=2 --show a>0 --format bfile").err()).contains("`true` at a=1");
        assertThat(list("wythoff a=0..3 bb=0..3").err()).contains("The givens are: a, b");
    }

    @Test
    void anOpenRangeThatHasLeftTheValidCasesIsGivenUp() throws IOException {
        Run run = list(file("given n: 0..5\nmove if n > 0: n -= 1\n") + " i=0.. n=2*i");

        assertThat(run.out()).isEqualTo("0\n1\n2\n");
        assertThat(run.err()).contains("no valid case", "expected n, an integer from 0 to 5");
        assertThat(run.status()).isEqualTo(ExitStatus.NO_ANSWER);
    }

    @Test
    void withoutRangesTheGamesOwnCasesComeBySize() throws IOException {
        String game = file(
                "const top = 2\nheader t: 1..9\ncases t\ngiven xs: list(1..2) of 1..top\nparts x in xs\nmove for k in 1..x: x -= k\n");

        assertThat(lines("chomp --first 3")).containsExactly("[1]", "[2, 1]", "[3, 2]");
        assertThat(lines(game)).containsExactly("[1, 1]", "[2, 2]");
        assertThat(lines(game + " top=3 --format csv")).containsExactly("xs", "\"[1, 1]\"", "\"[2, 2]\"", "\"[3, 3]\"");
    }

    @Test
    void aRangeOverAConstChangesTheConstsAndBoundsThatFollowFromIt() throws IOException {
        String game =
                file("const k = 1, most = k + 1\ngiven n: 1..2 * most + 2\nmove for j in 1..min(n, most): n -= j\n");

        assertThat(lines(game + " k=1..2 n=1..")).containsExactly("1 3", "2 4", "1 6", "2 8");
        assertThat(lines(game + " n=1..8 k=1..2")).containsExactly("3 1", "4 2", "6 1", "8 2");
        assertThat(lines(game + " k=1..2 n=1..2*most+2 --set most=3*k")).containsExactly("1 4", "1 8", "2 7", "2 14");
    }

    @Test
    void theLoserIsThePlayerToMoveAndADrawIsNoLoss() throws IOException {
        String game = file("given n: 0..9\nstarts second\nmove if n > 0: n -= 1\nend if n == 3: draw\n");

        assertThat(lines(game + " n=0..5")).containsExactly("0", "2");
    }

    @Test
    void aConditionSolvesOnlyWhatItAsks() {
        assertThat(lines("wythoff a=1e9..1e9 b=5..7 --where b!=6 --where b<7 --show a-b --max-positions 1"))
                .containsExactly("1000000000 5 999999995");
    }

    @Test
    void eachFormatHasItsColumns() {
        String call = "wythoff a=2..2 b=2..3 --where true --show grundy --show bestmoves";

        assertThat(list(call).out()).isEqualTo("2\t2\t1\tleft 1, right 1, diagonal 2\n2\t3\t5\tright 2, diagonal 1\n");
        assertThat(list(call + " --first 1 --format csv").out())
                .isEqualTo("a,b,grundy,bestmoves\n2,2,1,\"left 1, right 1, diagonal 2\"\n");
        assertThat(list(call + " --show a --first 1 --json").out())
                .isEqualTo("{\"a\":2,\"b\":2,\"grundy\":1,\"bestmoves\":\"left 1, right 1, diagonal 2\"}\n");
        assertThat(list(call + " --first 0 --format csv").out()).isEqualTo("a,b,grundy,bestmoves\n");
        assertThat(lines("wythoff a=0.. b=a..2*a --show b --first 3 --format bfile --offset 0"))
                .containsExactly("0 0", "1 2", "2 5");
    }

    @Test
    void usersTextStaysText() throws IOException {
        String game = file("given w: word(2) of \"=1\"\nvar n = 0\nmove if n > 0: n -= 1\n");

        assertThat(lines(game + " w==1 --show=-1-n --show=w+\"\\n\" --format csv"))
                .containsExactly("w,'-1-n,\"w+\"\"\\n\"\"\"", "'=1,-1,'=1\uFFFD");
        assertThat(lines(game + " w==1 --show=w+\"\\n\"")).containsExactly("=1\t=1\uFFFD");
    }

    @Test
    void aSpentBudgetKeepsWhatWasPrintedAndSaysWhereItStopped() {
        Run run = list("wythoff a=0.. b=a..2*a+1 --max-positions 500");
        List<String> printed = run.out().lines().toList();

        assertThat(printed).hasSizeGreaterThan(3).isEqualTo(wythoffPairs(printed.size()));
        assertThat(run.err()).contains("the limit of positions", "at a=");
        assertThat(run.status()).isEqualTo(ExitStatus.NO_ANSWER);
    }

    @Test
    void eachLineIsWrittenAtOnceAndAnUnreadListEnds() {
        List<String> writes = new ArrayList<>();
        OutputStream twoLines = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                if (writes.size() == 2) {
                    throw new IOException("No space left on device");
                }
                writes.add(new String(bytes, from, length, UTF_8));
            }
        };
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), twoLines, OutputStream.nullOutputStream(), false, false);

        int status = Main.run(terminal, "list", "wythoff", "a=0..", "b=a..2*a+1", "--format", "csv");

        assertThat(writes).containsExactly("a,b\n", "0,0\n");
        assertThat(status).isEqualTo(ExitStatus.MISTAKE);
    }

    @Test
    void aGameWithoutLosersNeedsACondition() throws IOException {
        String game = file("given n: 0..2\nmove if n > 0: n -= 1\nstuck: score \"x\"\n");

        assertThat(list(game).err()).contains("nobody loses", "--where true");
        assertThat(lines(game + " n=1 --where true --show value")).containsExactly("1\tx");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wythoff a=0..b b=0..3                       | `a` uses `b`, which has no value yet
            wythoff a=0..a b=1                          | `a` uses `a`
            wythoff a=b b=a                             | `b` uses `a`
            wythoff a=0..                               | every case needs `b`
            chomp i=1..                                 | `i` is no given or const
            chomp i=1.. --show i                        | Only an integer can range. Build `rows`
            chomp rows=1..                              | Only an integer can range. Build `rows`
            wythoff a=.. b=1                            | a:1:1: expected a value
            wythoff a=3..1 b=0..                        | a=3..1 is empty
            wythoff a=0..3 b=9..a                       | a range is always empty
            wythoff a=2e9.. b=0                         | but found 2000000000
            wythoff a=0..3 b=6/a                        | at a=0
            wythoff a=0.. b=1 --where 1/a>0             | at a=0
            wythoff a=0.. b=1 --where grundy            | --where:1:1: expected a bool
            wythoff a=0.. b=0.. --format bfile          | one --show
            chomp --format bfile                        | would hold `[1]`
            take-three n=1.. --offset 0                 | needs --format bfile
            take-three n=1.. --first -1                 | --first takes a number of cases
            take-three n=1.. --json --format csv        | give one
            game31 target=1..3 --set target=2           | gives `target` twice
            """)
    void aBadCallNamesItsCauseAndPrintsNothing(String arguments, String cause) {
        Run run = list(arguments);

        assertThat(run.err()).contains(cause);
        assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
        assertThat(run.out()).matches(arguments.contains("--json") ? "\\{\"error\".*\n" : "");
    }
}
