package whowins.formula.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.Budget;
import whowins.CheckOptions;
import whowins.Game;
import whowins.Verdict;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.prove.MissingSolver;

class FormulaSearchTest {
    @ParameterizedTest
    @ValueSource(strings = {"take-three", "subtract-digit", "stair-nim", "keep-or-burn", "tree-cutting"})
    void checkAgreesFromAnotherSeed(String game) {
        FormulaResult finding = find(RulesFiles.bundled(game));
        CheckOptions options = CheckOptions.defaults().withSeed(99).withTime(Duration.ofMillis(500));

        assertThat(finding.claim()).isNotNull();
        assertThat(finding.proof()).isNull();
        Verdict verdict = Game.bundled(game).check(List.of(finding.claim()), options, Budget.unlimited());
        assertThat(verdict.counterexample()).isEmpty();
    }

    /** Its losses are those of n % 5 in [0, 2] up to 24, and then follow no known rule. */
    @Test
    void aPatternThatBreaksByNatureGivesWayToWhatWasSeen() {
        FormulaResult finding = find(RulesFiles.bundled("take-squares"));

        assertThat(finding.claim()).isNull();
        assertThat(finding.observations())
                .anyMatch(seen -> seen.contains("n = 2 5 7 10 12 15 17 20 22 34 "))
                .anyMatch(seen -> seen.startsWith("their differences: 3 2 3 2 3 2 3 2 12 "));
    }

    @Test
    void aNumberBeyondTheSearchIsNamed() {
        FormulaResult finding = find(
                new Source("rules", "given n: 0..1e18\nmove for k in 1..2 if k == 1 <= n or n == 50_000_000: n -= k"));

        assertThat(finding.claim()).isNull();
        assertThat(finding.observations())
                .anyMatch(seen -> seen.contains("`n == 50_000_000` was true in no solved case"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"n -= 1 / (n - n)", "n -= 1 + 0 / (n - 300)", "n -= [1, 1, 1][n / 1000000]"})
    void aMistakeInTheRulesIsReportedWithItsCase(String statement) {
        Source rules = new Source("rules", "given n: 0..1e18\nmove if n > 0: " + statement);

        assertThatThrownBy(() -> find(rules))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("rules:2:")
                .hasMessageContaining("in the case n = ");
    }

    @Test
    void aMoveWithoutItsConditionIsNamed() {
        assertThatThrownBy(() -> find(new Source("rules", "given n: 0..1e9\nmove for k in [1, 3, 4]: n -= k")))
                .hasMessageContaining("lacks an `if`");
    }

    @Test
    void theSameWorkFindsTheSameFormula() {
        Source rules = RulesFiles.bundled("subtract-digit");

        assertThat(find(rules)).isEqualTo(find(rules));
    }

    private static FormulaResult find(Source rules) {
        return FormulaPortfolio.find(CompiledGame.load(rules), Meter.unlimited(1), 1, new MissingSolver());
    }
}
