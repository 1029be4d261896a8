package whowins.passes.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static whowins.passes.transitions.Transformation.APPENDED_SCORES;
import static whowins.passes.transitions.Transformation.INDEPENDENT_TOKENS;
import static whowins.passes.transitions.Transformation.RANGE_MOVES;
import static whowins.passes.transitions.Transformation.RUNNING_TOTALS;
import static whowins.passes.transitions.Transformation.RUNS;
import static whowins.passes.transitions.Transformation.WINDOWS;

import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.tables.SolverOption;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;
import whowins.passes.WrittenTwin;
import whowins.passes.transitions.Transformation;

/** Rules that come close to what a pass accepts, with their values; and ways to write a game that a pass must accept. */
class TransformerTest {
    @Test
    void aFilterThatReadsThePickedElementJoinsTheParts() {
        assertThat(printed("""
                given xs: bag(1..9) of 1..9
                move take for x in xs: xs = bag(y for y in xs - [x] if y < x)
                print grundy
                """, "3 1 2 3")).containsExactly("3");
    }

    @Test
    void readingPastTheEndOfARowFailsInARunToo() {
        assertThatThrownBy(() -> printed("""
                given row: list(1..9) of 0..2
                move put for i in indices(row) if row[i] == 0: row[i] = row[i - 1] % 2 + 1
                print grundy
                """, "3 0 0 0"))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("-1");
    }

    @Test
    void anEndAtSomeMarginsStopsAnOpaqueMove() {
        assertThat(printed("""
                given i: 0..9
                var a = 0
                move gather if i == 0: i = 1; a += 1
                move rush if i in [1, 5]:
                    while i < 2:
                        i += 1
                move spill if i == 2: i = 3; a -= 5
                end if i == 1 and a > 0: first wins
                stuck: (first if a > 0 else second) wins
                """, "0")).containsExactly("first");
    }

    @Test
    void anEndAtSomeMarginsStillFailsWhereThereIsNoMove() {
        assertThatThrownBy(() -> printed("""
                given xs: list(1..9) of 0..9
                var a = 0, i = 0
                move take if i < len(xs): i += 1; a += 1
                end if a > 0 and xs[i] > 5: first wins
                stuck: (first if a > 0 else second) wins
                """, "2 1 1")).isInstanceOf(Mistake.class);
    }

    @Test
    void aSumIsNotConservedThroughACallThatReadsThePosition() {
        assertThat(printed("""
                given xs: list(1..9) of 0..9
                var rate = 1
                def cost(m) = 0 if m == 0 else cost(m - 1) + rate
                move merge for k in 2..len(xs):
                    gain xs[0] if me == first else -xs[0]
                    xs = [xs[0] - cost(len(xs)) + cost(len(xs) - k + 1)] + xs[k..]
                move raise if rate == 1: rate = 2
                print value
                """, "2 5 0")).containsExactly("5");
    }

    @Test
    void aBagOfAWindowIsSorted() {
        assertThat(printed("""
                const extra = bag([9])
                given xs: list(1..9) of 0..9
                move drop if len(xs) > 1: gain (extra + xs[1..])[0]; xs = xs[1..]
                print value
                """, "2 4 3")).containsExactly("3");
    }

    @Test
    void aGameMayLoseAllItsMovesAndVariables() {
        assertThat(printed("""
                given n: 0..9
                move never if n < n: n -= 1
                print (winner, grundy, length)
                """, "4")).containsExactly("second 0 0");
    }

    @Test
    void aPartThatIsNeverReadKeepsItsName() {
        assertThat(printed("""
                given words: list(1..9) of word(1..9) of "ab", open: 0..1
                parts w in words
                move add if open == 1: w += "a"
                print grundy
                """, "2 a b 0")).containsExactly("0");
    }

    @Test
    void aWindowMayHaveEqualElements() {
        assertUses(WINDOWS, """
                given xs: list(1..9) of 0..9
                move merge if len(xs) > 1: gain xs[0]; xs = [xs[0] * xs[1]] + xs[2..]
                move back if len(xs) > 1: xs = xs[..len(xs) - 2]
                """, "5 2 2 2 2 2");
    }

    @Test
    void aCountOfRoundsStaysBesideTheTotals() {
        String moves = """
                given n: 1..9
                var a = 0, b = 0, round = 0
                move take for k in 1..2: a += k; b += n / k; round += 1
                """;
        assertUses(RUNNING_TOTALS, moves + "end if round == n: score a - b", "4");
        assertUses(RUNNING_TOTALS, moves + "end if round == n: (first if a > b else second) wins", "4");
    }

    @Test
    void anAppendedScoreMayBeMeasured() {
        assertUses(APPENDED_SCORES, """
                given n: 1..9
                var w = ""
                move add for c in "abc" if w == "" or c != last(w): w += [c]
                end if len(w) == n: score w
                """, "4");
    }

    @Test
    void aRowMayBeACopyOfAGivenOrHaveASpareCell() {
        String move = "move put for i in 1..n - 1 if row[i - 1] == '.' and row[i] == '.': row[i - 1..i] = \"xx\"\n";
        assertUses(
                RUNS,
                "given n: 1..9, s: word(n) of \".x\"\nvar row = s\n" + move + "end if '.' not in row: other wins",
                "7 ...x...");
        assertUses(RUNS, "given n: 1..9\nvar row = (n + 1) * \".\"\n" + move, "7");
    }

    @Test
    void aTokenMayBecomeTwo() {
        assertUses(INDEPENDENT_TOKENS, """
                given n: 1..9, beans: list(n) of 0..9
                move divide for i in 0..n - 2 if beans[i] != 0 for j in i + 1..n - 1 for k in j..n - 1:
                    beans[i] -= 1
                    beans[j] += 1
                    beans[k] += 1
                """, "4 1 0 2 1");
    }

    @Test
    void aRangeMayBeGuardedAfterItsBinder() {
        assertUses(RANGE_MOVES, """
                given n: 0..999
                move take for k in 1..n / 2 if n % 7 != 3: n -= k
                """, "200");
    }

    private static List<String> printed(String rules, String input) {
        CompiledGame game = CompiledGame.load(new Source("test", rules));
        Case givens = new CaseReader(game.format(), "input", new StringReader(input), false).next();
        try (Session session = new Session(game, Meter.unlimited(1), SolverOption.TRANSFORM_SMALL_CASES)) {
            return session.analyse(Objects.requireNonNull(givens)).printed(1);
        }
    }

    private static void assertUses(Transformation expected, String rules, String input) {
        WrittenTwin twin = new WrittenTwin();
        twin.compare(rules, input);
        assertThat(twin.uses(expected)).as(rules).isEqualTo(1);
    }
}
