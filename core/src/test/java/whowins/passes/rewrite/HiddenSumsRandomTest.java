package whowins.passes.rewrite;

import static whowins.passes.transitions.Transformation.COMPONENTS;
import static whowins.passes.transitions.Transformation.INDEPENDENT_ELEMENTS;
import static whowins.passes.transitions.Transformation.INDEPENDENT_TOKENS;
import static whowins.passes.transitions.Transformation.RUNS;

import org.junit.jupiter.api.Test;

/** The passes that find a disjunctive sum in rules without {@code parts}. */
class HiddenSumsRandomTest {
    @Test
    void elementsOfAList() {
        RandomGames.compare(INDEPENDENT_ELEMENTS, """
                given n: 0..9, xs: list(n) of 0..9
                move take for i in ${indices(xs)|0..len(xs) - 1|0..n - 1|!1..len(xs) - 1} for k in ${1..xs[i]|[1, 3] if k <= xs[i]|1..xs[i] / 2|!1..min(xs[i], i + 1)|!1..xs[i] if i == 0 or xs[i - 1] != k|!1..min(xs[i], len(xs))|!1..xs[i] if 6 / (xs[i] - i - 3) < 9}:
                    ${xs[i] -= k|xs[i] = xs[i] / (k + 1)|xs = xs[..i - 1] + [xs[i] - k] + xs[i + 1..]|xs[i..i] = [xs[i] - k]|xs[i..i] = [k - 1, xs[i] - k]|xs[i] -= k; xs = [x for x in xs if x > 0]|xs[i] -= k; xs = sorted(xs)|!xs[i] -= k; xs = [x for x in xs if x != i]|!xs[i] -= k; xs[0] = 0|!xs[i] -= k + 1|!xs = xs[..i - 1] + [xs[i] - k]|!xs = xs[..i - 1] + xs[i + 1..] + [0 for x in xs[i + 1..] if x > 3]}
                ${|||end if ${all(x == 0 for x in xs)|sum(xs) == 0|xs == []|not any(x > 0 for x in xs)|max(xs) == 0|!count(xs, 0) == 0|!all(x < 2 for x in xs)|!any(x == 0 for x in xs)|!sum(xs) == 1|!3 not in xs}: other wins}
                $kind{|!stuck: me wins|!move pass for i in [0] for k in [0] if xs == [1]: xs = [0]}
                print winner
                print best
                print if winner != nobody: length
                $kind{print grundy||}
                print [winner(xs = [x / 2 for x in xs]), winner(xs = xs + [2]), winner(xs = [-1] + xs[1..])]
                """, "$n{0..4} $n*{${0..4} }");
    }

    @Test
    void elementsOfABag() {
        RandomGames.compare(INDEPENDENT_ELEMENTS, """
                given n: 0..9, xs: bag(n) of 0..9
                ${move take for x in ${xs|distinct(xs)} for k in ${1..x|1..(x - 1) / 2|1..x if x % k == 0|!1..x if k not in xs or k == x|!1..x if count(xs, x) == 1}: ${xs = xs - [x] + [x - k]|xs = xs + [x - k, k - 1] - [x]|xs -= [x]; xs += [x - k] * (k % 3)|xs += [x - k]; xs -= [x]|xs = bag(y for y in xs - [x] + [x - k] if y != 0)|!xs = bag(y for y in xs - [x] if y <= x)|!xs = xs - [x, k]|!xs = bag(y for y in xs if y != x)}|move cut for i in ${indices(xs)|0..n - 1} for k in 1..${xs[i]|min(xs[i], 2)|!min(xs[i], i + 1)}: ${xs[i] -= k|xs[i] -= k|xs = xs - [xs[i]] + [xs[i] - k]|xs[i] -= k; xs += [k / 2]}}
                ${||end if ${xs == []|sum(xs) == 0|!all(x <= 1 for x in xs)|len([x for x in xs if x > 0]) == 0|!len(xs) == 1}: other wins}
                print grundy
                print best
                print length
                print [grundy(xs = bag([i] * n)) for i in 0..2]
                """, "$n{0..4} $n*{${1..5} }");
    }

    @Test
    void elementsThatAreTuplesOrWords() {
        RandomGames.compare(INDEPENDENT_ELEMENTS, """
                given sizes: list(0..9) of (0..9, 0..9)
                var xs = $type{bag(sizes)|sizes|["a" * w + "b" * h for (w, h) in sizes]}
                $type{move cut for (w, h) in xs for k in 1..w - 1: xs = xs - [(w, h)] + ${[(k, h), (w - k, h)]|[(h, k)]|![(w, k)] * (len(xs) % 2)}|move trim for i in indices(xs) for k in ${1|!0}..xs[i][0]: xs[i][0] -= k${|; xs[i][1] += k|; xs[i] = (xs[i][1], xs[i][0])|!; xs[0][1] = 0}|move chop for i in indices(xs) for k in 1..min(2, len(xs[i])) if ${xs[i][0] == xs[i][k - 1]|last(xs[i]) == 'b'|!xs[i][k] == 'a'}: ${xs[i] = xs[i][k..]|xs[i][0..k - 1] = ""}}
                print grundy
                print best
                print length
                print grundy(sizes = sizes[1..] + [(2, 1)])
                """, "$n{1..3} $n*{${1..3} ${1..3} }");
    }

