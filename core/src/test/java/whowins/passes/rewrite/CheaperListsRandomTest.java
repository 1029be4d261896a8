package whowins.passes.rewrite;

import static whowins.passes.transitions.Transformation.PERSISTENT_LISTS;
import static whowins.passes.transitions.Transformation.WINDOWS;

import org.junit.jupiter.api.Test;

/** The passes that stand a few ints in for a list. */
class CheaperListsRandomTest {
    @Test
    void windows() {
        RandomGames.compare(WINDOWS, """
                given xs: list(0..99) of 0..9
                move front for k in ${1..min(2, len(xs))|1..len(xs)|[1] if xs != []|1..3 if k <= len(xs) and xs[k - 1] != 2|!1..2 if xs != []|![1] if xs[0] > 0}:
                    let worth = ${xs[0]|sum(xs[..k - 1])|max(xs[0..k - 1])|last(xs) - len(xs)|count(xs, k)|sum(x * x for x in xs[k..])|len(distinct(xs))|!xs[k]|!xs[1..][0]}
                    ${xs = xs[k..]|xs[..k - 1] = []|xs = xs[k..len(xs) - 1]|xs = xs[1..][k - 1..]|xs = xs[k..] if worth > 1 else xs[..len(xs) - 2]|xs = xs[k..len(xs) - 2]|!xs = reverse(xs[k..])|!xs[k - 1..k - 1] = []|!xs = xs[k..] + xs[..k - 2]|!xs = xs[k - 2..len(xs) - 2]}
                    $kind{|if worth == 2: again|gain worth|gain worth + sum(xs)}
                ${|move back for k in ${[1] if len(xs) > 0|1..len(xs) / 2|[2] if len(xs) > 1 and xs[0] == last(xs)}: ${xs = xs[..len(xs) - k - 1]|xs[len(xs) - k..] = []|!xs = xs[..1][1..]}}
                ${||end if ${xs == [1]|xs == reverse(xs)|sum(xs) == 3|2 not in xs|len(xs) == 2|xs < [1, 1]|!xs[0] == 3}: $kind{other wins|${me|first} wins|score len(xs)|score 2}}
                print $kind{grundy|length|totals|value}
                print best
                print [value(xs = xs[i..j]) for i in indices(xs) for j in i - 1..len(xs) - 1]
                print [value(xs = reverse(xs)), value(xs = [1] + xs), value(starts = second)]
                """, "$n{0..8} $n*{${0..3} }");
    }

    @Test
    void windowsOfABag() {
        RandomGames.compare(WINDOWS, """
        given xs: bag(0..99) of 0..9
        move low for k in [1] if ${len(xs) > 0|len(xs) > 1 and xs[1] > 0|!true}:
            let x = ${min(xs)|xs[0]|!xs[len(xs) / 2]}
            xs -= [${x|min(xs)|!x, max(xs)}]
            $kind{|if x == 2: again|gain x|gain sum(xs) + count(xs, x) - sum(v for v in xs if v > 1)}
        ${|move high for k in [2] if len(xs) > 0 and ${max(xs) > 0|1 not in xs}: xs -= [${max(xs)|last(xs)|!xs[len(xs) - 2]}]}
        ${||end if ${xs == bag([1])|sum(xs) == 3|len(xs + [1]) == 3|!min(xs) == 3}: $kind{other wins|me wins|score len(xs)|score 2}}
        print $kind{grundy|length|totals|value}
        print best
        print [value(xs = bag(xs[i..j])) for i in indices(xs) for j in i - 1..len(xs) - 1]
        print value(xs = xs + [1])
        """, "$n{0..8} $n*{${0..3} }");
    }

