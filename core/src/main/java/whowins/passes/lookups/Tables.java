package whowins.passes.lookups;

import java.util.Collection;
import java.util.List;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.transitions.Transformation;

/** Where the look-ups of some code keep their tables. */
public interface Tables {
    /** Whether the variable has one value for as long as a table lives. */
    boolean isStable(Variable variable);

    /** Whether the variable differs so much between runs of a loop that a bound which reads it is worth applying. */
    boolean isChanging(Variable variable);

    /** Whether it may be evaluated once, ahead of time, and even if the code would never reach it. */
    boolean mayPrecompute(Expr expr);

    /** A name for the value of an expression that may be precomputed. Equal expressions get one table. */
    Expr table(Expr value);

    void note(Transformation used);

    /** Whether it may be precomputed for each value of these variables. */
    default boolean isStable(Expr expr, Collection<Variable> but) {
        return FreeVariables.of(expr).stream().allMatch(each -> isStable(each) || but.contains(each))
                && mayPrecompute(expr);
    }

    default boolean isStable(Expr expr) {
        return isStable(expr, List.of());
    }

    default boolean isChanging(Expr expr) {
        return FreeVariables.of(expr).stream().anyMatch(this::isChanging);
    }
}
