package whowins.explore;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.CaseAnalysis;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.lang.ir.Type;

class LimitSweepTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            given n: 1..2e5, a: list(n) of 1..1e9; sum(a) == 2e14
            given n: 1..2e5, a: list(n) of 1..1e9; n == 2e5 and all(a[i - 1] > a[i] for i in 1..n - 1)
            given n: 1..1e5, k: 1..n, a: list(n) of -1e9..1e9; k == 1e5 and max(a) == -1e9
            given n: 1..1e4, k: 1..n, a: list(n) of 1..1e9; n == 1e4 and k == 1
            given r: 1..500, c: 1..500, g: list(r) of list(c) of 0..1e9; sum(sum(row) for row in g) == 25e13
            given n: 1..1e4, p: list(n) of (1..1e9, 1..1e3); sum(x * y for (x, y) in p) == 1e16
            given n: 1..1e4, p: list(n) of (1..1e9, 1..1e3); n == 1e4 and all(x * y == 1 for (x, y) in p)
            given n: 2..1e5, e: tree(n); max(len(r) for r in neighbours(n, e)) == 99999
            """)
    void goesStraightToTheLimits(String givens, String wanted) {
        CompiledGame game = CompiledGame.load(new Source("g", givens + "\nprint 0\n"));
        Query query = game.query(new Source("wanted", wanted), Type.BOOL);
        try (CaseSolver solver = solver(game)) {
            LimitSweep<Boolean> sweep = new LimitSweep<>(
                    solver,
                    new CaseExplorer<>(
                            solver, 1, globals -> solver.ask(globals, each -> (Long) each.evaluate(query) != 0)));
            boolean found = false;
            while (sweep.hasMore() && !found) {
                VisitedCase<Boolean> visit = sweep.next(Allowance.UNLIMITED);
                found = visit != null && Boolean.TRUE.equals(visit.answer());
            }
            assertThat(found).isTrue();
        }
    }

    @Test
    void endsAfterOneCaseWhereTheLimitsAreOutOfReach() {
        try (CaseSolver solver = solver(CompiledGame.load(RulesFiles.bundled("wythoff")))) {
            LimitSweep<Integer> sweep = new LimitSweep<>(
                    solver, new CaseExplorer<>(solver, 1, globals -> solver.ask(globals, CaseAnalysis::winner)));
            assertThat(sweep.next(Allowance.UNLIMITED)).matches(VisitedCase::isTooLarge);
            assertThat(sweep.hasMore()).isFalse();
        }
    }

    private static CaseSolver solver(CompiledGame game) {
        return new CaseSolver(game, Meter.unlimited(1), Meter.UNLIMITED);
    }
}
