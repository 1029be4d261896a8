package whowins.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.export.ExportTwin.Ending;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;
import whowins.passes.terms.Seeds;

/** Exported programs against the oracle, on random rules. For a longer run, see {@link Seeds}; {@code -Dstride=1} tries each in C++. */
class RandomExportTest {
    private static final int CASES = 6;
    private static final int MOST_POSITIONS = 3_000;

    @Test
    void expressions() {
        compare(RandomRules::formulas, 24);
    }

    @Test
    void gamesOfTurns() {
        compare(RandomRules::game, 40);
    }

    @Test
    void scoresWherePositionsRepeat() {
        compare(RandomRules::repeatingScores, 12);
    }

    @Test
    void scoresThatAreWordsOrLists() {
        compare(RandomRules::ordinalScores, 12);
    }

    @Test
    void draws() {
        compare(RandomRules::draws, 12);
    }

    @Test
    void gamesWithChance() {
        compare(RandomRules::chanceGame, 32);
    }

    private void compare(LongFunction<String> generator, int seeds) {
        ExportTwin twin = new ExportTwin();
        for (long seed : Seeds.of(seeds)) {
            String text = "# seed " + seed + "\n" + generator.apply(seed);
            Rules rules = TypeChecker.check(new Source("test", text));
            try {
                add(twin, rules, RandomCases.input(rules, seed, CASES));
            } catch (NoAnswer faultyConstant) {
                assertThat(faultyConstant.why).isEqualTo(NoAnswer.Why.FAULT);
            }
        }
        assertThat(twin.size()).as("games with an answer").isGreaterThan(Seeds.of(seeds).length / 8);
        twin.check(4);
    }

    /** The input is cut off before the first case that has no answer; or after it, where an expression fails in it. */
    private static void add(ExportTwin twin, Rules rules, String input) {
        Oracle oracle = new Oracle(rules, MOST_POSITIONS);
        List<Case> cases = oracle.read(input);
        List<String> lines = input.lines().toList();
        StringBuilder expected = new StringBuilder();
        int answered = 0;
        Ending ending = Ending.SUCCEEDS;
        try {
            for (; answered < cases.size(); answered++) {
                oracle.prints(cases.get(answered), answered + 1)
                        .forEach(line -> expected.append(line).append('\n'));
            }
        } catch (NoAnswer none) {
            ending = none.why == NoAnswer.Why.FAULT
                            && rules.moves().isEmpty()
                            && rules.requires().isEmpty()
                    ? Ending.FAILS
                    : Ending.EITHER;
        }
        int kept = lines.size() - cases.size() + answered + (ending == Ending.FAILS ? 1 : 0);
        try {
            if (answered > 0 || ending == Ending.FAILS) {
                twin.add(
                        rules.source().text(),
                        String.join("\n", lines.subList(0, kept)) + "\n",
                        expected.toString(),
                        ending);
            }
        } catch (Mistake refusal) {
            assertThat(refusal.reason())
                    .as(rules.source().text())
                    .containsAnyOf("it has chance, and a position can repeat", "would be longer than");
        }
    }
}
