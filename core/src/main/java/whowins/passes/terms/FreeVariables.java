package whowins.passes.terms;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** The variables that an expression reads and does not declare, also through calls. {@link Variable#MOVER} is among them. */
public final class FreeVariables {
    private FreeVariables() {}

    public static Set<Variable> of(Expr expr) {
        Set<Variable> free = new LinkedHashSet<>();
        add(expr, free);
        return free;
    }

    public static boolean reads(Expr expr, Variable variable) {
        return of(expr).contains(variable);
    }

    public static boolean readsAny(Expr expr, Collection<Variable> variables) {
        return !Collections.disjoint(of(expr), variables);
    }

    /** The names that these clauses bind. */
    public static List<Variable> boundBy(List<Clause> clauses) {
        List<Variable> bound = new ArrayList<>();
        for (Clause clause : clauses) {
            clause.match(loop -> bound.addAll(loop.pattern().variables()), test -> {});
        }
        return bound;
    }

    private static void add(Expr expr, Set<Variable> free) {
        if (expr instanceof Expr.Read read) {
            free.add(read.variable());
        } else if (expr instanceof Expr.Mover) {
            free.add(Variable.MOVER);
        } else if (expr instanceof Expr.Call call) {
            Uses uses = Uses.of(call.function().body());
            free.addAll(uses.globals());
            free.addAll(uses.mover() ? List.of(Variable.MOVER) : List.of());
        }
        List<Variable> declared = expr instanceof Expr.Let let
                ? let.pattern().variables()
                : expr instanceof Expr.Comprehension each ? boundBy(each.clauses()) : List.of();
        Set<Variable> inside = declared.isEmpty() ? free : new LinkedHashSet<>();
        for (Expr child : Traversal.children(expr)) {
            add(child, inside);
        }
        if (!declared.isEmpty()) {
            declared.forEach(inside::remove);
            free.addAll(inside);
        }
    }
}
