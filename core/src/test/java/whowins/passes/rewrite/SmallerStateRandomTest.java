package whowins.passes.rewrite;

import static whowins.passes.transitions.Transformation.COMPARED_WORDS;
import static whowins.passes.transitions.Transformation.LIST_SUMMARIES;
import static whowins.passes.transitions.Transformation.RESIDUES;
import static whowins.passes.transitions.Transformation.UNREAD_STATE;
import static whowins.passes.transitions.Transformation.USED_SETS;

import org.junit.jupiter.api.Test;

/** The passes that keep only what play reads of a variable. */
class SmallerStateRandomTest {
    @Test
    void unreadVariables() {
        RandomGames.compare(UNREAD_STATE, """
                given n: 0..99, z: 0..9
                var log = [0], turns = 0, pair = (0, 1)
                move take for k in ${1..min(n, 3)|[1, 3, 4] if k <= n|1..3 if k <= n and k != z}:
                    n -= k
                    turns ${+= k|= turns * 2 + k|!+= 12 / (n - z)|= pair[1]|!= 12 / (turns - z)}
                    ${log += [k]|log = [turns] + log|!log += [[1, 2, 3][k - 1]]|!log[0] = log[k - 1]|!log = log[1..] + [last(log)]}
                    ${|pair = (pair[1], k)|pair[0] += n}
                    $kind{||gain k * ${-1..2}|if k == 2: again|gain chance([k, 0, 1])}
                ${|!end if n == z and turns > 4: $kind{other wins|me wins|score 3|draw|score 1}}
                $kind{|stuck: me wins|||}
                print $kind{grundy|length|totals|winner(starts = second)|value}
                print best
                print [$kind{winner|winner|value|winner|value}(n = i, turns = 5) for i in 0..n]
                """, "${0..11} ${0..7}");
    }

    @Test
    void unreadNamesOfAPart() {
        RandomGames.compare(UNREAD_STATE, """
                given heaps: list(0..9) of 0..9
                parts (h, age) in [(x, ${0|x % 2}) for x in heaps]
                move take for k in 1..${h|min(h, 2)}${|! if k != age}:
                    h -= k
                    age ${+= 1|= k|!= 6 / (h - 3)}
                    $kind{|||gain k}
                $kind{|stuck: me wins|end if h == 1: ${me|other|(me if age > 0 else other)} wins|}
                print $kind{grundy|length|length|value}
                print best
                """, "$n{1..3} $n*{${0..4} }");
    }

    @Test
    void sumsCountsAndLastElements() {
        RandomGames.compare(LIST_SUMMARIES, """
                given n: 0..9, z: 0..9
                given xs: $type{list|list|bag}(0..9) of 0..9
                move add if n > 0 for k in 1..3
                        if ${true|xs == [] or last(xs) != k|len(xs) == 0 or xs[len(xs) - 1] <= k|count(xs, z) < 2 or k == 1|sum(xs + [k]) % 4 != z|z not in xs or k > 1|!k != last(xs)|!xs == [] or k != xs[0]|!count(xs, k) < 2}:
                    xs ${+= [k]|= xs + [k, z]|+= [k] * (k - 1)|+= [len(xs) % 3]|!+= [6 / (n - z - k)]|!= xs + [max(xs + [k])]}
                    n -= 1
                    $kind{|if k == z: again|gain ${sum(xs) % 3|len(xs)|xor(x * x for x in xs)}}
                end if ${sum(xs) > 9|sum(x * z for x in xs if x > 1) > 14|len([x for x in xs if x == 3]) == 2|any(x > z + 1 for x in xs)|len(xs) > 2 and all(x != 2 for x in xs)|!any(6 / (x - z) == 7 for x in xs)|!sum(xs[1..]) > 6|!sum(x * n for x in xs) == 8}: $kind{other wins|${me|first} wins|score sum(xs)}
                print $kind{grundy|length|totals}
                print best
                print [$kind{winner|winner|value}(xs = xs + [i, 1]) for i in 1..3]
                """, "${0..6} ${1..4} $n{0..2} $n*{${1..3} }");
    }

    @Test
    void recursiveFolds() {
        RandomGames.compare(LIST_SUMMARIES, """
                given n: 0..9, m: 1..9, w: word(1..9) of '0'..'9'
                def fold(v) = ${0|1} if ${v == ""|len(v) == 0} else ${(10 * fold(v[..len(v) - 2]) + digit(last(v))) % m|max(fold(v[0..len(v) - 2]) - 1, digit(v[len(v) - 1]))|(fold(v[..len(v) - 2]) + len(v) * digit(last(v))) % 5|!(3 * fold(v[1..]) + digit(v[0])) % m|!(fold(v[..len(v) - 2]) + n) % m|!7 / (fold(v[..len(v) - 2]) - digit(last(v)) - m)}
                move write if len(w) < n for c in "${01|123|07}":
                    w ${+= [c]|= w + [c]|!+= [c, c]|!= [c] + w}
                    ${|if c == '1' and fold(w) == 1: again}
                ${|move pad if len(w) < n for c in "5": w += "0"}
                ${end if len(w) >= n|stuck}: $kind{(first if fold(w) % 2 == 0 else second) wins|score fold(w)}
                print $kind{length|value}
                print best
                print [value(w = w + [c]) for c in "48"]
                """, "${0..6} ${2..5} ${1|2|12|20}");
    }

