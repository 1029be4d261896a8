package whowins.compile.expr;

import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;

/** Evaluates the expressions outside play: bounds, conditions, starting values and prints. */
public interface Evaluator {
    /**
     * The value of an expression that names no answer.
     *
     * @param theCase values by {@link whowins.lang.ir.Variable#slot}; those that the expression reads must be there
     * @throws whowins.base.Mistake on overflow, an index out of range and the like
     */
    Object evaluate(Expr expr, Case theCase);
}
