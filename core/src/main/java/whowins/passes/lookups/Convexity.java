package whowins.passes.lookups;

import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.operands;

import java.util.List;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Comparison;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;

/** Which checks pass for every int between two for which they pass. */
public final class Convexity {
    private Convexity() {}

    /** Whether the check assumes only inequalities that are linear in the variable. */
    public static boolean isConvex(Expr check, Variable variable) {
        List<Expr> assumed = argumentsOf(check, Primitive.ASSUME);
        return !assumed.isEmpty()
                && operands(assumed.get(0), true).stream().allMatch(condition -> {
                    Comparison test = Comparison.ofScalars(condition);
                    return !FreeVariables.reads(condition, variable)
                            || (test != null
                                    && test.relation() != Relation.NOT_EQUAL
                                    && LinearSum.of(test.left()).without(variable) != null
                                    && LinearSum.of(test.right()).without(variable) != null);
                });
    }
}
