package whowins.passes.lookups;

import static whowins.passes.terms.Terms.atMost;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.operandOf;

import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Facts;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;

/**
 * Shows that an int never rises, or never falls, as a variable rises.
 *
 * @param facts hold for every value of the variable
 */
record Monotonicity(Variable variable, Facts facts) {
    /** A constant is not: its negation would be falling too, and so be narrowed in turn without end. */
    boolean isFalling(Expr expr) {
        return moves(expr, -1) && !moves(expr, 1);
    }

    /** Whether it never moves against this sign. */
    private boolean moves(Expr expr, int sign) {
        if (!FreeVariables.reads(expr, variable)) {
            return true;
        } else if (expr.is(variable)) {
            return sign > 0;
        } else if (LinearSum.isCompound(expr)) {
            return LinearSum.of(expr).terms().values().stream()
                    .allMatch(term -> moves(term.atom(), sign * Long.signum(term.coefficient())));
        }
        Expr root = operandOf(expr, Builtin.ISQRT);
        if (!(expr instanceof Expr.Arithmetic step)) {
            return root != null && moves(root, sign);
        }
        Expr left = step.left();
        Expr right = step.right();
        return switch (step.operator()) {
            case MULTIPLY, SHIFT_LEFT ->
                isAtLeast(left, 0) && isAtLeast(right, 0) && moves(left, sign) && moves(right, sign);
            case POWER ->
                isAtLeast(left, FreeVariables.reads(right, variable) ? 1 : 0)
                        && moves(left, sign)
                        && moves(right, sign);
            case DIVIDE ->
                isAtLeast(right, 1)
                        && moves(left, sign)
                        && moves(right, -sign)
                        && (!FreeVariables.reads(right, variable) || isAtLeast(left, 0));
            default -> false;
        };
    }

    private boolean isAtLeast(Expr expr, long least) {
        return facts.proves(atMost(number(least), expr))
                || (least == 0
                        && expr instanceof Expr.Arithmetic product
                        && product.operator() == Expr.Operator.MULTIPLY
                        && isAtLeast(product.left(), 0)
                        && isAtLeast(product.right(), 0));
    }
}
