package whowins.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;

/** The work is counted, so each of these goes the same way on any machine. */
class HardCaseSearchTest {
    private static final Allowance ONE_CASE = new Allowance(300_000, 1_000 * Ticks.MILLION);
    private static final long WORK = 8_000 * Ticks.MILLION;

    /** In the rules, a slash between spaces is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            given k: 1..1e18, n: 1..1e18; n / k >= 1000000
            given a: 1..1e18, b: 1..1e18; a == b + 1 and a > 1e15 and a < 9e17
            given a: 1..1e18, b: 1..1e9; a % b == 0 and b > 1e6 and b < 9e8 and a / b > 1000
            given a: 1..1e18, b: 1..1e9, c: -1e9..1e9; a == 1e18 and b == 1 and c == -1e9
            given n: 1..1e18; n > 1e12 and popcount(n + 1) == 1
            given n: 1..2e5, a: list(n) of 1..1e9; sum(a) >= 1e13
            given a: list(1..5e4) of 1..1e9; len(a) == 5e4 and min(a) == 1e9
            given n: 1..2e4, a: list(n) of 1..1e9; n == 2e4 and all(a[i - 1] > a[i] for i in 1..n - 1)
            given n: 1..2e4, a: list(n) of 1..n / require len(distinct(a)) == n; n == 2e4 and a == sorted(a)
            given s: word(1..2e4) of 'a'..'z'; len(s) == 2e4 and s == reverse(s) and len(distinct(s)) == 26
            given n: 2..1e4, e: tree(n); max(distances(neighbours(n, e), 1)) == 9999
            given n: 2..1e4, e: tree(n); max(len(r) for r in neighbours(n, e)) == 9999
            given n: 2..1e4, e: tree(n); n == 1e4 and max(distances(neighbours(n, e), 1)) == 13
            given n: 2..1e4, e: tree(n); len([r for r in neighbours(n, e) if len(r) == 3]) > 1500 and max(distances(neighbours(n, e), 1)) > 4900
            given n: 2..1e4, p: list(n - 1) of 1..n / require all(p[v - 2] < v for v in 2..n); len(distinct(p)) == 9999
            """)
    void findsTheCaseThatASetterWouldTry(String givens, String wanted) {
        CompiledGame game = CompiledGame.load(new Source("g", givens.replace(" / ", "\n") + "\nprint 0\n"));
        Query query = game.query(new Source("wanted", wanted), Type.BOOL);
        assertThat(finds(game, 1, false, analysis -> (Long) analysis.evaluate(query) != 0))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void climbsToAChaseOfMoreThanTwoPliesForEachVertex(long seed) {
        CompiledGame game = CompiledGame.load(RulesFiles.bundled("cat-and-mouse"));
        Query vertices = game.query(new Source("n", "n"), Type.INT);
        assertThat(finds(
                        game,
                        seed,
                        true,
                        analysis -> analysis.valuation()
                                        .movesLeft(analysis.position())
                                        .orElse(0)
                                > 2 * (Long) analysis.evaluate(vertices)))
                .isTrue();
    }

    /** Few cases of this size are lost. This is a pair of Wythoff's: the floors of 50 times the golden ratio and its square. */
    @Test
    void playLeadsToTheRareOutcome() {
        CompiledGame game = CompiledGame.load(RulesFiles.bundled("wythoff"));
        try (CaseSolver solver = new CaseSolver(game, Meter.unlimited(1), Meter.UNLIMITED)) {
            assertThat(new CasesInPlay(solver, 1).from(Case.of(100L, 130L), Allowance.UNLIMITED))
                    .first()
                    .isEqualTo(Case.of(80L, 130L));
        }
    }

    private static boolean finds(CompiledGame game, long seed, boolean solves, Predicate<CaseAnalysis> wanted) {
        try (CaseSolver solver = new CaseSolver(game, Meter.unlimited(1), Meter.UNLIMITED)) {
            CaseExplorer<Boolean> explorer =
                    new CaseExplorer<>(solver, seed, globals -> solver.ask(globals, wanted::test));
            HardCaseSearch<Boolean> search = new HardCaseSearch<>(solver, explorer, seed, solves, 0);
            while (solver.meter().work() < WORK) {
                VisitedCase<Boolean> visit = search.next(ONE_CASE);
                if (visit != null && Boolean.TRUE.equals(visit.answer())) {
                    return true;
                }
            }
            return false;
        }
    }
}
