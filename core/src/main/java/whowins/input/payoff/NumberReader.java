package whowins.input.payoff;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;

/** Parses the numbers of one file into exact fractions. */
final class NumberReader {
    private static final int MAX_DIGITS = 100_000;
    private static final int MAX_REMEMBERED = 1 << 16;

    private final DecimalMark mark;
    private final Meter meter;
    /** Large matrices repeat few numbers, which then share their memory. */
    private final Map<String, BigFraction> remembered = new HashMap<>();

    private long allDigits;

    NumberReader(DecimalMark mark, Meter meter) {
        this.mark = mark;
        this.meter = meter;
    }

    static boolean looksLikeNumber(String text) {
        return isInteger(text) || DecimalMark.POINT.match(text) != null || DecimalMark.COMMA.match(text) != null;
    }

    private static boolean isInteger(String text) {
        int from = text.startsWith("-") ? 1 : 0;
        for (int i = from; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() > from;
    }

    List<BigFraction[]> read(List<List<TableCell>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(this::read).toArray(BigFraction[]::new))
                .toList();
    }

    BigFraction read(TableCell cell) {
        BigFraction number = remembered.get(cell.text());
        if (number == null) {
            meter.poll();
            number = parse(cell);
            if (remembered.size() < MAX_REMEMBERED) {
                remembered.put(cell.text(), number);
            }
        }
        allDigits +=
                (number.getNumerator().bitLength() + number.getDenominator().bitLength()) * 3L / 10;
        if (allDigits > 2L * MatrixFile.MAX_BYTES) {
            throw cell.mistake("written out, the payoffs have more than the limit of "
                    + Phrases.count(2L * MatrixFile.MAX_BYTES, "digit"));
        }
        return number;
    }

    private BigFraction parse(TableCell cell) {
        if (cell.text().length() <= MAX_DIGITS && isInteger(cell.text())) {
            return BigFraction.of(new BigInteger(cell.text()));
        }
        Matcher parts = mark.match(cell.text());
        if (parts == null) {
            throw cell.isNumeral()
                    ? cell.mistake(cell.quoted() + " does not fit the decimal "
                            + (mark == DecimalMark.POINT ? "point" : "comma") + " that this file is read with")
                    : notANumber(cell);
        }
        String decimals = Objects.requireNonNullElse(parts.group("decimals"), "");
        String digits = parts.group("whole").replaceAll("\\D", "") + decimals;
        String exponent =
                Objects.requireNonNullElse(parts.group("exponent"), parts.group("percent") == null ? "0" : "-2");
        String below = Objects.requireNonNullElse(parts.group("denominator"), "1");
        if (Math.max(digits.length() + Math.abs(Double.parseDouble(exponent)), below.length()) > MAX_DIGITS) {
            throw cell.mistake("written out, " + cell.quoted() + " has more than the limit of "
                    + Phrases.count(MAX_DIGITS, "digit"));
        }
        BigInteger denominator = new BigInteger(below);
        if (denominator.signum() == 0) {
            throw cell.mistake(cell.quoted() + " divides by zero");
        }
        BigInteger size = new BigInteger(digits);
        if (parts.group("units") != null) {
            if (size.compareTo(denominator) >= 0) {
                throw notANumber(cell);
            }
            size = size.add(new BigInteger(parts.group("units")).multiply(denominator));
        }
        boolean negative =
                !parts.group("sign").isEmpty() && !parts.group("sign").equals("+");
        BigInteger numerator = negative != (denominator.signum() < 0) ? size.negate() : size;
        int power = Integer.parseInt(exponent) - decimals.length();
        return BigFraction.of(
                numerator.multiply(BigInteger.TEN.pow(Math.max(0, power))),
                denominator.abs().multiply(BigInteger.TEN.pow(Math.max(0, -power))));
    }

    static Mistake notANumber(TableCell cell) {
        if (cell.isEmpty()) {
            return cell.mistake("this cell is empty; expected a payoff");
        }
        boolean several = cell.text().matches(".*\\d[\\h,;]++[-+]?\\d.*|\\(.*|.*\\)");
        return cell.mistake("expected a number such as 3, -0.25 or 2/7, but found " + cell.quoted()
                + (several
                        ? "; if it is a pair of payoffs keep only the first, and if it is several cells name the --separator"
                        : ""));
    }
}
