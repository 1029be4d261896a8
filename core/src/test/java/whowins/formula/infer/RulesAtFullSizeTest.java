package whowins.formula.infer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.FormulaDomain;
import whowins.formula.SolvedCases;
import whowins.formula.Target;
import whowins.formula.terms.Phrase;
import whowins.formula.trust.ConsistencyCheck;
import whowins.formula.trust.CoverageTrial;
import whowins.formula.trust.EndlessPlaySearch;
import whowins.formula.trust.RankingCheck;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.prove.MissingSolver;

/** The tests of a formula that solve nothing: {@link ConsistencyCheck}, {@link EndlessPlaySearch} and {@link RankingCheck}. */
class RulesAtFullSizeTest {
    private static final long PATIENT = 600_000 * Ticks.MILLION;

    /** Only a move on the last heap shows that parity is wrong here. */
    @ParameterizedTest
    @CsvSource({"2, true", "1, false"})
    void movesAreTriedHoweverLongTheInput(int lastTakes, boolean isRefuted) {
        long[] heaps = new long[200_000];
        Arrays.fill(heaps, 1_000_000);
        try (FormulaContext context = context("""
                given a: list(1..2e5) of 0..1e9
                move for i in indices(a) if a[i] > 1: a[i] -= %d if i == 199999 else 1
                """.formatted(lastTakes))) {
            CandidateFormula parity = rule(context, "first if sum(a) % 2 == 1 else second");

            assertThat(refutes(parity, context.open(Case.of(heaps)))).isEqualTo(isRefuted);
        }
    }

    @Test
    void aFinishedGameMustGetItsResult() {
        try (FormulaContext context = context("given n: 0..1e18\nmove if n > 0: n -= 1\nend if n == 1e9: me wins")) {
            CandidateFormula parity = rule(context, "first if n % 2 == 1 else second");

            assertThat(refutes(parity, context.open(Case.of(1_000_000_000L)))).isTrue();
            assertThat(refutes(parity, context.open(Case.of(1_000_000_001L)))).isTrue();
            assertThat(refutes(parity, context.open(Case.of(1_000_000_002L)))).isFalse();
        }
    }

    /** By parity, each position here is consistent with its moves. The loser stalls for ever if it can put a stone back. */
    @ParameterizedTest
    @CsvSource({"n > 20 and n % 2 == 0, true, false", "n > 20 and n % 2 == 1, true, true", "false, false, true"})
    void aWinNeedsAWayToEnd(String mayAdd, boolean mayBeEndless, boolean isShown) {
        String add = mayAdd.endsWith("1") ? "n += 0" : "n += 1";
        try (FormulaContext context =
                context("given n: 0..1e18\nmove if n > 0: n -= 1\nmove if %s: %s".formatted(mayAdd, add))) {
            SolvedCases solved = new SolvedCases(context, new Target.OfAnswer(Answer.WINNER), 1);
            solved.list(100, PATIENT);
            CandidateFormula parity = rule(context, "first if n % 2 == 1 else second");
            CaseAnalysis large = context.open(Case.of(1_000_000_001L));

            assertThat(refutes(parity, large)).isFalse();
            assertThat(EndlessPlaySearch.isPossible(context, solved.examples(), new Random(1)))
                    .isEqualTo(mayBeEndless);
            assertThat(RankingCheck.isShown(parity, large, PATIENT)).isEqualTo(isShown);
        }
    }

    @Test
    void theTestOfAnAskedCaseKeepsToItsAllowance() {
        CompiledGame game =
                CompiledGame.load(new Source("rules", "given n: 0..1e18\nmove for k in 1..n if k < 0: n -= k"));
        Meter meter = Meter.unlimited(1);
        try (FormulaContext context = new FormulaContext(game, meter, new MissingSolver());
                Session asking = new Session(game, meter)) {
            CoverageTrial trial =
                    CoverageTrial.of(context, new SolvedCases(context, new Target.OfAnswer(Answer.WINNER), 1), 1);
            CaseAnalysis asked = asking.analyse(Case.of(1_000_000_000L));

            // To list every move would show that first has none.
            assertThat(ConsistencyCheck.refutes(rule(context, "first"), asked, trial.tracer(), 50 * Ticks.MILLION))
                    .isFalse();
        }
    }

    private static boolean refutes(CandidateFormula rule, CaseAnalysis analysis) {
        CoverageTrial trial = CoverageTrial.of(
                rule.context(), new SolvedCases(rule.context(), new Target.OfAnswer(Answer.WINNER), 1), 1);
        return ConsistencyCheck.refutes(rule, analysis, trial.tracer(), PATIENT);
    }

    private static CandidateFormula rule(FormulaContext context, String winner) {
        Phrase words = Phrase.verbatim(Phrase.Level.CONDITIONAL, winner);
        CompiledFormula fitted = new CompiledFormula(context, words, List.of());
        return new CandidateFormula(
                context, Answer.WINNER, words, List.of(), 1, fitted, new FormulaDomain(Map.of(), Map.of()), null);
    }

    private static FormulaContext context(String rules) {
        return new FormulaContext(
                CompiledGame.load(new Source("rules", rules)), Meter.unlimited(1), new MissingSolver());
    }
}
