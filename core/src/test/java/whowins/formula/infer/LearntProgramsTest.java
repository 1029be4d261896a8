package whowins.formula.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.Budget;
import whowins.CheckOptions;
import whowins.Game;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.Target;
import whowins.formula.infer.Problem.Verdict;
import whowins.formula.model.ReducedSearch;
import whowins.formula.model.WholeCaseModel;
import whowins.lang.ir.Answer;
import whowins.prove.MissingSolver;

/** Whole runs of {@code --infer} on what is more than one formula for the winner. In rules and in outputs, a bar is a line end. */
class LearntProgramsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            print length                                   @ 1000000000000 @ 500000000000
            print len(best), best[0] if len(best) > 0 else 0 @ 1000000000001 @ 1 1
            print for d in [0, 1]: length(n = n + 4 + d)   @ 1000000000000 @ 500000000002|500000000003
            """)
    void learnsWhatIsPrinted(String print, String input, String output) {
        String rules = "given n: 0..1e15|var left = n|move for k in 1..min(3, left): left -= k|";
        assertThat(attempt(rules + print, input, output).verdict()).isEqualTo(Verdict.RIGHT);
    }

    @Test
    void learnsEachLineOfALoop() {
        int n = 50_000;
        String input =
                n + IntStream.range(0, n).mapToObj(i -> " " + (1 + i % 7)).collect(Collectors.joining());
        String output = IntStream.range(0, n)
                .mapToObj(k -> (k / 7 * 28 + (k % 7 + 1) * (k % 7 + 2) / 2) % 2 == 1 ? "first" : "second")
                .collect(Collectors.joining("|"));
        assertThat(attempt(
                                "given a: list(1..1e5) of 1..1e9|move for i in indices(a) if a[i] > 0: a[i] -= 1"
                                        + "|print for k in indices(a): winner(a = a[..k])",
                                input,
                                output)
                        .verdict())
                .isEqualTo(Verdict.RIGHT);
    }

    /** In every case that can be solved, the count is the same without the bound. */
    @Test
    void aThresholdInsideALearntValueIsNotGuessedAway() {
        String rules =
                "given n: 1..1e9|var left = 0|move if left > 0: left -= 1|print len([i for i in 1..%s if winner(left = i) == first])";
        assertThat(attempt(rules.formatted("n"), "1000000000", "500000000").verdict())
                .isEqualTo(Verdict.RIGHT);
        assertThat(attempt(rules.formatted("min(n, 9e8)"), "1000000000", "450000000")
                        .verdict())
                .isEqualTo(Verdict.DECLINED);
    }

    /** Each is true of the solved cases in a way that the asked ones are not. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        cases count|given n: 0..1e18              @ m >= case @ 2 1000000000001 1000000000001 @ 1|0
        header t: 1..9|cases t|given n: 0..1e18   @ m >= t    @ 2 1000000000001 1000000000001 @ 0|0
        given n: 0..1e18|var limit = 1e9          @ n < limit @ 1000000000001                 @ 0
        """)
    void whatSolvedCasesCannotShowIsNotGuessed(String givens, String condition, String input, String output) {
        String rules = givens
                + "|var left = n|move for k in 1..min(3, left) if left % 2 == 0 or k != 2: left -= k|print len([m for m in best if "
                + condition + "])";
        assertThat(attempt(rules, input, output).verdict()).isNotEqualTo(Verdict.WRONG);
    }

    @Test
    void theFirstRoundsOfALongLoopAreExamplesToo() {
        FormulaResult found = FormulaPortfolio.find(
                load(
                        "given n: 100..110|var left = 0|move for k in 1..left - 1: left -= k|print for i in 0..n: grundy(left = i)"),
                Meter.unlimited(1),
                1,
                new MissingSolver());
        assertThat(found.claim()).isNotNull().doesNotContain("== i - 1 for");
    }

    @Test
    void aPositionThatIsTooLargeToSetUpIsLeftToTheFormula() {
        String rules = "given n: 1..1e9, m: 1..1e9|parts row in [m] * n|move for k in 1..row: row -= k";
        assertThat(attempt(rules, "999999999 1000000000", "first").verdict()).isEqualTo(Verdict.RIGHT);
        assertThat(attempt(rules, "1000000000 1000000000", "second").verdict()).isEqualTo(Verdict.RIGHT);
    }

    @Test
    void aReductionLeavesTheRestToSearch() {
        try (FormulaContext context = new FormulaContext(
                load("given n: 0..300, k: 0..1e9|move for d in 1..n if prime(d + k % 3): n -= d"),
                Meter.unlimited(1),
                new MissingSolver())) {
            Target.OfAnswer winner = new Target.OfAnswer(Answer.WINNER);
            SolvedCases solved = new SolvedCases(context, winner, 1);
            solved.list(3000, Meter.UNLIMITED / 8);
            CandidateFormula reduced = ReducedSearch.of(context, new WholeCaseModel(context, solved, winner));
            assertThat(reduced.claim()).isEqualTo("winner == winner(k = k % 3)");
        }
    }

    /** Search reaches six boards of the first game. On every board that it reaches of the second, first wins; on the tenth, not. */
    @Test
    void fewCasesAreEnoughOnlyForAFormulaThatTheyBearOut() {
        String rules =
                "given n: 1..1e9|var placed = bag([])|move for r in 1..n for c in 1..n if all(%s for (p, q) in placed): placed += [(r, c)]";
        Problem.Attempt apart = attempt(rules.formatted("abs(r - p) + abs(c - q) > 1"), "999999999", "first");
        assertThat(apart.verdict()).isEqualTo(Verdict.RIGHT);
        assertThat(apart.note()).contains("n % 2 == 1", "on thin evidence");
        String queens = rules.formatted("r != p and c != q and abs(r - p) != abs(c - q)");
        assertThat(FormulaPortfolio.find(load(queens), Meter.unlimited(1), 1, new MissingSolver())
                        .claim())
                .isNull();
    }

    @Test
    void anOutcomeThatNeedsFourEqualIntsIsFound() {
        String rules = """
                cases eof
                given a: 1..1e9, b: 1..1e9, c: 1..1e9, d: 1..1e9
                move if max(a, b, c, d) > min(a, b, c, d): (a, b, c, d) = (a, a, a, a)
                """;
        assertThat(FormulaPortfolio.find(load(rules), Meter.unlimited(1), 1, new MissingSolver())
                        .claim())
                .contains("max(a, b, c, d)", "min(a, b, c, d)");
    }

    @Test
    void aClaimMayDeclareFunctions() {
        Game game = Game.bundled("take-three");
        String claim =
                "n > 999 or (winner == first iff won(n)); def won(k) = not lost(k);\n def lost(k) = k == 0 or k > 3 and lost(k - 4)";
        CheckOptions quick = CheckOptions.defaults().withTime(Duration.ofMillis(200));
        assertThat(game.check(List.of(claim), quick, Budget.unlimited()).counterexample())
                .isEmpty();
        assertThat(game.check(List.of(claim.replace("- 4", "- 3")), quick, Budget.unlimited())
                        .counterexample())
                .isPresent();
        assertThatThrownBy(() -> game.check("true; def n(k) = k", Budget.unlimited()))
                .hasMessageContaining("'n' is already declared");
        assertThatThrownBy(() -> game.check("true; def min(k) = k", Budget.unlimited()))
                .hasMessageContaining("is a library function");
    }

    private static CompiledGame load(String rules) {
        return CompiledGame.load(new Source("rules", rules.replace('|', '\n')));
    }

    /** The limits spare most of the last, hopeless search of the asked case. */
    private static Problem.Attempt attempt(String rules, String input, String output) {
        Meter meter = Meter.unlimited(1);
        Problem problem =
                new Problem(new Source("rules", rules.replace('|', '\n')), input, output.replace('|', '\n') + "\n");
        return meter.within(new Allowance(4_000_000, 6_000 * Ticks.MILLION), () -> problem.attempt(meter));
    }
}
