package whowins.passes.lookups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import whowins.base.Source;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;
import whowins.oracle.RandomCases;
import whowins.passes.WrittenTwin;
import whowins.passes.terms.Seeds;
import whowins.passes.transitions.Transformation;

/** Searches with look-ups against the search of the rules as written. The games are scored, so no mistake can be missed. */
class LookupsTest {
    private static final int CASES = 8;
    private static final String START = LookupForms.GIVENS + "var at = start, fuel = 3\nprint value\n";
    private static final String STEP = "at = (at * j + 5) % 12; fuel -= 1\n";
    private static final String IN_HEAD = """
            move if fuel > 0 @: gain (k * 7 + at) % 11; at = (at + k) % 12; fuel -= 1
            move if fuel > 0: at = (at + 7) % 12; fuel -= 1
            """;
    private static final List<String> AROUND_VALUE = List.of(
            "move if fuel > 0 for j in 1..2 if @ % 3 != j: gain j + at; " + STEP,
            "move if fuel > 0 for j in 1..2: gain @; " + STEP,
            "move if fuel > 0 for j in 1..2:\n  let c = 2\n  while c > 0: at = (at + @) % 12; gain at; c -= 1\n  "
                    + STEP,
            "move if fuel > 0 for j in 1..2: " + STEP + "end if @ % 5 == 0 and fuel < 3 or fuel == 0: score @ + at\n");

    /** A seed puts each form in one place, and the next seed in the next. */
    @TestFactory
    Stream<DynamicTest> eachFormIsUsedAndChangesNoValue() {
        return LookupForms.ALL.stream()
                .map(form -> dynamicTest(form.template(), () -> {
                    WrittenTwin twin = new WrittenTwin();
                    for (long round : Seeds.of(4)) {
                        long seed = round + 1009L * LookupForms.ALL.indexOf(form);
                        SplittableRandom random = new SplittableRandom(seed);
                        String around =
                                AROUND_VALUE.get((int) ((form.isLoop() ? seed / 2 : seed) % AROUND_VALUE.size()));
                        boolean isInHead = form.isLoop() && round % 2 == 0;
                        compare(
                                twin,
                                isInHead
                                        ? IN_HEAD.replace("@", form.text(random))
                                        : around.replace("@", form.value(random)),
                                seed);
                    }
                    if (form.uses() != null) {
                        assertThat(twin.uses(form.uses())).isGreaterThan(Seeds.of(4).length * CASES / 2);
                    }
                }));
    }

    @Test
    void whatIsSkippedStillFails() {
        for (String value : List.of(
                "len([k for k in 0..a[at + 12] + 30 if fuel > 5 if k <= at])",
                "len([k for k in 0..a[at + 12] + 30 if (at + 12, k) in edges])",
                "sum(g[at + 3][at + 20..fuel])",
                "len([v for (u, v) in edges if u == at or v == at + a[at + 12] - a[at + 12]])")) {
            for (String place : AROUND_VALUE) {
                compare(new WrittenTwin(), place.replace("@", value), 0);
            }
        }
    }

    @Test
    void anEmptyRangeEvaluatesNoCondition() {
        WrittenTwin twin = new WrittenTwin();
        compare(twin, IN_HEAD.replace("@", "for k in 1..at * 3 if k <= a[at - 1]"), 0);
        assertThat(twin.uses(Transformation.INDEXED_MOVES)).isEqualTo(CASES);
    }

    @Test
    void aValueIsPrecomputedOnlyInTheCasesThatReachIt() {
        WrittenTwin twin = new WrittenTwin();
        compare(twin, AROUND_VALUE.get(1).replace("@", "(at * max(a[6..start]) if start > 5 else at)"), 0);
        assertThat(twin.uses(Transformation.PRECOMPUTED_VALUES)).isEqualTo(CASES);
    }

    @Test
    void aConstantIsNoCutOff() {
        compare(
                new WrittenTwin(),
                AROUND_VALUE.get(2).replace("@", "len([k for k in 0..20 if isqrt(k - k) <= at])"),
                0);
    }

    private static void compare(WrittenTwin twin, String play, long seed) {
        Rules rules = TypeChecker.check(new Source("test", START + play));
        twin.compare(START + play, RandomCases.input(rules, seed, CASES));
    }
}
