package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.OracleComparison.Way;

/** What no bundled game uses, against answers worked out by hand, and against the oracle. */
class LanguageFeaturesTest {
    private static List<String> judge(String rules, String input) {
        Source source = new Source("test", rules);
        assertThat(new OracleComparison(source, 1000).on(input, 10).agree(Way.ALL))
                .isPositive();
        return Judging.lines(rules, input);
    }

    @Test
    void whereNamesValuesInOrder() {
        String rules = """
                given n: 0..9
                def spread(xs) = high - low where (low, high) = (min(xs), max(xs))
                move for k in 1..3 if left >= 0 where left = n - k: n = rest where rest = n - k
                print a * b where a = n + 1, b = a + 1
                print (n where n = n * 2) + n
                print [s where s = spread([i, n]) for i in 1..3]
                print best
                """;
        assertThat(judge(rules, "6")).containsExactly("56", "18", "5 4 3", "2");
    }

    @Test
    void listsOfAWrittenLengthCanBeTakenApart() {
        String rules = """
                given heaps: bag(3) of 0..9
                move for (x, y) in combinations(heaps, 2): heaps = heaps - [x, y] + [y - x]
                print [a + b for (a, b) in product([["x", "y"], ["1"]])], best
                """;
        assertThat(judge(rules + "stuck: me wins", "1 2 4")).containsExactly("x1 y1 1 2 1 4 2 4");
    }

    @Test
    void distancesFollowTheEdges() {
        String rules = """
                given n: 1..9, edges: list(0..9) of (1..n, 1..n)
                var at = 4, steps = distances(neighbours(n, edges), 1)
                move for v in neighbours(n, edges)[at] if steps[v] < steps[at]: at = v
                print distances(successors(n, edges), 2)
                print steps
                print winner
                """;
        assertThat(judge(rules, "5 4  1 2  2 3  3 4  3 1")).containsExactly("-1 2 0 1 2 -1", "-1 0 1 1 2 -1", "second");
    }

    @Test
    void answersWithReplacedGivensAreOfThatCase() {
        String rules = """
                given n: 0..20, most: 1..9
                var left = n
                def loses(size) = winner(n = size) == second
                move for k in 1..min(most, left): left -= k
                print [n for n in 0..n if loses(n)]
                print [grundy(most = m) for m in 1..4]
                print value(n = 6, most = 2), value(n = grundy(most = 4)), value, n
                """;
        assertThat(judge(rules, "9 3")).containsExactly("0 4 8", "1 0 1 4", "-1 -1 1 9");
    }

    @Test
    void aBagIsReadAsAListAndAnEmptyListMayBeABag() {
        String rules = """
                given xs: list(2) of 1..9, b: bag(2) of 1..9
                var seen = [0]
                move if b != []:
                    seen = b
                    seen += [1]
                    gain 100 * seen[0] + 10 * seen[1] + seen[2] + 1000 * xs[0]
                    b = []
                print value, value(xs = b), value(b = [])
                print (b if true else [0]) + [1], ([0] if false else b) + [1]
                print (b if true else []) + [1], ([] if false else b) + [1], [] == b
                """;
        assertThat(judge(rules, "9 9 5 3")).containsExactly("9351 3351 0", "3 5 1 3 5 1", "1 3 5 1 3 5 false");
    }

    @Test
    void aFractionPrintsBesideOtherValues() {
        String rules = """
                given n: 1..1
                both for a in 0..1 for b in 0..1 if n > 0: n = 0; gain (1 if a == b else 0), 0
                print winner, value, [n, 2]
                """;
        assertThat(Judging.lines(rules, "1")).containsExactly("first 1/2 1 2");
    }

    @Test
    void theIndicesOfARangeMayPassTheLargestInt() {
        assertThat(Judging.lines("print any(i == 5 for i in indices(1..2 ** 32 + 1))", ""))
                .containsExactly("true");
    }

    @Test
    void aMethodOfVeryManyBranchesIsRefused() {
        assertThatThrownBy(() -> Judging.lines("print 1" + " < 1".repeat(30_000), ""))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("too long to compile");
    }

