package whowins.prove.smt;

import java.math.BigInteger;
import java.util.List;

/** Writes ints as SMT-LIB's {@code Int}. A bit operation is spelt out bit by bit, which takes an operand of few bits. */
final class IntegerTheory implements SmtScript.Theory {
    private static final int MOST_BITS = 8;
    private static final int MOST_CASES = 32;

    static boolean canWrite(SmtTerm node) {
        return !node.op().isBitwise() || bits(node) <= MOST_BITS;
    }

    /** A product or a division by a term of few values, as a choice among linear ones. */
    static SmtTerm linearised(SmtTerm node) {
        boolean isProduct = node.op() == SmtOp.MULTIPLY && !node.operand(0).isConstant();
        if (!isProduct && node.op() != SmtOp.DIVIDE && node.op() != SmtOp.REMAINDER) {
            return node;
        }
        int narrow = isProduct
                        && node.operand(0).range().count()
                                < node.operand(1).range().count()
                ? 0
                : 1;
        SmtTerm few = node.operand(narrow);
        SmtTerm result = node;
        for (long i = 0; i < few.range().count() && few.range().count() <= MOST_CASES; i++) {
            SmtTerm value = node.table.number(few.range().low()).plus(i);
            SmtTerm own = node.operand(1 - narrow).apply(node.op(), value);
            result = i == 0 ? own : few.equalTo(value).choose(own, result);
        }
        return result;
    }

    @Override
    public String sort(SmtTerm term) {
        return "Int";
    }

    @Override
    public String constant(SmtTerm term) {
        BigInteger value = term.range().low();
        return value.signum() < 0 ? "(- " + value.negate() + ")" : value.toString();
    }

    @Override
    public String operation(SmtTerm term, List<String> operands) {
        String a = operands.get(0);
        String b = operands.get(1);
        String both = " " + a + " " + b + ")";
        return switch (term.op()) {
            case ADD -> "(+" + both;
            case SUBTRACT -> "(-" + both;
            case MULTIPLY -> "(*" + both;
            // SMT-LIB's division is Euclidean, which is floor division for a positive divisor.
            case DIVIDE -> bySign(term, b, "(div" + both, "(div (- " + a + ") (- " + b + "))");
            case REMAINDER -> bySign(term, b, "(mod" + both, "(- (mod (- " + a + ") (- " + b + ")))");
            case BIT_AND -> common(term, a, b);
            case BIT_OR -> "(- (+" + both + " " + common(term, a, b) + ")";
            case BIT_XOR -> "(- (+" + both + " (* 2 " + common(term, a, b) + "))";
            case MIN -> "(ite (<=" + both + both;
            case MAX -> "(ite (>=" + both + both;
            case EQUAL -> "(=" + both;
            case AT_MOST -> "(<=" + both;
            case IF -> "(ite " + String.join(" ", operands) + ")";
            case CONSTANT, VARIABLE, AND, OR, NOT, FOR_ALL ->
                throw new IllegalStateException(term.op() + " takes no int");
        };
    }

    private static String bySign(SmtTerm division, String divisor, String ifPositive, String ifNegative) {
        TermRange range = division.operand(1).range();
        String otherwise = range.isNatural() ? "0" : "(ite (< " + divisor + " 0) " + ifNegative + " 0)";
        return range.low().signum() > 0
                ? ifPositive
                : "(ite (> " + divisor + " 0) " + ifPositive + " " + otherwise + ")";
    }

    /** The bitwise and. */
    private static String common(SmtTerm term, String a, String b) {
        StringBuilder sum = new StringBuilder("(+ 0 0");
        for (int bit = 0; bit < bits(term); bit++) {
            sum.append(" (ite (and " + hasBit(a, bit) + " " + hasBit(b, bit) + ") " + (1 << bit) + " 0)");
        }
        return sum + ")";
    }

    private static String hasBit(String number, int bit) {
        return "(>= (mod " + number + " " + (2 << bit) + ") " + (1 << bit) + ")";
    }

    /** How many bits the operands can have in common. */
    private static int bits(SmtTerm term) {
        return term.operands().stream()
                .map(SmtTerm::range)
                .filter(TermRange::isNatural)
                .mapToInt(range -> range.high().bitLength())
                .min()
                .orElse(Integer.MAX_VALUE);
    }
}
