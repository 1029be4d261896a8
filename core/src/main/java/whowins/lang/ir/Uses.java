package whowins.lang.ir;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What some expressions read, directly or through the functions that they call. Globals and functions are in
 * breadth-first order of first use. Linear in the size of all that code.
 */
public record Uses(Set<Variable> globals, boolean mover, Set<Answer> answers, Set<UserFunction> functions) {
    public static Uses of(Expr expr) {
        return of(List.of(expr));
    }

    public static Uses of(List<Expr> expressions) {
        Set<Variable> globals = new LinkedHashSet<>();
        Set<Answer> answers = EnumSet.noneOf(Answer.class);
        Set<UserFunction> functions = new LinkedHashSet<>();
        boolean mover = false;
        for (Expr expr : Traversal.reachable(expressions)) {
            mover |= expr instanceof Expr.Mover;
            if (expr instanceof Expr.Read read && read.variable().kind() != Variable.Kind.LOCAL) {
                globals.add(read.variable());
            } else if (expr instanceof Expr.Ask ask) {
                answers.add(ask.answer());
            } else if (expr instanceof Expr.Call call) {
                functions.add(call.function());
            }
        }
        return new Uses(globals, mover, answers, functions);
    }

    public boolean reads(Variable.Kind kind) {
        return globals.stream().anyMatch(variable -> variable.kind() == kind);
    }
}
