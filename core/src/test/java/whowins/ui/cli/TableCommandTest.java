package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableCommandTest {
    @TempDir
    Path folder;

    private static Run table(String arguments) {
        return Run.of(("table " + arguments).split(" "));
    }

    private static List<String> answers(Run csv) {
        return csv.out()
                .lines()
                .skip(1)
                .map(row -> row.substring(row.lastIndexOf(',') + 1))
                .toList();
    }

    private String file(String rules) throws IOException {
        return Files.writeString(folder.resolve("test.game"), rules).toString();
    }

    @Test
    void aBFileHasNoGapsOrLeadingZeros() {
        assertThat(Run.of("table", "wythoff", "a=-2..1", "b=0", "--show", "a", "--format", "bfile")
                        .out())
                .isEqualTo("0 0\n1 1\n");
        Run gap = Run.of("table", "wythoff", "i=0..2", "a=0 - i % 2", "b=0", "--show", "i", "--format", "bfile");
        Run zero = Run.of("table", "wythoff", "a=0..2", "b=0", "--show", "\"07\"", "--format", "bfile");
        assertThat(gap.err()).contains("no gaps, but i=1 is no valid case");
        assertThat(zero.err()).contains("no leading zero", "`07` at a=0");
        assertThat(gap.out() + zero.out()).isEmpty();
    }

    @Test
    void wythoffsDiagonalIsA047708() {
        Run run = table("wythoff n=0..19 a=n b=n --show grundy --format csv");
        assertThat(run.out()).startsWith("n,grundy\n0,0\n");
        assertThat(answers(run)).hasSize(20).startsWith("0", "2", "1", "6", "7", "8", "3", "5", "4", "16");
    }

    /** Were each cell to keep positions of its own, they would far pass the limit. */
    @Test
    void wythoffsLosingCellsLieOnTheGoldenRaysAndShareOneTable() {
        double phi = (1 + Math.sqrt(5)) / 2;
        List<String> rays = IntStream.rangeClosed(0, 150 * 151 + 150)
                .mapToObj(i -> Math.min(i / 151, i % 151) == (int) (Math.abs(i / 151 - i % 151) * phi) ? "0" : "1")
                .toList();
        assertThat(answers(table("wythoff a=0..150 b=0..150 --format csv --max-positions 50000")))
                .isEqualTo(rays);
    }

    @Test
    void theGridIsAlignedAndStarsTheLosingCells() {
        assertThat(table("wythoff a=4..6 b=9..11 --show grundy").out()).isEqualTo("""
                a\\b   9  10  11
                  4   8  13  12
                  5   7  12  14
                  6  13   0*  2

                Each cell shows grundy; * marks where the mover loses.
                """);
    }

    @Test
    void aCellThatIsNoValidCaseIsEmptyInEveryFormat() throws IOException {
        String game = file("given n: 1..9\nrequire n != 2\nmove if n > 0: n -= 1\n");
        assertThat(Run.of("table", game, "n=0..3", "--show", "grundy").out())
                .startsWith("n  grundy\n0\n1       1\n2\n3       1\n");
        assertThat(Run.of("table", game, "n=0..3", "--format", "csv").out())
                .isEqualTo("n,winner\n0,\n1,first\n2,\n3,first\n");
        assertThat(Run.of("table", game, "n=2..4", "--show", "grundy", "--format", "bfile")
                        .out())
                .isEqualTo("3 1\n4 0\n");
        assertThat(Run.of("table", game, "n=0..3", "--json").out())
                .contains("\"values\":[null,\"first\",null,\"first\"]", "\"losing\":[null,false,null,false]");
    }

    @Test
    void aSecondRangeMayDependOnTheFirst() {
        String call = "wythoff a=0..3 b=a-1..2 --show grundy";

        assertThat(table(call).out()).startsWith("""
      a\\b  -1  0  1  2
        0      0* 1  2
        1      1  2  0*
        2         0* 1
        3            5
      """);
        assertThat(table(call + " --format csv").out())
                .startsWith("a,b,grundy\n0,-1,\n0,0,0\n")
                .endsWith("1,2,0\n2,1,0\n2,2,1\n3,2,5\n");
    }

    @Test
    void aValueMayStandBeforeItsRangeAndARangeMayUseAValue() {
        assertThat(answers(table("wythoff a=n+b b=2 n=0..b --show a --format csv")))
                .containsExactly("2", "3", "4");
    }

    @Test
    void severalExpressionsAreColumnsOrGrids() {
        String call = "wythoff a=1..2 b=2 --show grundy --show a*10";

        assertThat(table(call).out()).startsWith("a  grundy  a*10\n1       0*   10\n2       1    20\n");
        assertThat(table(call + " --format csv").out()).isEqualTo("a,grundy,a*10\n1,0,10\n2,1,20\n");
        assertThat(table(call + " --json").out())
                .startsWith("{\"show\":\"grundy\"")
                .endsWith("{\"show\":\"a*10\",\"numeric\":true,\"values\":[\"10\",\"20\"]}]}\n");
        assertThat(table(call.replace("b=2", "b=2..2")).out())
                .containsSubsequence("1  0*", "shows grundy", "1  10*", "shows a*10");
    }

    @Test
    void anIllegalPlayedMoveIsNoValidCase() {
        assertThat(answers(table("game31 n=4..5 laid=\"1\"*n --format csv")))
                .satisfiesExactly(
                        four -> assertThat(four).isIn("A", "B"),
                        five -> assertThat(five).isEmpty());
    }

    @Test
    void theStarFollowsThePlayerToMoveWhateverIsShown() throws IOException {
        String game = file("given n: 0..9\nstarts second\nmove if n > 0: n -= 1\n");
        for (String show : List.of("winner", "grundy", "value", "n * n")) {
            assertThat(Run.of("table", game, "n=0..2", "--show", show, "--json").out())
                    .contains("\"losing\":[true,false,true]");
        }
    }

    @Test
    void aSimultaneousGameShowsFractions() {
        assertThat(table("undercut-match rounds=1..2 lead=1 --show value --format csv")
                        .out())
                .isEqualTo("rounds,value\n1,1/3\n2,5/24\n");
        assertThat(table("undercut-match rounds=1 lead=-1..0").out()).contains("the odds are against first");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    "=1+1"      | '=1+1
                    "+a"        | '+a
                    "-a"        | '-a
                    "@a"        | '@a
                    " =a"       | ' =a
                    "a;=b"      | a;'=b
                    "a,=b"      | "a,=b"
                    "a\\n=b"    | a\uFFFD=b
                    "\\"=a\\""  | "'""=a\"""
                    ""          | ""
                    -5          | -5
                    """)
    void csvTextIsNoFormula(String shown, String field) {
        Run run = Run.of("table", "take-three", "n=1..1", "--show=" + shown, "--format", "csv");
        assertThat(run.out().lines().toList()).hasSize(2).endsWith("1," + field);
    }

    @Test
    void theCsvHeaderIsNoFormula() {
        assertThat(table("take-three n=1..1 --show=-n+2 --format csv").out()).isEqualTo("n,'-n+2\n1,1\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    wythoff a=1 b=2                          | needs one or two ranges
                    wythoff a=0..1 b=0..1 c=0..1             | needs one or two ranges
                    letters words=1..4                       | Only an integer can range. Build `words`
                    letters n=1..4 --show n                  | Only an integer can range. Build `words`
                    wythoff a=5..1 b=2                       | a=5..1 is empty
                    wythoff a=0..1 a=0..2                    | gives `a` twice
                    wythoff a=0..1 5                         | expected NAME=a..b
                    wythoff a=0..3                           | leaves it out
                    wythoff a=0..3 b=1 c=0..3                | `c` is no given
                    wythoff a=0..1e9 b=0..1e9                | at most 5,000,000 cells
                    wythoff a=-9e18..9e18 b=0                | at most 5,000,000 cells
                    wythoff a=-3..-1 b=0                     | no cell is a valid case
                    wythoff a=0..3 b=1 --show 6/(a-2)        | at a=2
                    wythoff a=0..3 b=1 --show grundi         | --show:1:1
                    wythoff a=0..1 b=0..1 --format bfile     | needs one range
                    wythoff a=0.. b=1                        | needs an end for the range of `a`
                    wythoff a=0..3 b=9..a                    | `b` is always empty
                    wythoff a=0..b b=0..3                    | `a` uses `b`
                    wythoff a=0..4000 b=a..a                 | at most 5,000,000 cells
                    take-three n=1..3e6 --show n --show 1    | over all that it shows
                    take-three n=1..3 --show n --show 1 --format bfile | takes one --show
                    take-three n=1..3 --show n --show 1 --plot p.png   | takes one --show
                    take-three n=1..3 --format bfile         | a b-file holds integers
                    take-three n=1..3 --format csv --json    | give one
                    take-three n=1..3 --plot picture.gif     | must end in .png or .svg
                    """)
    void aBadCallNamesItsCauseAndPrintsNothing(String arguments, String cause) {
        Run run = table(arguments);
        assertThat(run.err()).contains(cause);
        assertThat(run.status()).isEqualTo(ExitStatus.MISTAKE);
        assertThat(run.out()).matches(arguments.contains("--json") ? "\\{\"error\".*\n" : "");
    }

    @Test
    void aTableOutOfBudgetPrintsTheCellsThatItHas() {
        String words = "wythoff a=0..60 b=a..70 --show grundy --format csv";
        List<String> whole = table(words).out().lines().toList();
        assertThat(table(words + " --max-positions 1000000").out().lines()).isEqualTo(whole);
        Run run = table(words + " --max-positions 500");
        List<String> rows = run.out().lines().toList();
        assertThat(rows).hasSameSizeAs(whole).startsWith("a,b,grundy,solved").contains("4,4,7,true", "60,70,?,false");
        for (int i = 1; i < rows.size(); i++) {
            assertThat(rows.get(i)).isIn(whole.get(i) + ",true", whole.get(i).replaceAll("[0-9]+$", "?,false"));
        }
        long solved = rows.stream().filter(row -> row.endsWith("true")).count();
        assertThat(run.err()).contains("solved " + solved + " of 2,501 cells", "the limit of positions");
        assertThat(run.status()).isEqualTo(ExitStatus.NO_ANSWER);
    }

    @Test
    void aPartialTableSaysSoAndReplacesNoPicture() throws IOException {
        String words = "wythoff a=0..60 b=0..60 --max-positions 500";
        assertThat(table(words).out()).contains("? marks a cell that was not solved");
        assertThat(table(words + " --json").out()).contains("\"partial\"", "\"solved\"");
        Path old = Files.writeString(folder.resolve("old.svg"), "whole");
        assertThat(table(words + " --plot " + old).err()).contains("is kept as it was");
        assertThat(old).hasContent("whole");
    }

    @Test
    void aTableWithNoCellSolvedPrintsNothing() {
        Run run = table("wythoff a=200..300 b=200..300 --show grundy --max-positions 100");
        assertThat(run.status()).isEqualTo(ExitStatus.NO_ANSWER);
        assertThat(run.out()).isEmpty();
    }
}
