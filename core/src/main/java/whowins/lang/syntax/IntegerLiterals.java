package whowins.lang.syntax;

import whowins.base.Mistake;

/** The value of a written number: {@code 12}, {@code 1_000}, {@code 2e5} or {@code 0xff}. */
final class IntegerLiterals {
    private IntegerLiterals() {}

    static long value(Token number, boolean negative) {
        String written = number.text().replace("_", "");
        try {
            // Accumulated as a negative number, since Long.MIN_VALUE cannot be negated.
            long negated = negated(written, number);
            return negative ? negated : Math.negateExact(negated);
        } catch (ArithmeticException e) {
            throw Mistake.inRules(
                    number.span(), "this number does not fit in 64 bits: the largest is 9223372036854775807");
        }
    }

    private static long negated(String written, Token number) {
        if (written.startsWith("0x") || written.startsWith("0X")) {
            return negatedDigits(written.substring(2), 16, number);
        }
        int e = Math.max(written.indexOf('e'), written.indexOf('E'));
        if (e < 0) {
            return negatedDigits(written, 10, number);
        }
        long value = negatedDigits(written.substring(0, e), 10, number);
        for (long zeros = negatedDigits(written.substring(e + 1), 10, number); zeros < 0 && value != 0; zeros++) {
            value = Math.multiplyExact(value, 10);
        }
        return value;
    }

    private static long negatedDigits(String digits, int radix, Token number) {
        if (digits.isEmpty()) {
            throw malformed(number);
        }
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = Character.digit(digits.charAt(i), radix);
            if (digit < 0) {
                throw malformed(number);
            }
            value = Math.subtractExact(Math.multiplyExact(value, radix), digit);
        }
        return value;
    }

    private static Mistake malformed(Token number) {
        return Mistake.inRules(
                number.span(), "expected a number such as 12, 1_000, 2e5 or 0xff. To multiply, write 2 * n");
    }
}