    @Test
    void separateVariables() {
        RandomGames.compare(INDEPENDENT_ELEMENTS, """
                given a: 0..9, b: 0..9, c: 0..9, z: 0..9
                move one for k in ${1..a|1..min(a, z)|[1, 3] if k <= a|!1..a if k != b|!1..a if 6 / (a - 5) < 9}: a -= k
                move two for k in ${1..b|1..min(b, z)|1..b / 2|1..min(b, c)|!0..b}: b -= k${|!; a = a / 2}
                move three for k in ${1..c|1..min(c, z)|[1] if c > 0}: c -= k${||; b += 1}
                ${||end if ${a == 0 and b == 0 and c == 0|a <= 0 and b <= 0 and c <= 0|!a == 0|!a == b|!a + b + c == 0|!a == 0 and b == 0}: other wins}
                $kind{|!stuck: me wins|!move own for k in [1] if me == first and a > 0: a = 0}
                print winner
                print best
                print if winner != nobody: length
                $kind{print grundy||}
                print [winner(a = i, c = 2 - i) for i in -1..3]
                """, "${0..6} ${0..5} ${0..4} $z{1..3}");
    }

    @Test
    void tokens() {
        RandomGames.compare(INDEPENDENT_TOKENS, """
                given n: 0..9, c: list(n + 1) of 0..9
                move shift for i in ${1..n|1..len(c) - 1|indices(c)} if ${c[i] > 0|c[i] >= 1|0 < c[i]|c[i] != 0|!c[i] > 1|!c[i] == 1}
                        for j in ${0..i - 1|max(0, i - 2)..i - 1|[i / 2] if j < i|!i - 2..i - 1|!0..i - 1 if c[j] < 2}:
                    $move{c[i] -= 1; c[j] += 1|c[j] += 1; c[i] -= 1|c[i] -= 1|c[i] -= 1; c[j] += 1; c[j / 2] += 1|c[i] -= 1; c[j / 2] += 2|!c[j] += c[i]; c[i] = 0|!c[i] -= 1; c[j] = 1}
                $move{${|!move back for i in [0] if c[i] > 0 for j in [1]: c[i] -= 1; c[j] += 1}||||||}
                ${|!end if c[0] == 3: other wins}
                print winner
                print best
                print if winner != nobody and sum(c) < 5: length
                print grundy
                print [grundy(c = [0] * n + [i]) for i in ${0|!-1}..3]
                """, "$n{1..4} $n*{${0..2} } ${0..3}");
    }

    @Test
    void runsOfFreeCells() {
        RandomGames.compare(RUNS, """
                given n: 1..99, s: word(n) of ".x"
                var row = $type{s|[c == '.' for c in s]|[0 if c == '.' else 1 for c in s]}
                const FREE = $type{'.'|true|0}, FULL = $type{'x'|false|1}
                ${move pin for i in ${indices(row)|0..n - 1|!1..n - 1|!2..n - 1} for k in [1] if row[i] == FREE${|! and i % 3 != 1|! and count(row, FULL) < 4}: row[i] = FULL|}
                move fill ${for k in ${1..2|2..3|[1, 3]|1..len(row)} for i in 0..len(row) - k if ${all(row[j] == FREE for j in i..i + k - 1)|row[i..i + k - 1] == [FREE] * k|all(c == FREE for c in row[i..i + k - 1])|all(row[i + d] == FREE for d in 0..k - 1)|!row[i] == FREE|!row[i] == FREE and row[i + k - 1] == FREE}:
                    ${for j in i..i + k - 1: row[j] = FULL|row[i..i + k - 1] = [FULL] * k|row[i] = FULL|row[i + k - 1] = FULL|!row[i..i + k - 1] = [FULL]|!row[i / 2] = FULL|!row[i + k] = FULL}|for i in 0..n - 2 for k in [2] if ${row[i] == FREE and row[i + 1] == FREE|row[i..i + 1] == [FREE, FREE]|!row[i + 1] == FREE and row[i + 2] == FREE}: ${row[i] = FULL; row[i + 1] = FULL|row[i..i + 1] = [FULL, FULL]|row[i + 1] = FULL|!row[i..i + 1] = [FULL, FREE]}}
                ${|||end if ${FREE not in row|count(row, FREE) == 0|all(c != FREE for c in row)|all(c == FULL for c in row)|!FULL not in row|!row[0] == FULL}: other wins}
                print grundy
                print best
                print length
                print [grundy(row = [FREE] * n), grundy(row = reverse(row)), grundy(row = row + [FREE])]
                """, "$n{1..9} $n*{${.|.|.|x}}");
    }

