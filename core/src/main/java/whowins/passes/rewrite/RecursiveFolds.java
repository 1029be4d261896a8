package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.NOWHERE;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Simplifier;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TermKey;

/**
 * A recursive function that reads a growing list from its end, as {@code f(w) = g(f(w[..len(w) - 2]), last(w))} does, is a left
 * fold. Its value becomes a variable, and a move that appends an element unfolds the function once.
 */
record RecursiveFolds(Variable list, UserFunction function, Variable kept) {
    /** Replaces each call of a function on just the list. False if some move cannot maintain its value. */
    static boolean introduce(GameDraft draft, Variable list) {
        Set<UserFunction> functions = new LinkedHashSet<>();
        for (Expr expr : draft.system.expressions()) {
            Traversal.each(expr, each -> {
                if (each instanceof Expr.Call call
                        && call.arguments().size() == 1
                        && call.arguments().get(0).is(list)
                        && call.type().isScalar()) {
                    functions.add(call.function());
                }
            });
        }
        for (UserFunction function : functions) {
            Expr whole = new Expr.Call(function, List.of(list.read()), function.result(), NOWHERE);
            if (!draft.isStable(whole, List.of(list))) {
                return false;
            }
            RecursiveFolds fold = new RecursiveFolds(list, function, draft.addState(function.name(), whole));
            draft.system = draft.system
                    .mapped(each -> each.updates().containsKey(list)
                            ? each.updating(fold.kept, fold.unfolded(each.after(list)))
                            : each)
                    .replacing(
                            expr -> expr instanceof Expr.Call && TermKey.same(expr, whole) ? fold.kept.read() : null);
        }
        return true;
    }

    /** If it still reads the list as a whole, the list stays, and the caller gives up. */
    private Expr unfolded(Expr longer) {
        Expr body = Substitution.apply(function.body(), function.parameters(), List.of(longer));
        return new Simplifier().rewrite(body);
    }
}
