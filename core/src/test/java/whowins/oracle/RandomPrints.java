package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Type;

/**
 * The {@code print} lines of a random game. Which answers are named decides which solver runs, and how many digits it
 * needs, so they vary.
 */
final class RandomPrints {
    private final Dice dice;
    private final RandomExpressions values;
    private final List<String> replacements;
    final List<String> lines = new ArrayList<>();

    /** @param replacements what a question may replace, in terms of {@code i}, which is from 0 to 2 */
    RandomPrints(Dice dice, RandomExpressions values, List<String> replacements) {
        this.dice = dice;
        this.values = values;
        this.replacements = replacements;
    }

    void ofWins(boolean hasGrundy) {
        common();
        maybe(2, hasGrundy ? "grundy" : "totals");
        maybe(3, "if winner != nobody: length");
        maybe(30, "length");
        if (hasGrundy) {
            questions("grundy", "length");
        } else {
            questions("winner", "value");
        }
    }

    void ofPoints() {
        common();
        maybe(2, "if -infinity < value < infinity: totals");
        maybe(30, "totals");
        maybe(4, "(-value, max(value, 0), decimal(value, 1))");
        maybe(30, "value + 1");
        questions("winner", "value", "totals");
    }

    void ofWords() {
        maybe(1, "value");
        questions("value");
    }

    void ofExpectations() {
        maybe(3, "decimal(value, " + dice.pick("0", "1", "4", "9", "14", "40") + ")");
        common();
        maybe(3, "[value < 0, value == 0, 1 >= value, value > value(setting = 1)]");
        values.offer("value", Type.FRACTION);
        values.offer("value(setting = 1)", Type.FRACTION);
        String finite = "if -infinity < min(value, value(setting = 1)) <= max(value, value(setting = 1)) < infinity: ";
        String computed = dice.pick("$f", "decimal($f, 3)", "decimal($f, 20)", "residue($f, 1009)", "sorted($F)");
        maybe(2, finite + values.fill(computed, Type.INT, 2));
        questions("winner", "value");
    }

    void best() {
        maybe(2, dice.pick("best", "best", "if len(best) > 0: any of best", "for m in best: m"));
    }

    private void common() {
        maybe(1, dice.pick("winner", "winner", "value", "\"{case}: {winner} {value}\""));
    }

    private void questions(String... answers) {
        List<String> replaced =
                replacements.stream().filter(each -> dice.oneIn(2)).toList();
        String question = dice.pick(answers) + "(" + String.join(", ", replaced) + ")";
        if (!replaced.isEmpty()) {
            maybe(
                    3,
                    dice.pick("[@ for i in 0..2]", "for i in 0..2 if i != setting: @")
                            .replace("@", question));
        }
    }

    private void maybe(int oneIn, String printed) {
        if (dice.oneIn(oneIn)) {
            lines.add("print " + printed);
        }
    }
}
