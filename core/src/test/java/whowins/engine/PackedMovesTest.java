package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Source;
import whowins.engine.OracleComparison.Way;

/** The moves that are compiled into a key's bits, and their near misses, against the oracle. A slash ends a line. */
class PackedMovesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "for i in indices(b) for k in 1..b[i]:/b[i] -= k",
                "for i in indices(b):/b[i] -= 1/b = bag(n for n in b if n > 0)",
                "for i in indices(b):/let least = 1/b[i] -= 1/b = bag(n for n in b if n >= least)",
                "for i in indices(b):/b[i] -= 1/b = bag(n for n in b if n - 1 >= 0)",
                "for i in indices(b) for j in indices(b):/b[i] -= 1/b[j] -= 1/b = bag(n for n in b if n > 0)",
                "for i in indices(b) for j in indices(b):/b[i] -= 3/b[j] += 1/b = bag(n for n in b if 0 < n)",
                "for i in indices(b):/b[i] -= 1/b = bag(n for n in b if n > 2)",
                "for i in indices(b) if b[i] > 0:/b[i] -= 1/gain b[0] - b[len(b) - 1]",
                "for i in indices(b) if b[i] > 1:/let old = b/b[i] -= 2/gain old[i]",
                "for old in [b] for i in indices(b) if b[i] > 1:/b[i] -= 2/gain old[i]",
                "for (i, old) in [(i, sorted(b)) for i in indices(b)] if b[i] > 1:/b[i] -= 2/gain old[i]",
                "for i in indices(b) if b[i] > 0:/b[i] -= 1/b[0] = min(b)",
                "for i in indices(b):/b[i] -= 1/b = bag(n for n in b if n > 0)/gain sum(b)",
                "for h in b for k in 1..h - 1 if k > 1:/b = b - [h] + [k - 1, h - k]",
                "for h in b if h > 0:/b = b + [h - 1] - [h]",
                "for h in b:/b = b - [h]/b = b + [h - 2]/b = bag(n for n in b if n != 0 - 1)/b = bag(n for n in b if n > 0)",
                "for h in b:/b = b - [h] + [h - 2]/b = bag(n for n in b if n >= 1)",
                "for h in b:/b = b - [h]/gain len(b)",
                "for h in b if len(b) > 1:/b = b - [h, 2]",
                "for i in indices(b):/b[i] -= 1/b = b - [b[i]]",
                "for i in indices(b) if b[i] > 0:/b[i + len(b) / 6] -= 0/b[i] -= 1"
            })
    void changeABag(String move) {
        String rules = "cases eof\ngiven heaps: list(1..6) of 1..9\nvar b = bag(heaps)\n";
        agree(rules, move, "1 4\n6 1 1 2 2 3 4\n2 2 2\n5 5 1 3 3 2\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for r in 0..h - 1 for c in 0..w - 2 if g[r][c] == 0 and 0 == g[r][c + 1]:/g[r][c] = 1/g[r][c + 1] = 2",
                "for r in indices(g) for c in indices(g[r]) if c + 1 < w and g[r][c + 1] == 0:/g[r][c + 1] = 1",
                "for r in indices(g) for c in r..w - 1 if g[r][c] == 0 and g[0][0] != 1 for v in 1..2:/g[r][c] = v",
                "for r in 0..h - 1 for c in 0..w - 1 if g[r][c] == 0 and g[r][c * (w - 2)] == 0:/g[r][c] = 1",
                "for r in 0..h - 1 for c in 0..w - 1 if 6 / (2 - c) > 0 and g[r][c] == 1:/g[r][c] = 2",
                "for r in 0..h - 1 for c in 0..w - 1 if g[r][c] == 0 and g[r][c] == 1:/g[r][c] = 2",
                "for r in 0..h - 1 for c in 0..w - 1 if g[r][c] == 0 or g[r][c] == 1:/g[r][c] = 2",
                "for r in 0..h - 1 for c in 0..w - 1 if g[r][c] == 77:/g[r][c] = 2",
                "for r in indices(g) for c in 0..w - 2 if pair(r, c):/g[r][c..c + 1] = [1, 2]",
                "for r in indices(g) for c in 0..w - 2 if pair(r, c):/g[r][c..c + 1 + w / 4] = [1, 1]",
                "for r in indices(g) for c in 0..w - 2 if pair(r, c):/g[r][c..c + w / 3] = [1]",
                "for r in indices(g) for c in indices(g[r]) if free(r, c) and blank(r, c):/g[r][c..c] = [1]",
                "if me == first or h > 1 for i in indices(taken) if not taken[i]:/taken[i] = true",
                "for i in 0..h * w - 1 if not taken[i] and owner[i] == me:/taken[i] = true/owner[0] = other",
                "for i in 1..h * w - 1 if owner[i - 1] == other and not taken[i]:/taken[i] = true/owner[i] = me"
            })
    void areFoundOnABoard(String move) {
        String rules = """
                cases eof
                given h: 1..3, w: 1..4
                var g = [[0] * w] * h, taken = [false] * (h * w)
                def free(r, c) = g[r][c] == 0
                def pair(r, c) = free(r, c) and free(r, c + 1)
                def blank(r, c) = c == 0 or blank(r, c - 1) and free(r, c)
                var owner = [first if i % 3 == 0 else second for i in 0..h * w - 1]
                """;
        agree(rules, move, "1 2\n2 3\n2 4\n");
    }

    private static void agree(String header, String move, String input) {
        String lines = move.replaceAll("(?<! )/", "\n    ");
        Source rules = new Source("test", header + "move go " + lines + "\nprint value, best\n");
        assertThat(new OracleComparison(rules, 20_000).on(input, 9).agree(Way.ALL))
                .isPositive();
    }
}