    @Test
    void windowsWithAReplacedFirstElement() {
        RandomGames.compare(WINDOWS, """
                given xs: list(0..99) of 0..9
                ${move merge for k in 2..${len(xs)|min(3, len(xs))}:
                    let total = ${sum(xs[..k - 1])|sum(xs[..k - 1])|xs[0] - xs[k - 1]|max(xs[..k - 1])|!6 / (xs[0] - 4)}
                    ${xs = [total] + xs[k..]|xs[0..k - 1] = [total]|xs = xs[k - 1..]; xs[0] = total|!xs = xs[k..] + [total]|!xs = [total, 0] + xs[k + 1..] if k < len(xs) else [total]}
                    $kind{||gain total}|move take if ${xs != []|len(xs) > 0|!true} for k in 1..${xs[0]|min(2, xs[0])}:
                    xs[0] -= k
                    $kind{||gain k * len(xs)}
                move drop if xs != [] for k in [0] if ${xs[0] == 0|xs[0] < 2}: xs = xs[1..]}
                ${||move back for k in [1] if len(xs) > 1: xs = xs[..len(xs) - 2]|!move turn for k in [1] if len(xs) > 1 and xs[1] > 0: xs[1] = 0}
                ${||end if ${xs == [2]|sum(xs) == 4|len(xs) > 1 and xs[0] == last(xs)|1 in xs[..min(0, len(xs) - 1)]}: $kind{other wins|me wins|score sum(xs)}}
                print $kind{grundy|length|totals}
                print best
                print [value(xs = [v] + xs[i..]) for i in 0..len(xs) for v in [0, 3]]
                print [value(xs = xs[..min(0, len(xs) - 1)] * 3), value(xs = [])]
                """, "$n{0..6} $n*{${0..3} }");
    }

    @Test
    void persistentLists() {
        RandomGames.compare(PERSISTENT_LISTS, """
                given xs: list(0..99) of 0..9, at: 0..9, fuel: 0..9
                move step if fuel > 0 for d in ${[-1, 1]|[1, 2]|-1..1} if ${0 <= at + d < len(xs)|at + d in indices(xs)|!at + d >= 0}${|| and xs[at + d] != 2| and xs[at] + xs[at + d] < 4}:
                    at += d
                    ${xs[at] += 1|xs[at] = d|xs[at] = xs[at - d]; xs[at - d] = 0|(xs[at], xs[0]) = (xs[0], xs[at])|if xs[at] > 0: xs[at] -= 1|!xs[at + 1] = 1|!xs[at..at] = [1, 1]|!xs[at] = max(xs)}
                    fuel -= 1
                    $kind{||gain ${xs[at]|sum(xs)|count(xs, 1)}}
                ${||end if ${sum(xs) == 7|2 not in xs|all(x < 2 for x in xs)|xor(xs) == 3|xs[0] == last(xs) + 1|!xs == reverse(xs)}: $kind{other wins|me wins|score xs[1]}}
                print $kind{grundy|length|totals}
                print best
                print [value(xs = reverse(xs)), value(xs = xs + [1]), value(at = 1)]
                """, "$n{5..8} $n*{${0..2} } ${0..4} ${0..5}");
    }

    @Test
    void persistentGrids() {
        RandomGames.compare(PERSISTENT_LISTS, """
                given g: list(0..9) of list(0..9) of 0..9, fuel: 0..9
                var r = 1, c = 0
                move step if fuel > 0 for (dr, dc) in [(0, 1), (1, 0), (-1, 0), (0, -1)]
                        if 0 <= r + dr < len(g) and ${0 <= c + dc < len(g[r + dr])|c + dc in indices(g[r + dr])|!c + dc >= 0} and g[r + dr][c + dc] < 2:
                    ${g[r][c] = 2|g[r][c] += 1; g[r + dr][c + dc] += 1|g[r][c] = g[0][0]; g[0][0] = 1|g[r] = g[r + dr]; g[r][0] = 2|!g[r] = reverse(g[r])|!g[r][c] = sum(g[r])}
                    r += dr
                    c += dc
                    fuel -= 1
                    $kind{|gain g[r][c] + dr}
                print $kind{grundy|value}
                print best
                print [value(g = reverse(g)), value(g = g + [[]])]
                """, "$h{5..6} $h*{$w{2..3} $w*{${0..1} }} ${0..4}");
    }
}
