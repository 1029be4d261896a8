package whowins.prove.smt;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Writes a term as the rules language would, for a person to read. What is nested too deeply becomes {@code ...}. */
final class TermText {
    private static final int DEEPEST = 7;
    private static final int LEAST_ZEROS = 5;

    /** From the lowest precedence. */
    private enum Level {
        CONDITIONAL,
        OR,
        AND,
        NOT,
        COMPARISON,
        BIT_OR,
        BIT_XOR,
        BIT_AND,
        SUM,
        PRODUCT,
        SIGN,
        ATOM
    }

    private record Words(String text, Level level) {}

    private TermText() {}

    static String of(SmtTerm term) {
        return words(term, 0).text;
    }

    private static String at(Level least, SmtTerm term, int depth) {
        Words words = words(term, depth + 1);
        return words.level.compareTo(least) >= 0 ? words.text : "(" + words.text + ")";
    }

    private static String above(Level level, SmtTerm term, int depth) {
        Words words = words(term, depth + 1);
        return words.level.compareTo(level) > 0 ? words.text : "(" + words.text + ")";
    }

    private static Words words(SmtTerm term, int depth) {
        if (depth > DEEPEST && !term.operands().isEmpty()) {
            return new Words("...", Level.ATOM);
        }
        return switch (term.op()) {
            case CONSTANT ->
                new Words(
                        term.isBool()
                                ? String.valueOf(term.isTrue())
                                : number(term.range().low()),
                        Level.SIGN);
            case VARIABLE -> new Words(term.name(), Level.ATOM);
            case ADD -> infix(term, " + ", Level.SUM, depth);
            case SUBTRACT ->
                term.operand(0).is(0)
                        ? new Words("-" + at(Level.ATOM, term.operand(1), depth), Level.SIGN)
                        : infix(term, " - ", Level.SUM, depth);
            case MULTIPLY -> infix(term, " * ", Level.PRODUCT, depth);
            case DIVIDE -> infix(term, " / ", Level.PRODUCT, depth);
            case REMAINDER -> infix(term, " % ", Level.PRODUCT, depth);
            case BIT_AND -> infix(term, " & ", Level.BIT_AND, depth);
            case BIT_OR -> infix(term, " | ", Level.BIT_OR, depth);
            case BIT_XOR -> infix(term, " ^ ", Level.BIT_XOR, depth);
            case MIN -> call("min", term, depth);
            case MAX -> call("max", term, depth);
            case EQUAL -> comparison(term, " == ", " == ", depth);
            case AT_MOST -> comparison(term, " <= ", " >= ", depth);
            case AND -> infix(term, " and ", Level.AND, depth);
            case OR -> infix(term, " or ", Level.OR, depth);
            case NOT -> negation(term.operand(0), depth);
            case IF ->
                new Words(
                        at(Level.OR, term.operand(1), depth) + " if " + at(Level.OR, term.operand(0), depth) + " else "
                                + at(Level.CONDITIONAL, term.operand(2), depth),
                        Level.CONDITIONAL);
            case FOR_ALL -> new Words("all(" + at(Level.CONDITIONAL, term.operand(0), depth) + " for ...)", Level.ATOM);
        };
    }

    private static Words infix(SmtTerm term, String symbol, Level level, int depth) {
        // A chain of one operation is no deeper to read.
        int left =
                term.operand(0).op() == term.op() && term.operand(1).operands().isEmpty() ? depth - 1 : depth;
        return new Words(at(level, term.operand(0), left) + symbol + above(level, term.operand(1), depth), level);
    }

    private static Words call(String function, SmtTerm term, int depth) {
        return new Words(
                function + "(" + at(Level.CONDITIONAL, term.operand(0), depth) + ", "
                        + at(Level.CONDITIONAL, term.operand(1), depth) + ")",
                Level.ATOM);
    }

    /** A constant goes to the right. */
    private static Words comparison(SmtTerm term, String symbol, String mirrored, int depth) {
        String left = at(Level.BIT_OR, term.operand(0), depth);
        String right = at(Level.BIT_OR, term.operand(1), depth);
        return new Words(
                term.operand(0).isConstant() ? right + mirrored + left : left + symbol + right, Level.COMPARISON);
    }

    private static Words negation(SmtTerm operand, int depth) {
        return switch (operand.op()) {
            case EQUAL -> comparison(operand, " != ", " != ", depth);
            case AT_MOST -> comparison(operand, " > ", " < ", depth);
            default -> new Words("not " + at(Level.NOT, operand, depth), Level.NOT);
        };
    }

    private static String number(BigInteger value) {
        BigDecimal stripped = new BigDecimal(value).stripTrailingZeros();
        return -stripped.scale() >= LEAST_ZEROS ? stripped.unscaledValue() + "e" + -stripped.scale() : value.toString();
    }
}
