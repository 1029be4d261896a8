package whowins.passes.rewrite;

import static whowins.passes.transitions.Transformation.INDEPENDENT_ELEMENTS;
import static whowins.passes.transitions.Transformation.WINDOWS;

import org.junit.jupiter.api.Test;

/** Games to which several passes apply, beside moves that none can see into. */
class CombinedPassesRandomTest {
    @Test
    void windowsWithOtherState() {
        RandomGames.compare(WINDOWS, """
                given xs: list(0..9) of 0..9, fuel: 0..9
                var p = [0, 0], x = 1, seen = [], log = [0], idle = 3
                def depth(m) = fuel if m <= 0 else depth(m - 1) + 1
                move take for k in 1..min(2, len(xs))${| if k == 1 or xs[0] not in seen| if (x + k) % 3 != 0 or k == 1| if k <= depth(1)| if k < idle}:
                    p[me] += ${sum(xs[..k - 1])|xs[0] * last(log)|x % 3}
                    ${|x = x * 2 + xs[0]}
                    ${|seen += [xs[0]]}
                    ${|log += [k]|log = [k]}
                    ${|idle = idle|if k > 5: idle = 0}
                    xs = ${xs[k..]|xs[..len(xs) - k - 1]}
                    ${|if k == 2: again}
                ${|move burn for k in [0] if fuel > 0:
                    while fuel > ${0|!len(xs) * 0|idle - 3}:
                        fuel -= 1|move rest for k in [0] if fuel > 0 and xs != []: fuel -= 1; ${x += 1|p[other] += 1|idle = 2}|!move spin for k in [0] if len(xs) == 2: fuel = 1 - fuel}
                $kind{${|played [1] if xs != [] else []}|${|played [1] if xs != [] else []}||||}
                ${|starts second}
                $kind{stuck: (first if p[0] > p[1] else second if p[0] < p[1] - 1 else nobody) wins|stuck: score p[0] - p[1] + fuel|end if xs == [] and fuel == 0: score p[0] + sum(log)|stuck: (me if x % 3 == 1 else other) wins|move roll for k in [3] if fuel > 0: fuel -= chance([1, 1, 2]); gain fuel
                stuck: score p[0] - p[1]|}
                ${||forever: first wins}
                print value
                print best
                $kind{|print totals|print totals|print winner||print winner}
                print [value(fuel = 1), value(x = 5, p = [1, 3]), value(idle = 2), value(xs = xs + [1], seen = [2])]
                """, "$n{0..6} $n*{${1..4} } ${0..2}");
    }

    @Test
    void sumsWhosePartsShrink() {
        RandomGames.compare(INDEPENDENT_ELEMENTS, """
                given heaps: ${list|!bag}(0..9) of (0..9, 0..9), z: 0..9
                var turns = 0
                move take for i in indices(heaps) for k in 1..${heaps[i][0]|min(z, heaps[i][0])}${|| if (heaps[i][1] + k) % 3 != 0| if k != heaps[i][1]|! if k != turns}:
                    heaps[i] = (heaps[i][0] - k, ${heaps[i][1]|k|heaps[i][1] * 2 + k|!6 / (heaps[i][1] - k)})
                    ${|turns += k}
                ${|!move never for i in indices(heaps) for k in [0] if z < z: z = 0}
                ${||end if all(h == 0 for (h, t) in heaps): other wins}
                ${||forever: second wins}
                print grundy
                print best
                print length
                print [grundy(z = i) for i in 0..2]
                """, "$n{1..3} $n*{${0..3} ${0..3} } ${1..3}");
    }
}
