package whowins.passes.lookups;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.passes.terms.Grammar;
import whowins.passes.transitions.Transformation;

/** Random expressions of the forms that {@link Lookups} replaces, and near misses of them, over one kind of input. */
final class LookupForms {
    /** What the forms read, beside an int {@code at} from 0 to 11 and a small one, {@code fuel}. */
    static final String GIVENS = """
            cases eof
            given start: 0..11, n: 12..12, a: list(12) of -3..9, w: word(12) of "abc", g: list(3) of list(12) of 0..5
            given edges: list(14) of (0..11, 0..11), b: bag(10) of 0..11, names: list(10) of word(1..2) of "abc"
            def hash(xs) = sum(xs[i] * (i + 1) for i in indices(xs)) % 101
            def ends(k) = k if k <= 0 else ends(k - 3)
            """;

    private static final Grammar GRAMMAR = new Grammar("""
            index: at ¦ at ¦ at / 2 ¦ 11 - at ¦ (at + fuel) % 12
            int: at ¦ at + 1 ¦ at - 3 ¦ 2 * at ¦ a[at] ¦ at * fuel ¦ 7 - at
            positive: at + 1 ¦ abs(a[at]) + 1 ¦ fuel + 2
            risky: at + 1 ¦ at - 1 ¦ a[at] ¦ a[at + 1] ¦ 12 / at ¦ 12 ¦ (-1) ¦ fuel + 1
            slice: [$index..$index] ¦ [$index..] ¦ [..$index] ¦ [at + 1..] ¦ [..at - 1]
            full: [at / 2..at] ¦ [$index..] ¦ [..$index]
            term: v ¦ v * v ¦ v % 3 - 1 ¦ max(v, 2) ¦ ends(v)
            test: v > 2 ¦ v % 2 == 0 ¦ prime(v)
            range: 0..n + 8 ¦ -5..20 ¦ indices(a) ¦ at - 9..at + 9 ¦ 1..count(a, at) + at + 9
            above: 1..n + 8 ¦ 2..60 ¦ 1..count(a, at) + at + 9
            order: < ¦ <= ¦ > ¦ >=
            also: ¦ ¦ if k != at ¦ if k % 5 != 1 and fuel > 0 ¦ if k * k != 4
            doubt: if a[k] > 0 ¦ if a[$risky] > 0 ¦ if 12 / k > 0 ¦ if a[k + at] != 1 ¦ if k == 3 or a[$risky] > 0 ¦ if fuel > 1
            """);

    /**
     * @param template an int, or else clauses that bind the int {@code k}
     * @param uses what must be used for it in play; null for a near miss, which need only agree or fail alike
     * @param isForPlay whether it is left alone outside play
     */
    record Form(String template, @Nullable Transformation uses, boolean isForPlay) {
        boolean isLoop() {
            return template.startsWith("for ");
        }

        String text(SplittableRandom random) {
            return GRAMMAR.expand(template, 2, random);
        }

        /** An int that changes with any element of a loop, and with their order. */
        String value(SplittableRandom random) {
            return isLoop() ? "hash([k " + text(random) + "])" : "(" + text(random) + ")";
        }
    }

