package whowins.ui.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.Player;
import whowins.PositionValue;
import whowins.Solution;
import whowins.base.Fractions;

/** Expected values in words, for games with chance and those in which both move at once. */
final class ExpectationText {
    /** The value of a game without points tells only this sum, since a draw may be possible. */
    static final String DRAWS = "a draw counts as half";

    /** A fraction that is longer than this is rounded. */
    private static final int LONGEST_FRACTION = 12;

    private static final BigDecimal WHOLE = BigDecimal.valueOf(100);

    private ExpectationText() {}

    /** Who is ahead, and the value in full. */
    static String standing(Solution solution) {
        PositionValue value = solution.positionValue();
        String verdict = value.winner()
                .map(ahead ->
                        ahead == Player.NOBODY ? "the game is even" : PlayerNames.of(ahead, solution) + " is ahead")
                .orElse("it is too close to say who is ahead");
        return "With best play, " + verdict + ".\n"
                + (solution.isScored() ? "Expected margin for " : "P(win) - P(loss) for ")
                + PlayerNames.of(Player.FIRST, solution) + ": " + inFull(value) + "\n";
    }

    /** A short fraction, or else rounded to so many places. */
    static String brief(BigFraction value, boolean exact, int places) {
        String text = Fractions.text(value);
        return exact && (text.length() <= LONGEST_FRACTION || !text.contains("/"))
                ? text
                : "about "
                        + value.bigDecimalValue(places, RoundingMode.HALF_EVEN).toPlainString();
    }

    /** P(win) + P(draw) / 2 as a percentage, from P(win) - P(loss). Only a certainty is written as 0% or 100%. */
    static String chanceToWin(BigFraction value, boolean exact) {
        BigFraction share = value.add(1).multiply(50);
        BigDecimal rounded = share.bigDecimalValue(2, RoundingMode.HALF_UP);
        if (exact && share.multiply(100).subtract(rounded.unscaledValue()).signum() == 0) {
            return rounded.stripTrailingZeros().toPlainString() + "%";
        }
        return rounded.signum() <= 0 ? "under 0.01%" : rounded.compareTo(WHOLE) >= 0 ? "over 99.99%" : rounded + "%";
    }

    private static String inFull(PositionValue value) {
        if (value.error() > 0) {
            String error =
                    BigDecimal.valueOf(value.error()).stripTrailingZeros().toString();
            return value + ", to within " + error.replace('E', 'e');
        }
        return value.fraction().map(MixedStrategies::value).orElse(value.toString());
    }
}