    @Test
    void runsWithNeighbours() {
        RandomGames.compare(RUNS, """
                given n: 1..99, cells: list(n) of 0..2
                var row = cells
                move put for i in ${indices(row)|0..n - 1|1..n - 2|!0..n - 3} if row[i] == 0 for c in 1..2
                        if ${i == 0 or row[i - 1] != c|i < 1 or row[i - 1] == 0|i > 0 and row[i - 1] != 3 - c|i > 0 or c == 1|!i < 2 or row[i - 2] != c|!row[i - 1] != c|!i != 1|!row[0] != c}
                        if ${i == n - 1 or row[i + 1] != c|i + 1 >= len(row) or row[i + 1] == 0|i + 1 < n|true|!i + 2 >= n or row[i + 2] != c|!2 * i < n}:
                    row[i] = ${c|c|1|(c if i == 0 else row[i - 1] % 2 + 1)|!row[i - 1] % 2 + 1|!(c if c == 1 else row[i + 1] + 1)|!c + i % 2|!c + 4 / (row[i] + c - 2) * 0}
                print grundy
                print best
                print length
                print [grundy(row = [0] * n), grundy(row = reverse(row))]
                """, "$n{1..7} $n*{${0|0|0|0|1|2} }");
    }

    @Test
    void componentsOfABoard() {
        RandomGames.compare(COMPONENTS, """
                given h: 1..9, w: 1..9, g: list(h) of word(w) of ".x"
                def isFree(r, c) = ${g[r][c] == '.'|g[r][c] != 'x'|g[r][c] < 'x'}
                move put for r in ${0..h - 1|indices(g)} for c in ${0..w - 1|0..len(g[r]) - 1} for (dr, dc) in ${[(0, 1), (1, 0)]|[(0, 0), (1, 1)]|[(0, 1), (0, 2), (1, 0)]}
                        if ${r + dr < h and c + dc < w|r + dr < h and c + dc < w|!r + dr < h} and isFree(r, c)
                        if ${isFree(r + dr, c + dc)|true|all(isFree(r, j) for j in 0..c)|not any(g[i][c] == 'x' for i in 0..r)|r == 0 or isFree(r - 1, c)|!isFree(r + dr, c + dc) or isFree(0, 0)|!r == 0 or g[r - 1][c] == 'x'|!count(g[r], 'x') < 2}:
                    ${g[r][c] = 'x'|g[r][c] = 'x'|!g[r][0] = 'x'}
                    ${g[r + dr][c + dc] = 'x'||g[h - 1 - r][c] = 'x'|!g[r + dr][c + dc] = 'o'|!g[r][c + 1] = 'x'}
                ${|!end if not isFree(0, 0): other wins}
                print winner
                print best
                print if winner != nobody: length
                print grundy
                print [grundy(g = reverse(g)), grundy(g = ["." * w] * h), grundy(g = g + g[..0])]
                """, "$h{1..3} $w{1..3} $h*{$w*{${.|.|.|x}} }");
    }

    @Test
    void componentsOfWhatRemains() {
        RandomGames.compare(COMPONENTS, """
                given pool: list(0..9) of 1..99
                var left = $type{bag(distinct(pool))|distinct(pool)|!bag(pool)}
                ${move drop for x in ${left|distinct(left)|1..24 if x in left} for d in [0]${|| if x + 1 in left|! if x + 1 not in left|! if len(left) != 3}: left = $type{bag||bag}([y for y in left if ${y % x != 0|x % y != 0|abs(y - x) > 2|y != x and y != 2 * x|!y != x and y != max(left)|!6 / (y - x - 1) > 9}])|$type{move pair for x in left for d in 1..4 if ${x + d in left|all(y in left for y in [x, x + d])|!x + d < 9}: ${left -= [x, x + d]|left = left - [x] - [x + d]|left -= [x]}|move pair for x in left for y in left if x < y and gcd(x, y) > 1: left = [v for v in left if v != x and v != y]|move one for x in left for d in [0]: left -= [x]}}
                ${||end if ${left == []|len(left) == 0|!len(left) == 1|!2 not in left}: other wins}
                print grundy
                print best
                print length
                print [grundy(pool = pool[1..]), grundy(pool = pool + [4, 6])]
                """, "$n{0..7} $n*{${1..24} }");
    }

    @Test
    void componentsOfWhatIsChosen() {
        RandomGames.compare(COMPONENTS, """
                given pool: list(0..9) of 1..99
                var chosen = $type{[]|bag([])|[5]}
                def clash(x, y) = ${abs(x - y) < 2|x % y == 0|gcd(x, y) > 1 or x == y|x == y or x + y == 10|!x == y or 6 / (x - y - 3) > 6}
                move pick for x in ${pool|1..len(pool)} if ${all(not clash(x, y) for y in chosen)|not any(clash(x, y) for y in chosen)|x not in chosen and x + 1 not in chosen|all(y > x + 1 for y in chosen if y >= x)|!x not in chosen and len(chosen) < 3|!x not in chosen and (x < 3 or x - 1 in chosen)|!x not in chosen and sum(chosen) % 3 != 2}:
                    chosen += ${[x]|[x]|[x, x + 2]|![x, len(chosen) + 1]}
                print grundy
                print best
                print length
                print [grundy(chosen = chosen + [i]) for i in 1..4]
                print grundy(chosen = $type{[]|bag([])|[]})
                """, "$n{0..6} $n*{${1..9} }");
    }
}
