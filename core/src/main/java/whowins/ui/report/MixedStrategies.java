package whowins.ui.report;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Fractions;
import whowins.base.Phrases;

/** Fractions and mixed strategies, laid out for a person. */
final class MixedStrategies {
    private static final int VALUE_DIGITS = 12;
    private static final int PROBABILITY_DIGITS = 6;
    private static final int WIDEST_LABEL = 40;
    /** A longer list leaves out the choices that are never made. */
    private static final int LISTED_IN_FULL = 20;

    private MixedStrategies() {}

    /** As in {@code 191/240 (about 0.795833333333)}. */
    static String value(BigFraction value) {
        if (Fractions.denominator(value).equals(BigInteger.ONE)) {
            return Fractions.text(value);
        }
        BigDecimal decimal = Fractions.significant(value, VALUE_DIGITS).stripTrailingZeros();
        BigDecimal back = decimal.multiply(new BigDecimal(Fractions.denominator(value)));
        boolean whole = back.compareTo(new BigDecimal(Fractions.numerator(value))) == 0;
        return Fractions.text(value) + (whole ? " (" : " (about ") + text(decimal) + ")";
    }

    /** One line for each choice: its label, its probability as a decimal, and as a fraction if that is exact. */
    static String table(List<String> labels, List<BigFraction> probabilities, boolean exact) {
        int width = 1;
        for (String label : labels) {
            width = Math.max(width, Math.min(WIDEST_LABEL, label.length()));
        }
        StringBuilder table = new StringBuilder();
        int unused = 0;
        for (int i = 0; i < labels.size(); i++) {
            BigFraction probability = probabilities.get(i);
            if (probability.signum() == 0 && labels.size() > LISTED_IN_FULL) {
                unused++;
                continue;
            }
            String label = oneLine(labels.get(i));
            table.append("  ").append(label).append(" ".repeat(Math.max(0, width - label.length()) + 2));
            table.append(probability
                    .bigDecimalValue(PROBABILITY_DIGITS, RoundingMode.HALF_EVEN)
                    .toPlainString());
            table.append(exact ? "  " + Fractions.text(probability) : "").append('\n');
        }
        return table + (unused == 0 ? "" : "  and never the other " + Phrases.number(unused) + "\n");
    }

    /** Users' text, which may have been quoted over several lines. */
    static String oneLine(String text) {
        return Phrases.printable(text.replaceAll("\\R", " "));
    }

    private static String text(BigDecimal decimal) {
        boolean plain = decimal.scale() < 0 && decimal.precision() - decimal.scale() <= VALUE_DIGITS;
        return plain ? decimal.toPlainString() : decimal.toString().replace('E', 'e');
    }
}
