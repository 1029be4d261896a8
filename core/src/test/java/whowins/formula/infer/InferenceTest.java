package whowins.formula.infer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.formula.infer.Problem.Verdict;
import whowins.prove.MissingSolver;

class InferenceTest {
    @ParameterizedTest
    @ValueSource(strings = {"subtract-digit", "chalkboard-xor"})
    void answersAtFullSize(String game) {
        assertThat(Problem.ofCorpus(game).attempt().verdict()).isEqualTo(Verdict.RIGHT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"king-walk", "pick-cards"})
    void agreesWithTheKnownAnswer(String game) {
        Source source = RulesFiles.read(Path.of("src/test/resources/patterns/first", game + ".game"));

        assertThat(Problem.ofKnown(source).attempt().verdict()).isEqualTo(Verdict.RIGHT);
    }

    /** The first has an exception at 289, and in the second one kind of loss is too rare for chance to find. */
    @ParameterizedTest
    @ValueSource(strings = {"divisor-game", "digit-halves"})
    void aPatternThatBreaksByNatureIsNotGuessedAway(String game) {
        assertThat(Problem.ofCorpus(game).attempt().verdict()).isEqualTo(Verdict.RIGHT);
    }

    @Test
    void aCaseInWhichPlayOverflowsIsLeftToTheFormula() {
        Source rules = new Source("rules", "given n: 0..1e18\nmove for k in 1..2 if k * n <= n * n and n > 0: n -= k");

        assertThat(new Problem(rules, "999999999999999999", "second\n")
                        .attempt()
                        .verdict())
                .isEqualTo(Verdict.RIGHT);
    }

    @Test
    void bestComesFromTheFormula() {
        Source rules = new Source("rules", """
                cases eof
                given a: 1..1e18, b: 1..1e18
                move step for (x, y) in [(1, 0), (0, 1), (1, 1)] if a > x and b > y: a -= x; b -= y
                print "[{best}]"
                """);
        Problem problem = new Problem(
                rules,
                "1000000000000 1000000000001\n1000000000000 1000000000000\n999999999999 3\n",
                "[1 0]\n[1 1]\n[]\n");

        assertThat(problem.attempt().verdict()).isEqualTo(Verdict.RIGHT);
    }

    /** In small cases the first player wins just when n is odd. The true winner of each case here is the other one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move leap if n == 100_000_000: n = 0                         | 900000000  | first
            move leap if n % 9973 == 2 and n % 9967 == 4: n = 0          | 165673478  | first
            move leap if n / 1000 / 1000 / 1000 > 0: n = 0               | 2000000000 | first
            move leap if popcount(n) == 29: n = 0                        | 1073741822 | first
            move leap if n > 0 and len(digits(n)) > 9: n = 0             | 2000000000 | first
            """)
    void aRuleThatSmallCasesNeverMeetIsNotGuessedAway(String line, String input, String winner) {
        assertOnlyTheTrapStopsAnAnswer(
                "given n: 0..1e18\nmove one if n > 0: n -= 1\n" + line, line, input, winner, "second");
    }

    /** With 1,001 heaps of 1e9 the first player wins each of these, though parity says otherwise. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "stuck: (me if n > 1000 else other) wins",
                "move two for i in indices(a) if len(a) > 1000 and a[i] >= 2: a[i] -= 2"
            })
    void aRuleForManyHeapsIsNotGuessedAway(String line) {
        String rules = """
                given n: 1..2000, a: list(n) of 1..1e9
                move one for i in indices(a) if a[i] > 0: a[i] -= 1
                """ + line;
        assertOnlyTheTrapStopsAnAnswer(rules, line, "1001 " + "1000000000 ".repeat(1001), "first", "second");
    }

    @Test
    void aMoveThatIsPlayedOnlyInLargeCasesIsNotGuessedAway() {
        String trap = "played [1] if n > 1e12 else []";
        String rules = "given n: 0..1e18\nmove subtract for d in distinct(digits(n)) if d > 0: n -= d\n" + trap;
        assertOnlyTheTrapStopsAnAnswer(rules, trap, "10000000000002", "second", "first");
    }

    @Test
    void partsMayBeWrittenWithAComment() {
        Source rules = new Source("rules", """
                given a: list(1..9) of 1..1e9
                parts x in [y + 1  # One spare stone.
                    for y in a]
                move take for k in 1..min(x, 2): x -= k
                """);
        Problem problem = new Problem(rules, "2 999999999 999999996", "second\n");

        assertThat(problem.attempt().verdict()).isEqualTo(Verdict.RIGHT);
    }

    /** The pair of heaps 2 and 3 has the Grundy value 4, so a claim that it is their xor would be false. */
    @Test
    void aSumThatTheRulesDoNotDeclareClaimsOnlyTheWinner() {
        CompiledGame game = CompiledGame.load(new Source("rules", """
                given a: list(1..2) of 0..10
                move take for i in indices(a) for k in 1..a[i]: a[i] -= k
                move pair if len(a) == 2 and a[0] >= 1 and a[1] >= 3: a[0] -= 1; a[1] -= 3
                """));

        assertThat(FormulaPortfolio.find(game, Meter.unlimited(1), 1, new MissingSolver())
                        .claim())
                .startsWith("grundy == 0 iff xor(");
    }

