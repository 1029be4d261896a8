package whowins.export.lower;

import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeExpr.Operator;
import whowins.export.imperative.Interval;
import whowins.export.library.LibraryModule;
import whowins.lang.ir.Expr;

/** The rules' operators. Each is the target's own where {@link Interval}s show that the two agree, and otherwise a call that checks. */
public record CheckedArithmetic(LibraryModule library) {
    public CodeExpr apply(Expr.Operator operator, CodeExpr left, CodeExpr right) {
        Operator plain = Operator.find(operator.symbol);
        boolean isNeutral = (operator == Expr.Operator.ADD && left.equals(Code.ZERO))
                || ((operator == Expr.Operator.ADD || operator == Expr.Operator.SUBTRACT) && right.equals(Code.ZERO));
        if (plain != null && (isNeutral || Interval.of(left).apply(plain, Interval.of(right)) != null)) {
            return Code.binary(left, plain, right);
        }
        return library.call(
                switch (operator) {
                    case ADD -> "add";
                    case SUBTRACT -> "sub";
                    case MULTIPLY -> "mul";
                    case DIVIDE -> "floorDiv";
                    case REMAINDER -> "floorMod";
                    case POWER -> "power";
                    case SHIFT_LEFT -> "shiftLeft";
                    case SHIFT_RIGHT -> "shiftRight";
                    case AND, OR, XOR -> throw new IllegalStateException("a bitwise operator cannot fail");
                },
                left,
                right);
    }

    public CodeExpr plus(CodeExpr left, CodeExpr right) {
        return apply(Expr.Operator.ADD, left, right);
    }

    public CodeExpr minus(CodeExpr left, CodeExpr right) {
        return apply(Expr.Operator.SUBTRACT, left, right);
    }

    public CodeExpr fractions(Expr.Operator operator, CodeExpr left, CodeExpr right) {
        return switch (operator) {
            case ADD -> library.call("fractionSum", left, right);
            case SUBTRACT ->
                left.equals(library.call("fraction", Code.ZERO))
                        ? library.call("negated", right)
                        : library.call("fractionSum", left, library.call("negated", right));
            case MULTIPLY -> library.call("fractionProduct", left, right);
            default -> library.call("fractionProduct", left, library.call("reciprocal", right));
        };
    }
}
