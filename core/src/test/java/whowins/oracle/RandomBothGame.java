package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Type;
import whowins.oracle.RandomStatements.Named;

/** Writes a simultaneous game. */
final class RandomBothGame extends RulesDraft {
    private boolean scored;

    RandomBothGame(long seed) {
        super(seed, 100);
    }

    String write() {
        course = dice.oneIn(8) ? Course.WANDERING : dice.pick(List.of(Course.SHRINKING, Course.FUELLED));
        scored = dice.oneIn(2);
        chance = dice.oneIn(2);
        replacements.add("lead = i");
        preamble();
        line("var lead = 0");
        values.scoped(() -> {
            wholePosition();
            line(values.scoped(this::both));
            if (dice.oneIn(3)) {
                line("end if " + filled("$i == $i % 3 and $b") + ": "
                        + filled(scored ? "score $i % 9 - 4" : "$p wins"));
            }
            if (!scored) {
                line("stuck: [nobody, first, second][lead] wins");
            } else if (dice.oneIn(2)) {
                line(filled("stuck: score $i % 9 - 4"));
            }
            return "";
        });
        if (bindsOneInt && !chance && dice.oneIn(4)) {
            line("played [(1, 2)] * setting");
            line("print points");
        }
        RandomPrints prints = new RandomPrints(dice, values, replacements);
        prints.ofExpectations();
        prints.lines.forEach(this::line);
        return text();
    }

    /** The payoff depends on both choices and wraps around, so that pure strategies are often not optimal. */
    private String both() {
        String rows = "k in " + dice.pick("0..1", "0..2", "[2, 1, 2]", "0..setting");
        List<String> body = new ArrayList<>();
        if (course == Course.SHRINKING) {
            Named target = dice.pick(state);
            String[] shrinking = shrinking(target);
            bindsOneInt = !shrinking[0].contains("for j");
            String choice = bindsOneInt ? "k" : "(k, j)";
            rows = choice + " in [" + choice + " " + shrinking[0] + "]";
            body.add(shrinking[1]);
        }
        String head = "both m for " + rows + " for h in " + dice.pick("1..2", "0..2", "0..3", "setting..2");
        if (course == Course.FUELLED) {
            head += " if fuel > 0";
        } else if (dice.oneIn(3)) {
            head += filled(" if $b or $i % 2 == 0");
        }
        values.offer("k", Type.INT);
        values.offer("h", Type.INT);
        body.add(0, filled(scored ? "gain (k * 3 + h * 2 + $i) % 5, $i % 2" : "lead = (lead + k * h + h + $i) % 3"));
        if (chance) {
            body.add(dice.pick("if k != h: ", "")
                    + (scored ? "gain chance(0..h), 0" : "lead = (lead + chance(0..h)) % 3"));
        }
        if (dice.oneIn(6)) {
            // It fails in one cell of some positions.
            body.add("if h == setting + 1: lead /= abs(k - 1)");
        }
        if (course != Course.SHRINKING) {
            body.addAll(block(1));
        }
        if (course == Course.FUELLED) {
            body.add("fuel -= 1");
        }
        return withBody(head, body);
    }
}