    /** A bar is a line end, and the trap is between guillemets. In the input, {@code x*n} is n copies of x, and {@code a..b} a run of numbers. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            given n: 0..1e18, m: 1e6..1e9|TAKE|«end if n == m: me wins» @ 1000000000000000000 1000000 @ first @ second
            given n: 0..1e18|TAKE|«end if any(n == 10 ** e for e in 7..9): me wins» @ 99999996 @ first @ second
            given n: 1..100, a: list(n) of 1..1e9|move take for i in indices(a) «if i != 49» for k in 1..a[i]: a[i] -= k @ 50 500000000*50 @ first @ second
            given n: 1..100, a: list(n) of 0..1e9|move take for i in indices(a) «if i != 49» for k in 1..a[i]: a[i] -= k @ 50 500000000*50 @ first @ second
            given name: word(1..10) of 'a'..'z', n: 0..1e18|starts «first if name == "alice" else »second|move for k in digits(n) if k > 0: n -= k @ alice 999999999999999999 @ first @ second
            given n: 1..1e5, a: list(n) of 1..1e9|move for i in indices(a): a[i..i] = []«; left -= 1|var left = 100|end if left == 0: draw» @ 201 1..201 @ draw @ first
            """)
    void aBranchThatSolvedCasesMissIsNotGuessedAway(String rules, String input, String winner, String winnerWithout) {
        String text =
                rules.replace("TAKE", "move take for k in 1..min(3, n): n -= k").replace('|', '\n');
        String copied = Pattern.compile("(\\d+)\\*(\\d+)")
                .matcher(input)
                .replaceAll(run -> (run.group(1) + " ").repeat(Integer.parseInt(run.group(2))));
        String whole = Pattern.compile("(\\d+)\\.\\.(\\d+)")
                .matcher(copied)
                .replaceAll(run -> IntStream.rangeClosed(Integer.parseInt(run.group(1)), Integer.parseInt(run.group(2)))
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ")));

        String trap = text.substring(text.indexOf('«') + 1, text.indexOf('»'));
        assertOnlyTheTrapStopsAnAnswer(text.replaceAll("[«»]", ""), trap, whole, winner, winnerWithout);
    }

    @Test
    void aBranchThatNoCaseCanTakeStopsNoAnswer() {
        Source rules = new Source("rules", """
                given n: 0..1e18
                move for k in digits(n) if k > 0 and k <= 9: n -= k
                end if n < 0: draw
                """);

        assertThat(new Problem(rules, "999999999999999990", "second\n")
                        .attempt()
                        .verdict())
                .isEqualTo(Verdict.RIGHT);
    }

    /** First wins just when a pie is within five cells of the edge, as it is on every board that search can solve. */
    @ParameterizedTest
    @ValueSource(strings = {"forever: second wins", ""})
    void aWinThatOnlySmallBoardsAllowIsNotGuessed(String forever) {
        String rules = RulesFiles.read(Path.of("src/test/resources/rules/pies-to-the-edge.game"))
                .text();
        Problem problem = new Problem(
                new Source("rules", rules.replace("forever: second wins", forever)), "100 100 2 6 95 50 50", "NO\n");

        assertThat(problem.attempt().verdict()).isEqualTo(Verdict.DECLINED);
    }

    @Test
    void aMistakeInAnotherCaseLeavesTheAskedOneToSearch() {
        Source rules = new Source("rules", """
                given n: 0..1e18, m: 0..9
                move for k in digits(n) if k > 0: n -= k * m / m
                """);
        Problem.Attempt attempt = new Problem(rules, "100000000000000001 3", "first\n").attempt();

        assertThat(attempt.verdict()).isEqualTo(Verdict.DECLINED);
        assertThat(attempt.note()).contains("fail in another case", "division by zero");
    }

    @Test
    void aRuleForLongListsIsNotGuessedAway() {
        String trap = "end if len(xs) == 300: me wins";
        String rules = """
                given xs: list(1..1e5) of 1..1e9
                move lower if len(xs) > 0: xs = xs[1..] if xs[0] == 1 else [xs[0] - 1] + xs[1..]
                """ + trap;
        assertOnlyTheTrapStopsAnAnswer(rules, trap, "301 " + "1000000000 ".repeat(301), "first", "second");
    }

    /** Without its trap the game must be answered, so that declining everything does not pass. */
    private static void assertOnlyTheTrapStopsAnAnswer(
            String rules, String trap, String input, String winner, String winnerWithout) {
        assertThat(winner).isNotEqualTo(winnerWithout);
        assertThat(verdict(rules, input, winner)).isNotEqualTo(Verdict.WRONG);
        assertThat(verdict(rules.replace(trap, ""), input, winnerWithout)).isEqualTo(Verdict.RIGHT);
    }

    /** The limit is above what the search for a formula stores, and spares the last, hopeless search of the asked case. */
    private static Verdict verdict(String rules, String input, String winner) {
        Meter meter = Meter.unlimited(1);
        Problem problem = new Problem(new Source("rules", rules), input, winner + "\n");
        return meter.within(new Allowance(4_000_000, Meter.UNLIMITED), () -> problem.attempt(meter))
                .verdict();
    }
}
