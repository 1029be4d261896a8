package whowins.passes.terms;

import static whowins.passes.terms.Terms.TRUE;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.where;
import static whowins.passes.terms.Terms.withChildren;

import java.util.List;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Replaces calls of functions that do not recurse by their bodies, and small constants by their values, so that a pass sees all
 * that an expression reads. Throws {@link TooIntricate} where the result would be large.
 */
public final class Inliner extends TreeRewriter {
    private static final int MOST_NODES = 4_000;
    private static final int DEEPEST = 256;
    private static final int LONGEST_CONSTANT = 8;

    private final Case constants;
    private int nodes;
    private int depth;

    /** @param constants of which only the constants are read, and only where they are set */
    public Inliner(Case constants) {
        this.constants = constants;
    }

    @Override
    public Expr rewrite(Expr expr) {
        if (++nodes > MOST_NODES || ++depth > DEEPEST) {
            throw new TooIntricate();
        }
        Expr inlined = expr.accept(this);
        depth--;
        return inlined;
    }

    /** A function's list is made whole, also under {@code any} or {@code all}. An empty check keeps it so. */
    @Override
    public Expr visit(Expr.Library call) {
        Expr inlined = super.visit(call);
        return Safety.stopsEarly(inlined) && !Safety.stopsEarly(call)
                ? withChildren(
                        inlined,
                        List.of(checked(
                                List.of(TRUE), Traversal.children(inlined).get(0))))
                : inlined;
    }

    @Override
    public Expr visit(Expr.Read read) {
        Object value = read.variable().kind() == Variable.Kind.CONST ? constants.find(read.variable()) : null;
        return value != null && isSmall(value) ? new Expr.Literal(value, read.type(), read.span()) : read;
    }

    /** A literal is hashed whenever it is compared, so its rows must be short too. */
    private static boolean isSmall(Object value) {
        return value instanceof Long
                || (Values.length(value) <= LONGEST_CONSTANT
                        && Values.elements(value).stream().allMatch(Inliner::isSmall));
    }

    @Override
    public Expr visit(Expr.Call call) {
        UserFunction function = call.function();
        List<Expr> arguments = all(call.arguments());
        if (Uses.of(function.body()).functions().contains(function)) {
            return new Expr.Call(function, arguments, call.type(), call.span());
        }
        List<Variable> names =
                function.parameters().stream().map(Variable::copy).toList();
        Expr body = rewrite(Substitution.apply(
                function.body(),
                function.parameters(),
                names.stream().map(Variable::read).toList()));
        for (int i = names.size() - 1; i >= 0; i--) {
            body = where(names.get(i), arguments.get(i), body);
        }
        return body;
    }
}