    static final List<Form> ALL = Stream.of(
                    forms(Transformation.PREFIX_TABLES, false, """
                    sum(a$slice) + xor($term for v in a$slice)
                    sum($term for v in a$slice if $test) + len([v for v in a$slice if $test])
                    min(a$full) + 3 * max($term for v in a$full)
                    count(w$slice, 'a') + (1 if any($test for v in a$slice) else 2 if all($test for v in a$slice) else 4)
                    count(a$slice, $int) + (9 if w[at] in w$slice else 0)
                    sum(g[at % 3]$slice) + max(g[ends(at) % 3]$full)
                    sum(a[i] * g[1][i] + i for i in $index..$index)
                    sum(abs(a[i + 1] - a[i]) for i in $index..10) + sum(1 for i in 0..at if i == 0 or a[i - 1] < a[i])
                    sum(a[max(g[0]$full)..min(g[1]$full) + 6])
                    """),
                    forms(Transformation.HASHED_MEMBERSHIP, false, """
                    count(a, $int) + (7 if $int in b else 0)
                    (1 if (at, $int) not in edges else 0) + 2 * count(names, w[at / 6..1])
                    count([v * v for v in a], $int) + count(w, w[at])
                    """),
                    forms(Transformation.PRECOMPUTED_VALUES, false, """
                    sorted(a)[at] + max(a) * at + len(distinct(w))
                    distances(neighbours(11, edges), start)[at]
                    (sorted(a[start - 4..])[at % 3] if start > 3 else at if start == 0 or at > 5 else max(b) * at)
                    """),
                    forms(Transformation.INDEXED_MOVES, false, """
                    for (u, k) in edges if u == $index $also
                    for (u, v) in edges if u == at or v == at for k in [u + v - at] $also
                    for (u, k) in edges if u < k if at in [u, k] $also
                    for (u, k) in edges if fuel == 3 or u == at and k != fuel
                    for k in indices(a) if a[k] == $int $also
                    for k in indices(names) if k != at if names[k][0] == w[at]
                    for k in b if fuel > 0 if k % 4 == at % 4
                    for k in $range if (at, k) in edges or (k, at) in edges $also
                    for k in $range if k in [at, $int, 3, at] $also
                    for k in $range $also if (k - at) % ($positive) == $index
                    for k in $range if abs(at - k) % ($positive) == 0 $also
                    for k in $range if (3 - k) % ($positive) == 1
                    for k in $above $also if ($int) % k == 0
                    for k in 1..500 if (at - 3) * 360 % k == 0 and k * k < 9000
                    for k in $above if 2 ** (k / 2) + isqrt(k) < 9 * at and 60 * at % k == 0
                    """),
                    forms(Transformation.INDEXED_MOVES, true, """
                    for k in $range $also if 3 * k $order $int
                    for k in $range if abs(k - at) <= $int and at - 2 * k $order fuel
                    for k in at - 9..at + 9 if k % 3 == ($index) % 3 if 2 * k != fuel
                    for k in 0..11 if a[k] > 0 if k <= $int
                    for k in $above if k * k <= 9 * ($int) $also
                    for k in 1..n + at if 60 / k >= $int
                    """),
                    forms(null, false, """
                    sum(a[$risky..$risky]) + min(a[$index..$risky])
                    sum(g[$risky][at..5]) + count(a[$risky..$risky], at)
                    sum(12 / v for v in a$slice) + sum(v * at for v in a$slice)
                    max(v for v in a$slice if $test) + sum(a[i] for i in $risky..$risky)
                    (1 if any(12 / v > 1 for v in a$slice) else 0) + count(a[at..5], a[$risky])
                    count([bag([u, v]) for (u, v) in edges], bag([at, 3])) + (max(a[at..5]) if at < 3 else 0)
                    for (u, k) in edges $doubt if u == $risky
                    for (u, k) in edges if u == at or k == fuel or a[k + 1] == at
                    for k in $range $doubt if k $order $risky
                    for k in 0..a[$risky] + 9 if fuel > 2 if k <= at
                    for k in a[$risky]..a[$risky] + at if (at, k) in edges
                    for k in $range $doubt if (k + 1) % ($risky) == $risky
                    for k in $range if 2 * k % 4 == at % 4 or k == at
                    for k in $range $doubt if ($risky) % k == 0
                    for k in $range if k * k <= $int
                    for k in $above if k * (at - 5) * k < 9 and (k - 6) * (k - 6) <= at
                    for k in $above $doubt if (at - 5) / k >= -1 and (at - 5) ** (k % 9) <= 9
                    for k in 0..20 if isqrt(k - k) <= at
                    """))
            .flatMap(List::stream)
            .toList();

    private LookupForms() {}

    private static List<Form> forms(@Nullable Transformation uses, boolean isForPlay, String templates) {
        return templates
                .lines()
                .map(template -> new Form(template, uses, isForPlay))
                .toList();
    }
}
