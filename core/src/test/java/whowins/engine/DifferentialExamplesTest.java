package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Source;
import whowins.engine.OracleComparison.Way;
import whowins.lang.types.TypeChecker;
import whowins.oracle.Oracle;

/** Rules that the random ones seldom or never come upon. A backslash ends a line. */
class DifferentialExamplesTest {
    /** The oracle reads the checked tree, so what the checker lowers needs values that were worked out apart from it. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "var xs = [0, 10]\\move if n > 0: xs[chance(0..1)] += 1; n -= 1\\stuck: score xs[0] * xs[1]\\print value|33/2",
                "var g = [[0, 0], [0, 0]]\\move if n > 0: g[chance(0..1)][chance(0..1)] += 1; n -= 1\\stuck: score max(g[0] + g[1])\\print value|27/16",
                "var xs = [1, 2, 3]\\move if n > 0: xs[chance(0..2)..] += [0]; n = 0\\stuck: score len(xs)\\print value|4",
                "move if n > 0:\\  n = 0\\  if chance(1..2) == 1: gain 1\\  elif chance(1..2) == 1: gain 10\\  else: gain 100\\print value|28",
                "move if n > 0: n = 0; gain sum([chance(0..1)] * 2) ** 2\\print value|2",
                "def square(x) = x * x\\move if n > 0: n = 0; gain square(chance(1..2))\\print value|5/2",
                "move if n > 0: n = 0; gain 1 if 1 < chance(1..4) < 4 else 0\\print value|1/2",
                "move if n > 0: n -= chance(1..1)\\print value / 2, 1 / 2, -value / 4 * 2, sum([value, 1]) / 3|1/2 0 -1/2 2/3",
                "var a = n + 1, b = a * 2\\move if b > 0: b -= 1; gain 1; again\\print value, value(a = 1), value(n = 0, b = 5), value(starts = second)|8 2 5 -8",
                "move if n > 0: n -= 1\\print join([(1, 'a'), (2, 'b')], 0), join([first], ','), decimal(-4, 1)|1 a02 b first -4.0"
            })
    void giveKnownValues(String lines, String printed) {
        Source rules = source(lines);
        Oracle oracle = new Oracle(TypeChecker.check(rules), 999);

        assertThat(oracle.prints(oracle.read("3").get(0), 1)).containsExactly(printed);
        assertThat(new OracleComparison(rules, 999).on("3", 1).agree(Way.ALL)).isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                // Long enough for a trace of play, which meets the fraction.
                "var m = 100 * n\\move for k in 1..m if residue(k, 7) > 0 and len(decimal(k, 1)) > 3: m -= k\\stuck: score m",
                "var b = bag([1, 1, n])\\move for i in indices(b) if b[i] > 0: b[i] -= 1; gain b[chance(indices(b))]",
                "var b = bag([2, 2, n])\\move for i in indices(b) if b[i] > 0: b[i] -= chance(1..b[i]); gain chance(b)",
                "var b = bag([2, 2, n])\\move for h in b: b = b - [h] + [chance(0..h - 1)]; b = bag(x for x in b if x > 0)",
                "var b = bag([2, 2, n])\\move for i in indices(b) if b[i] > 0:\\  b[i] -= 1\\  while b[0] > b[1]: b[0] -= 1; gain 1",
                "var g = [0, 0, 0]\\move for i in indices(g) if g[i] == 0: g[i] = chance(0..2)\\stuck: score g[0] - g[1] * g[2]",
                "var g = [0] * n\\move for i in 0..n - 2 if g[i] == 0: g[i..i + 1] = [chance(1..2), chance(0..1)]; gain g[i + 1]",
                "var xs = [0]\\move if len(xs) < n: xs += [chance(0..len(xs))]\\stuck: score sum(xs) ** 2",
                "parts h in [n, 2]\\move for k in 1..h:\\  h -= k\\  if h > 1 and chance(0..1) == 0: split [1, h - 1]",
                "parts h in [n, 2]\\move if h > 0: h -= chance(0..1)\\stuck: me wins",
                "parts h in [n, 4]\\move for k in 1..min(h, 3): h -= k\\end if h == 1: other wins\\print length",
                "var low = infinity\\move for k in 1..n: n -= k; low = min(low, k)\\stuck: score max(low, 0) if low < infinity else 0",
                "var x = -infinity\\move for y in [infinity, 0, x] if y > x: x = y\\print length, best",
                "move for k in [0, 1] if k <= n: n -= k; gain k if me == first else 0\\forever: first wins\\print value",
                "move for k in [0, 1] if n > 0: n -= k * (1 if me == second else 0); gain k * [1, -1][me]\\forever: first wins\\print totals",
                "var w = \"\"\\move for c in \"ab\" if len(w) < n: w += [c]\\stuck: score bag(w)",
                "var w = [0]\\move for c in 1..2 if len(w) < n:\\  w += [c]\\  if c == 1: again\\stuck: score [w, reverse(w)]"
            })
    void agree(String lines) {
        assertThat(new OracleComparison(source(lines + "\\print value"), 999)
                        .on("3\n4", 2)
                        .agree(Way.ALL))
                .isEqualTo(2);
    }

    private static Source source(String lines) {
        return new Source("test", "cases eof\ngiven n: 0..9\n" + lines.replace('\\', '\n'));
    }
}
