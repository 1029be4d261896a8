package whowins.prove.smt;

import java.math.BigInteger;
import java.util.List;

/** Writes each int as a signed bit-vector that is wide enough for its range, so that no operation wraps around. */
final class BitVectorTheory implements SmtScript.Theory {
    @Override
    public String sort(SmtTerm term) {
        return "(_ BitVec " + term.range().width() + ")";
    }

    @Override
    public String constant(SmtTerm term) {
        return literal(term.range().low(), term.range().width());
    }

    @Override
    public String operation(SmtTerm term, List<String> operands) {
        int first = term.op() == SmtOp.IF ? 1 : 0;
        SmtTerm left = term.operand(first);
        SmtTerm right = term.operand(first + 1);
        // The dividend less its remainder may need one bit more than either operand.
        int width = left.range().union(right.range()).union(term.range()).width() + (term.op() == SmtOp.DIVIDE ? 1 : 0);
        String a = resized(operands.get(first), left.range().width(), width);
        String b = resized(operands.get(first + 1), right.range().width(), width);
        String both = " " + a + " " + b + ")";
        boolean isNatural = left.range().isNatural() && right.range().isNatural();
        String result = switch (term.op()) {
            case ADD -> "(bvadd" + both;
            case SUBTRACT -> "(bvsub" + both;
            case MULTIPLY -> "(bvmul" + both;
            case DIVIDE -> isNatural ? "(bvudiv" + both : "(bvsdiv (bvsub " + a + " (bvsmod" + both + ") " + b + ")";
            case REMAINDER -> (isNatural ? "(bvurem" : "(bvsmod") + both;
            case BIT_AND -> "(bvand" + both;
            case BIT_OR -> "(bvor" + both;
            case BIT_XOR -> "(bvxor" + both;
            case MIN -> "(ite (bvsle" + both + both;
            case MAX -> "(ite (bvsge" + both + both;
            case EQUAL -> "(=" + both;
            case AT_MOST -> "(bvsle" + both;
            case IF -> "(ite " + operands.get(0) + both;
            case CONSTANT, VARIABLE, AND, OR, NOT, FOR_ALL ->
                throw new IllegalStateException(term.op() + " takes no int");
        };
        if ((term.op() == SmtOp.DIVIDE || term.op() == SmtOp.REMAINDER)
                && right.range().holds(BigInteger.ZERO)) {
            String zero = literal(BigInteger.ZERO, width);
            result = "(ite (= " + b + " " + zero + ") " + zero + " " + result + ")";
        }
        return term.isBool() ? result : resized(result, width, term.range().width());
    }

    private static String literal(BigInteger value, int width) {
        return "(_ bv" + value.mod(BigInteger.ONE.shiftLeft(width)) + " " + width + ")";
    }

    private static String resized(String text, int from, int to) {
        return from == to
                ? text
                : (from < to ? "((_ sign_extend " + (to - from) + ") " : "((_ extract " + (to - 1) + " 0) ") + text
                        + ")";
    }
}
