package whowins.formula.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.Target;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.prove.MissingSolver;

class GreedyPolicyTest {
    /** A bar is a line end. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "given a: bag(1..50) of (1..99, 1..99)|move for (x, y) in a: a -= [(x, y)]; gain x if me == first else y",
                "given a: list(1..50) of 0..99|move for i in indices(a) if a[i] > 0: gain a[i]; a[i] /= 2",
                "given a: list(1..50) of 0..99|move for i in indices(a): a[i..i] = []|end if len(a) == 1: score a[0]",
                "given a: 0..99, b: 0..99|move left if a > 0: gain a; a -= 1|move right if b > 0: gain b; b -= 1"
            })
    void playingThePolicyGivesTheValueBySearch(String rules) {
        try (FormulaContext context = context(rules)) {
            SolvedCases solved = solve(context);
            GreedyPolicy policy = GreedyPolicy.learn(context, solved.examples());
            CompiledFormula playout = new CompiledFormula(context, policy.playout(), List.of());
            assertThat(solved.examples()).allMatch(example -> example.agrees(playout.at(example.values()), 0));
        }
    }

    @Test
    void theItemsComeInTheOrderOfPlay() {
        try (FormulaContext context = context(
                "given a: bag(1..50) of (1..99, 1..99)|move for (x, y) in a: a -= [(x, y)]; gain x if me == first else y")) {
            Case items = Case.of((Object) new Object[] {new long[] {1, 9}, new long[] {2, 2}, new long[] {7, 1}});
            assertThat(GreedyPolicy.learn(context, solve(context).examples()).itemsInOrder())
                    .map(list -> list.value().apply(items))
                    .containsExactly(new long[] {1, 7, 2}, new long[] {9, 1, 2});
        }
    }

    @Test
    void aGameInWhichGreedFailsHasNoPolicy() {
        try (FormulaContext context =
                context("given a: list(1..50) of 0..99|move left if len(a) > 0: gain a[0]; a = a[1..]"
                        + "|move right if len(a) > 0: gain last(a); a = a[..len(a) - 2]")) {
            assertThat(GreedyPolicy.learn(context, solve(context).examples())).isNull();
        }
    }

    private static SolvedCases solve(FormulaContext context) {
        SolvedCases solved = new SolvedCases(context, new Target.OfAnswer(Answer.VALUE), 1);
        solved.list(500, 1000 * Ticks.MILLION);
        solved.scatter(1000, () -> true);
        return solved;
    }

    private static FormulaContext context(String rules) {
        return new FormulaContext(
                CompiledGame.load(new Source("rules", rules.replace('|', '\n'))),
                Meter.unlimited(1),
                new MissingSolver());
    }
}
