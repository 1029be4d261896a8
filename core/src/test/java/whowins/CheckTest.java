package whowins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    private static final Budget ANY = Budget.unlimited();
    private static final CheckOptions BRIEF = CheckOptions.defaults().withTime(Duration.ofMillis(300));

    /** A search that finds something ends then, so a long one costs nothing and does not depend on the machine. */
    private static final CheckOptions PATIENT = CheckOptions.defaults().withTime(Duration.ofMinutes(2));

    private static Game heap(String range, String more) {
        return Game.parse(
                "heap.game", "cases eof\ngiven n: " + range + "\nmove for k in 1..min(3, n): n -= k\n" + more);
    }

    @Test
    void refutesTheEditorialOfLetters() {
        String claim = "winner == first iff xor(len(w) % 3 for w in words) != 0";
        Verdict.Counterexample found = counterexample(Game.bundled("letters"), claim);
        assertThat(found.input()).isEqualTo("1\n1\naa\n");
        assertThat(found.size()).isEqualTo(3);
        assertThat(found.least()).isTrue();
        Verdict.FalseClaim cause = (Verdict.FalseClaim) found.cause();
        assertThat(cause.says()).containsExactly(new Verdict.Fact("winner == first", "true"));
        assertThat(cause.truth()).containsExactly(new Verdict.Fact("winner", "second (Bob)"));
        assertThat(found.solution().orElseThrow().line()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "wythoff; winner == second iff min(a, b) == abs(a - b) * 8 / 5; 53",
                "moving-pebbles; winner == first iff xor(heaps) != 0; 9",
                "tree-cutting; winner == first iff n % 2 == 0; 13",
                "row-ends; value >= 0; 4",
                "multiplication; winner != nobody or len(distinct(factors(n))) > 2; 24"
            })
    void findsTheLeastSize(String game, String claim, long size) {
        Verdict.Counterexample found = counterexample(Game.bundled(game), claim);
        assertThat(found.size()).isEqualTo(size);
        assertThat(found.least()).isTrue();
    }

    @Test
    void listsFarWhereCasesShareOneTable() {
        String claim = "winner == second iff min(a, b) == abs(a - b) * 1618 / 1000";
        assertThat(counterexample(Game.bundled("wythoff"), claim).givens()).containsExactly("a = 376, b = 609");
    }

    @Test
    void saysWhichGivensStayedBelowTheirLimits() {
        Game game = Game.parse("g.game", "given k: 1..3, n: 1..1e18\nmove for j in 1..min(k, n): n -= max(j, n % 7)\n");
        Verdict verdict = game.check(List.of("winner != nobody"), BRIEF, ANY);
        assertThat(verdict.coverage().belowLimits()).singleElement().satisfies(below -> {
            assertThat(below.given()).isEqualTo("n");
            assertThat(below.limit()).isEqualTo(1_000_000_000_000_000_000L);
            assertThat(below.reached()).isBetween(1L, 1_000_000_000L);
        });
        assertThat(verdict.coverage().allLimitsAtOnce()).isFalse();
    }

    @Test
    void provesOnlyWhatCoversEveryCaseOrHasAProof() {
        Verdict all = heap("0..50", "claim winner == first iff n % 4 != 0").check(List.of(), PATIENT, ANY);
        assertThat(all.proved()).isTrue();
        assertThat(all.coverage().cases()).isEqualTo(51);
        Verdict some = heap("0..1e9", "").check(List.of("n % 4 != 0 or length == n / 2"), BRIEF.withSize(500), ANY);
        assertThat(some.holds()).isTrue();
        assertThat(some.proved()).isFalse();
        assertThat(heap("0..1e9", "")
                        .check(List.of("winner == first iff n % 4 != 0"), BRIEF, ANY)
                        .proved())
                .isTrue();
        assertThat(some.coverage().throughSize().orElseThrow()).isGreaterThanOrEqualTo(500);
    }

    @Test
    void theProverFindsACounterexampleThatSearchMisses() {
        Verdict verdict = heap("0..1e18", "")
                .check(List.of("winner == first iff n % 4 != 0 or n / 7 == 123456789012"), BRIEF, ANY);
        assertThat(verdict.counterexample().orElseThrow().input()).isIn("864197523084\n", "864197523088\n");
    }

    @Test
    void countsOverflowsApartAndThenProvesNothing() {
        Verdict verdict = heap("0..70", "").check(List.of("2 ** n > 0"), PATIENT, ANY);
        assertThat(verdict.coverage().cases()).isEqualTo(63);
        assertThat(verdict.coverage().skipped()).isEqualTo(8);
        assertThat(verdict.coverage().throughSize()).hasValue(62);
        assertThat(verdict.proved()).isFalse();
    }

    @Test
    void doesNotCallASizeLeastPastACaseThatWasTooLarge() {
        Game game = Game.parse(
                "g",
                "given k: 0..5\nvar n = 1e7 if k == 2 else k\nmove for j in 1..min(3, n) if n % 7 != 6 or j > 1: n -= j\n");
        Verdict verdict = game.check(List.of("winner == first or k < 4"), PATIENT, ANY.withMaxPositions(10_000));
        assertThat(verdict.coverage().tooLarge()).isEqualTo(1);
        assertThat(verdict.counterexample().orElseThrow().size()).isEqualTo(4);
        assertThat(verdict.counterexample().orElseThrow().least()).isFalse();
    }

    @Test
    void shrinksWhatOnlyARandomCaseFinds() {
        CheckOptions options = CheckOptions.defaults().withTime(Duration.ofSeconds(1));
        Verdict verdict = heap("0..1e18", "").check(List.of("n < 123456789012"), options, ANY);
        assertThat(verdict.counterexample().orElseThrow().input()).isEqualTo("123456789012\n");
        assertThat(verdict.counterexample().orElseThrow().least()).isFalse();
    }

    @Test
    void testingNothingIsAnError() {
        assertThatThrownBy(() -> heap("0..9", "require n > 9").check("true", ANY))
                .hasMessageContaining("no case was tested");
        assertThatThrownBy(() -> heap("64..70", "").check("2 ** n > 0", ANY))
                .hasMessageContaining("No case was tested");
        assertThatThrownBy(() -> heap("0..9", "").check(List.of(), BRIEF, ANY))
                .hasMessageContaining("nothing to check");
        assertThatThrownBy(() -> heap("1e8..1e9", "end if n * n == 25: draw")
                        .check(List.of("winner == first"), BRIEF, ANY.withMaxPositions(99)))
                .isInstanceOf(BudgetException.class)
                .hasMessageContaining("too large");
    }

    @Test
    void aClaimThatFailsToEvaluateShowsTheCase() {
        assertThatThrownBy(() -> heap("0..9", "").check("6 / (n - 3) < 9", ANY))
                .isInstanceOf(MistakeException.class)
                .hasMessageContainingAll("claim:1:", "division by zero", "n = 3");
    }

    @Test
    void aFaultOfTheRulesOnASmallCaseIsNotPassedOver() {
        assertThatThrownBy(() -> heap("0..99", "end if 2 ** n == 3: draw").check("winner != nobody", ANY))
                .hasMessageContainingAll("heap.game:4:", "overflow", "n = 63");
        assertThatThrownBy(() -> heap("0..3", "def f(x) = f(x) + 1\nend if f(n) == 3: draw")
                        .check("winner != nobody", ANY))
                .hasMessageContaining("runaway recursion");
    }

    @Test
    void comparesTwoGames() {
        Game plain = heap("0..30", "");
        assertThat(plain.compare(heap("0..30", "print first if n % 4 != 0 else second"), PATIENT, ANY)
                        .proved())
                .isTrue();
        Verdict.Counterexample found = plain.compare(heap("0..30", "end if n == 7: draw"), PATIENT, ANY)
                .counterexample()
                .orElseThrow();
        assertThat(found.input()).isEqualTo("7\n");
        assertThat(found.cause()).isEqualTo(new Verdict.Difference("first\n", "draw\n"));
        Verdict narrower = plain.compare(heap("0..20", ""), PATIENT, ANY);
        assertThat(narrower.coverage().skipped()).isEqualTo(10);
        assertThat(narrower.proved()).isFalse();
    }

    @Test
    void findsADifferenceThatTakesTwoCases() {
        Verdict verdict = heap("1..9", "").compare(heap("1..9", "between \"\""), PATIENT, ANY);
        assertThat(verdict.counterexample().orElseThrow().input()).isEqualTo("1\n1\n");
    }

    @Test
    void triesEachCaseAfterAnother() {
        Game dashed = heap("1..9", "between \"-\"");
        Verdict.Counterexample found = counterexample(dashed, heap("1..9", "between \"-\" if n < 4 else \"=\""));
        assertThat(found.input()).isEqualTo("1\n4\n");
        assertThat(found.size()).isEqualTo(5);
        assertThat(found.least()).isTrue();
        Game both = heap("1..9", "between \"-\" if n < 4 else \"=\"\nend if n == 4: draw");
        assertThat(counterexample(dashed, both).input()).isEqualTo("4\n");
        assertThat(dashed.compare(dashed, PATIENT, ANY).proved()).isTrue();
    }

    @Test
    void provesNothingThatReadsTheNumberOfACase() {
        Verdict compared = heap("1..9", "print case").compare(heap("1..9", "print case % 10"), PATIENT, ANY);
        Verdict claimed = heap("1..9", "def number() = case").check(List.of("number() < 2"), PATIENT, ANY);
        assertThat(List.of(compared, claimed)).allMatch(Verdict::holds).noneMatch(Verdict::proved);
        assertThat(Game.parse("one", "given n: 1..9\nmove if n > 0: n -= 1")
                        .check(List.of("case == 1"), PATIENT, ANY)
                        .proved())
                .isTrue();
    }

    @Test
    void theOtherGameDoesNotTakeItsSentinelForACase() {
        Game until = Game.parse("until", "cases until n == 0\ngiven n: 0..9\nmove for k in 1..min(3, n): n -= k");
        Verdict verdict = heap("0..9", "").compare(until, PATIENT, ANY);
        assertThat(verdict.coverage().skipped()).isEqualTo(1);
        assertThat(verdict.proved()).isFalse();
    }

    private static Verdict.Counterexample counterexample(Game game, Game other) {
        return game.compare(other, PATIENT, ANY).counterexample().orElseThrow();
    }

    private static Verdict.Counterexample counterexample(Game game, String claim) {
        return game.check(List.of(claim), PATIENT, ANY).counterexample().orElseThrow();
    }
}
