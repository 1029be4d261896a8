package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    @ParameterizedTest
    @CsvSource({
        "game31, 3551",
        "tic-tac-toe ... ... ..., 5478",
        "connect-four --set width=4 --set height=4, 161029",
        "connect-four --set width=4 --set height=4 --threads 4, 161029"
    })
    void allCountsThePublishedPositions(String call, long positions) {
        assertThat(solve(call + " --all --json").out()).contains("\"positions\":" + positions + ",");
    }

    @Test
    void theWinningOpeningsOf31AreOneTwoAndFive() {
        assertThat(solve("game31")
                        .out()
                        .lines()
                        .filter(line -> line.contains("<- best"))
                        .map(String::strip))
                .map(line -> line.substring(0, 5))
                .containsExactly("lay 1", "lay 2", "lay 5");
    }

    @Test
    void firstWinsFortyOfTheFirstFiftyPaperStrips() {
        String lengths = IntStream.rangeClosed(1, 50).mapToObj(n -> n + "\n").collect(Collectors.joining());
        assertThat(Run.withInput(lengths, "judge", "paper-strip").out().lines())
                .filteredOn("first"::equals)
                .hasSize(40);
    }

    @Test
    void aSlipInTheCallGetsAdvice() {
        assertThat(solve("wythof 1 2").err()).contains("Did you mean 'wythoff'?");
        assertThat(solve("wythoff -++-").err()).contains("then `--`, then the position");
        assertThat(solve("wythoff --jsno").err()).contains("--jsno").doesNotContain("`--`");
        assertThat(solve("wythoff --json -- 1 2").out()).contains("\"winner\":\"second\"");
    }

    @Test
    void lettersGivesAaToBob() {
        assertThat(solve("letters 1 aa").out()).contains("Bob wins", "counts = bag([2])  Grundy value 0");
    }

    @Test
    void explainsTheAnswerToEachReply() {
        assertThat(solve("game31 3566").out())
                .contains(
                        "lay 4  A wins  <- best",
                        "B lay 1  ->  A lay 6  B to move: total = 31",
                        "A  lay 3  threw a win away");
    }

    @Test
    void showsThatACardHasRunOut() {
        assertThat(solve("game31 552525").out()).contains("A wins", "left = [4, 2, 4, 4, 0, 4]", "lay 2  A wins");
    }

    @Test
    void givensByNameMatchTheirTokens() {
        assertThat(Run.of("solve", "letters", "words=[aabb, ab]", "--json"))
                .isEqualTo(solve("letters 2 aabb ab --json"));
        assertThat(solve("wythoff b=5 a=3 --json").out())
                .startsWith("{\"winner\":\"second\",\"value\":\"-1\",\"grundy\":0");
    }

    @Test
    void theOutputIsTheSameForEveryCountOfThreads() {
        String call = "chomp rows=[9,9,9,9,9,9,9,9] --json --threads ";
        Run alone = solve(call + 1);
        assertThat(alone.status()).isZero();
        assertThat(solve(call + 8)).isEqualTo(alone);
    }

    @Test
    void theLineOfALoopyGameEnds() {
        assertThat(solve("graph-token n=4 token=1 arcs=[(1,2),(2,1),(1,3),(3,4),(2,4)] --json")
                        .out())
                .contains("retrograde", "\"lineEnds\":true");
    }

    @Test
    void statsNameThePacking() {
        assertThat(solve("wythoff 200 200 --stats").out()).contains("packed into 16 bits", "ns a position");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wythoff a=3 c=5 | `c` is no given",
                "wythoff a=3 a=5 | twice",
                "wythoff a=3 5 | NAME=VALUE",
                "wythoff a=3 | b",
                "wythoff 1 3 5 | without a count of cases; or by name: a=... b=...",
                "letters [aa,ab] | words=[...]",
                "game31 target=5 | --set target=5",
                "game31 --set goal=5 | it has target, highest, copies",
                "game31 66666 | move 5",
                "nosuch 1 | whowins games",
                "nosuch.game 1 | no such file"
            })
    void aWrongCallIsNamed(String call, String message) {
        Run run = solve(call);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private static Run solve(String call) {
        return Run.of(("solve " + call).split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a|=|3,|b|=|5", "a = 3, b = 5", "a=3,|b=5", "a=3 b=5", "a=3,b=5", "a=3\r|b=5\r"})
    void aPositionMayBePastedAsItIsShown(String words) {
        assertThat(Run.of(("solve|wythoff|" + words).split("\\|", -1))).isEqualTo(solve("wythoff 3 5"));
    }

    @Test
    void aStrayWordDoesNotJoinAValue() {
        assertThat(solve("wythoff a=3 b=5 +1").err()).contains("found `+1`");
    }
}