    /** The third line has {@code count} copies of {@code piece} at its {@code @}, each with its number for a {@code #}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            print n@                                    | ' < n'    | 20000 | 64 KB
            end if n@: draw                             | ' < n'    | 20000 | 64 KB
            end if n < 0: (me if n@ else other) wins    | ' < n'    | 20000 | 64 KB
            stuck: (me if n@ else other) wins           | ' < n'    | 20000 | 64 KB
            move if n@: n = 0                           | ' < n'    | 20000 | 64 KB
            def f() = n@ / print f()                    | ' < n'    | 20000 | 64 KB
            print n * n * n * n@                        | ' / print n + #' | 9000 | 65,535 constants
            def f(@b) = 0 / print f(@n) where ~b = 0    | 'a#, '    | 130   | 125 parameters
            """)
    void whatIsTooLongIsPointedAtWithItsLimit(String line, String piece, int count, String limit) {
        String many = IntStream.range(0, count)
                .mapToObj(i -> piece.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
        String rules = "given n: 0..9\nmove if n > 0: n -= 1\n"
                + line.replace("@", many)
                        .replace("~", many.replace(",", " = 0,"))
                        .replace(" / ", "\n");
        assertThatThrownBy(() -> Judging.lines(rules, "1")).isInstanceOfSatisfying(Mistake.class, mistake -> {
            assertThat(mistake.reason()).contains("too long to compile", limit);
            assertThat(mistake.place().line()).isEqualTo(line.contains("~") ? 4 : 3);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            parts h in a                           | stuck: score sum(a)
            parts h in a                           | stuck: (me if max(a) > 0 else other) wins
            parts h in a                           | def left() = sum(a) / stuck: score left()
            parts h in a                           | end if sum(a) == 1: me wins
            parts h in a                           | end if h == 1: score a[0]
            parts h in a                           | move if h == max(a): h = 0
            parts h in a                           | def left() = sum(a) / move if h > 0 and left() > 3: h = 0
            parts h in a                           | move if h > 1: split [1, h - 1] / stuck: score len(a)
            parts h in bag(a)                      | stuck: score sum(a)
            parts h in [x for x in a if x > 0]     | stuck: score sum(a)
            parts (h, k) in [(x, 1) for x in a]    | stuck: score sum(a)
            parts (k, h) in zip(b, a)              | stuck: score sum(a)
            """)
    void playMayNotReadTheListOfParts(String parts, String rest) {
        assertThatThrownBy(() -> Judging.lines(sum(parts, rest), "3 5 1 1"))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("never 'a'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            parts h in a                           | var start = a / stuck: score sum(start) | 8
            parts h in a                           | stuck: score len(a)                     | 2
            parts h in [x * 2 for x in a]          | stuck: score sum(a)                     | 8
            parts (k, h) in zip(b, a)              | stuck: score sum(b)                     | 2
            parts (i, h) in zip(indices(a), a)     | end if h == 0: score a[i]               | 5
            parts h in a                           | move for k in a if k <= h: h -= k / stuck: score 7 | 7
            parts h in a                           | move for k in 1..max(a) if k <= h: h -= k / stuck: score 7 | 7
            parts h in a                           | move if h > min(9, a[0]): h = 0 / stuck: score 7 | 7
            parts h in a                           | end if h == a[1]: score 7 / stuck: score 1 | 7
            """)
    void playMayReadWhatTheMovesLeaveAsItWas(String parts, String rest, String value) {
        assertThat(judge(sum(parts, rest), "3 5 1 1")).containsExactly(value);
    }

    private static String sum(String parts, String rest) {
        return "given a: list(2) of 0..9, b: list(2) of 0..9\n" + parts + "\nmove if h > 0: h = 0\n"
                + rest.replace(" / ", "\n") + "\nprint value";
    }

    @Test
    void aLongCycleSaysHowMuchOfItIsLeftOut() {
        assertThatThrownBy(() -> Judging.lines("given n: 0..9\nmove: n = (n + 1) % 30; gain 1", "3"))
                .hasMessageContaining("and through 18 more positions back to `either to move: n = ");
    }

    @Test
    void aGcdOverflowsOnlyWhenItsResultDoes() {
        assertThat(judge("given n: 0..9\nprint gcd(-9223372036854775808, n)", "6"))
                .containsExactly("2");
    }

    @Test
    void aBagsOrderMeansNothingInTheMiddleOfAMove() {
        String rules = """
                var held = bag([1, 2]), done = false
                move if not done:
                    done = true
                    held[0] = 3
                    if held == bag([2, 3]): gain 1
                    if held in [bag([2, 3])]: gain 10
                    if (held, 0) < (bag([2, 4]), 0): gain 100
                    gain 1000 * count([held], bag([2, 3]))
                    gain 10000 * len(distinct([held, bag([2, 3])]))
                    gain 100000 * last(reverse([held] * 2 + [held]))[0]
                given unused: 0..0
                print value
                """;
        assertThat(judge(rules, "0")).containsExactly("311111");
    }
}
