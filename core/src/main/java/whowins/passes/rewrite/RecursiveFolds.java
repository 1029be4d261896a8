package whowins.passes.rewrite;

import static whowins.passes.terms.Terms.NOWHERE;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.listOf;
import static whowins.passes.terms.Terms.replacing;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Safety;
import whowins.passes.terms.Simplifier;
import whowins.passes.terms.Substitution;

/**
 * A recursive function that reads a growing list from its end, as {@code f(w) = g(f(w[..len(w) - 2]), last(w))} does, is a left
 * fold. Its value becomes a variable, and a move that appends an element unfolds the function once.
 */
record RecursiveFolds(Variable list, UserFunction function, Variable kept) {
    /** Replaces each call of a function on just the list, or on the list and more. False if some move cannot maintain its value. */
    static boolean introduce(GameDraft draft, Variable list) {
        Set<UserFunction> functions = new LinkedHashSet<>();
        for (Expr expr : draft.system.expressions()) {
            Traversal.each(expr, each -> {
                if (each instanceof Expr.Call call
                        && call.arguments().size() == 1
                        && Idioms.appended(call.arguments().get(0), list) != null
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
                    .replacing(fold::read)
                    .mapped(each -> each.updates().containsKey(list)
                            ? each.updating(fold.kept, fold.unfolded(each.after(list)))
                            : each);
        }
        return true;
    }

    /** The value of a call of the function on the list, or on the list and more; null for any other expression. */
    private @Nullable Expr read(Expr expr) {
        Expr argument = argumentOf(expr);
        if (argument == null || Idioms.appended(argument, list) == null) {
            return null;
        }
        Expr longer = replacing(argument, this::read);
        return argument.is(list) ? kept.read() : checked(Safety.obligations(longer), unfolded(longer));
    }

    private @Nullable Expr argumentOf(Expr expr) {
        return expr instanceof Expr.Call call && call.function().equals(function)
                ? call.arguments().get(0)
                : null;
    }

    /** If it still reads the list as a whole, the list stays, and the caller gives up. */
    private Expr unfolded(Expr longer) {
        // The simplifier finds the last element of a list that is written out, and not of a constant.
        Expr spelled = replacing(longer, each -> {
            List<Expr> elements =
                    each instanceof Expr.Literal && each.type() instanceof Type.ListOf ? writtenElements(each) : null;
            return elements == null ? null : listOf(each.type().at(0), elements);
        });
        Expr body = Substitution.apply(function.body(), function.parameters(), List.of(spelled));
        return replacing(new Simplifier().rewrite(body), each -> {
            Expr argument = argumentOf(each);
            return argument != null && argument.is(list) ? kept.read() : null;
        });
    }
}