    @Test
    void usedSets() {
        RandomGames.compare(USED_SETS, """
                given n: 0..99
                given used: list(0..9) of 0..9
                var floor = 0
                $bound{move take for k in 1..n if ${k not in used|not k in used|k not in used or k == 1|n - k not in used|!k + 1 not in used|!k not in used[1..]}: n -= k; used += ${[k]|[k, k + 1]|[n]|![6 / (k - 4)]}|move rise for k in floor + 1..n if k not in used: floor = k; used += ${[k + 1]|[2 * k, k + 3]|[n - k]}|move mix if n > 0 for k in 1..4 if k not in used or k == n: n -= 1; floor = k; used += [k]}
                ${|move skip for k in [1] if n > floor + 1: n -= 2|!move back for k in [9] if 9 not in used and n < 3: n += 3; used += [9]}
                $kind{|stuck: me wins|stuck: (me if ${n|2|n + 2} in used else other) wins|end if 3 in used and n < 2: draw}
                print $kind{grundy|length|length|winner}
                print best
                print [winner(used = used + [i], n = i + 2) for i in 1..4]
                """, "${0..11} $n{0..2} $n*{${1..4} }");
    }

    @Test
    void usedSetsOfParts() {
        RandomGames.compare(USED_SETS, """
                given heaps: list(0..9) of 0..9
                parts (h, used) in [(x, ${[]|bag([])|[x - 1]}) for x in heaps]
                move take for k in 1..h if ${k|h - k|!h + k} not in used:
                    h -= k
                    used += [${k|k + 1|h}]
                $kind{|stuck: me wins}
                print $kind{grundy|winner}
                print best
                print length
                """, "$n{1..3} $n*{${0..5} }");
    }

    @Test
    void comparedWords() {
        RandomGames.compare(COMPARED_WORDS, """
                given pairs: 1..9, s: word(1..99) of "abc", x: word(1..9) of "ab", y: word(1..9) of "ab"
                var a = $start{""|x[..0]|!x}, b = $start{""|y[..0]|!y}
                move pick if s != "" for i in ${[0, len(s) - 1]|0..min(1, len(s) - 1)}:
                    if me == first:
                        a = $side{a + [s[i]]|[s[i]] + a}
                    else:
                        b = ${$side{b + [s[i]]|[s[i]] + b}|!$side{[s[i]] + b|b + [s[i]]}|!b + [s[i], 'a']}
                    s[i..i] = []
                    ${|!if i == 1: again}
                ${||end if len(a) + len(b) == 5: draw|end if a == b and len(s) == 2: me wins|!end if a == "ab": first wins}
                stuck: ${(first if a < b else second if b < a else nobody)|(first if a >= b else second)|(me if b != a else other)|(second if b > a else first)} wins
                print winner
                print best
                print if winner != nobody: length
                print [winner(starts = second), winner(a = b, b = a), winner(a = a + "b", b = b + "a")]
                ${|print winner(a = a + "a", s = s[1..], starts = second)}
                """, "$n{1..3} $n*{${a|b|c}${a|b}}${|!c} ${a|ab|b|ba} ${a|b|ab}");
    }

    @Test
    void residues() {
        RandomGames.compare(RESIDUES, """
                given n: 0..9, x: -99..99, m: -9..9
                move write if n > 0 for d in ${1..3|[0, 7]|[-2, 5]}${|| if (x + d) % $mod{m|6} != 1|! if x % 4 != d|! if x + d != 11}:
                    x = ${x * 10 + d|x * x - d|d - x * n|(x + d if d > 1 else 2 * x)|x + x % $mod{m|6} * d|!x / 2 + d|!abs(x) + d|!x + 6 / (n - d)}
                    n -= 1
                    $kind{||gain x % $mod{m|6}}
                $kind{end if x % $mod{m|6} == 2: other wins|stuck: (first if (2 * x + 1) % $mod{m|6} < 2 else second) wins|stuck: score -x % $mod{m|6}}
                print $kind{grundy|length|totals}
                print best
                print [value(x = i) for i in -3..3]
                """, "${0..6} ${-9..20} ${3|4|5|7|-3}");
    }
}
