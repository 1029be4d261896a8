package whowins.passes.rewrite;

import static whowins.passes.transitions.Transformation.APPENDED_SCORES;
import static whowins.passes.transitions.Transformation.RUNNING_TOTALS;

import org.junit.jupiter.api.Test;

/** The passes that take what only the result reads out of the position. */
class SeparatedResultsRandomTest {
    @Test
    void scoredTotals() {
        RandomGames.compare(RUNNING_TOTALS, """
                given xs: list(0..9) of -9..9
                var $form{a = 0, b = 1|p = [0, 2]|p = (0, 0)}, i = 0, round = 0
                ${|starts second}
                move take for k in 1..2 if i + k <= len(xs)${|! and $form{a|p[0]|p[0]} < 7}:
                    let worth = ${sum(xs[i..i + k - 1])|xs[i] * k|xs[i] + (1 if me == first else k)|!xs[i + k]|!$form{b|p[1]|p[1]} % 3}
                    if me == first:
                        $form{a|p[me]|p[0]} ${+= worth|+= worth|-= worth|!= worth}
                    else:
                        $form{b|p[me]|p[1]} += worth
                    i += k
                    round += 1
                    ${||gain k|if worth == 2: again}
                ${||end if round == 3: score $form{a|p[0]|p[0]} - $weight{1|2|0} * $form{b|p[1]|p[1]}${| + round|! + $form{a|p[0]|p[0]}}|!end if $form{a|p[0]|p[0]} > 6: score $form{a|p[0]|p[0]} - $weight{1|2|0} * $form{b|p[1]|p[1]}}
                ${stuck|end if i == len(xs)|!end if i == len(xs) - 1}: score $form{a|p[0]|p[0]} - $weight{1|2|0} * $form{b|p[1]|p[1]}${| + i|! + abs($form{b|p[1]|p[1]})}
                print value
                print best
                print totals
                print [value(starts = second), value($form{a = 5|p = [5, 1]|p = (1, 5)}), value(i = min(1, len(xs)))]
                """, "$n{0..6} $n*{${-3..6} }");
    }

    @Test
    void totalsThatAreCompared() {
        RandomGames.compare(RUNNING_TOTALS, """
                given xs: list(0..9) of -9..9, z: 0..9
                var p = [0, ${0..1}], i = 0, round = 0
                move take for k in 1..${2..3} if i + k <= len(xs)${|! and p[me] < 5}:
                    p[${me|me|other}] += ${sum(xs[i..i + k - 1])|xs[i]|k|!xs[i + 1]}
                    i += k
                    round += 1
                    ${||if k == 2: again}
                ${||!move wait for k in [0] if i == z: i += 0|!move rush for k in [0] if i < z and i < len(xs):
                    while i < len(xs):
                        i += 1}
                ${stuck: (first if p[first] > p[second] else second if p[first] < p[second] else nobody) wins|stuck: (first if ${p[0] >= p[1]|2 * p[0] > sum(xs)|p[0] < z|p[1] - p[0] <= i - 2|!p[0] == p[1]|!p[0] % 2 == 0|!p[0] * p[1] > z} else second) wins|end if $over{i == len(xs)|round == 2|i >= z|!i > 0 and xs[i - 1] == z} and p[0] > p[1] + ${0..2}: first wins
                end if $over{i == len(xs)|round == 2|i >= z|!i > 0 and xs[i - 1] == z} and p[0] < p[1]: second wins
                ${stuck|end if $over{i == len(xs)|round == 2|i >= z|!i > 0 and xs[i - 1] == z}}: ${draw|first wins|!me wins}|end if i == len(xs): (me if p[me] > p[other] else other if p[me] < p[other] else nobody) wins|!stuck: (me if p[me] >= p[other] else other) wins|!end if p[0] > 4: first wins}
                ${||forever: second wins}
                print winner
                print best
                print [winner(starts = second), winner(p = [2, 0]), winner(p = [0, 3]), winner(i = min(1, len(xs)))]
                """, "$n{0..6} $n*{${-2..4} } $z{0..4}");
    }

    @Test
    void appendedScores() {
        RandomGames.compare(APPENDED_SCORES, """
                given xs: list(0..9) of -9..9
                var out = $type{""|[]|[true]}
                def item(x) = $type{letter(99 + x)|x|x > 0}
                ${|starts second}
                move take if xs != [] for i in ${[0, len(xs) - 1]|indices(xs)}${|| if out == [] or last(out) != item(xs[i]) or i == 0|! if out == [] or out[0] != item(xs[i])}:
                    ${out += [item(xs[i])]|out = out + [item(-xs[i])]|if xs[i] != 1: out += [item(xs[i])]|!out = [item(xs[i])] + out|!out += [item(xs[i]), item(0)]|!out += [item(2 / (xs[i] + 2))]}
                    xs[i..i] = []
                    ${||if i == 1: again}
                ${||end if len(out) == 3: score out|end if len(xs) == 1: score out + [item(xs[0]), item(1)]|!end if sum(xs) == 3: draw|!end if len(xs) == 2: score reverse(out)}
                ${stuck: score out|stuck: score out + [item(0)]|end if xs == []: score out|!end if xs == [0]: score out}
                print value
                print best
                print [value(starts = second), value(out = [item(1)]), value(xs = xs[1..])]
                """, "$n{0..6} $n*{${-2..2} }");
    }
}
