package whowins.passes.terms;

import static whowins.passes.terms.Terms.where;

import java.util.List;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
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
    private static final int LONGEST_CONSTANT = 8;

    private final Case constants;
    private int nodes;

    /** @param constants of which only the constants are read, and only where they are set */
    public Inliner(Case constants) {
        this.constants = constants;
    }

    @Override
    public Expr rewrite(Expr expr) {
        if (++nodes > MOST_NODES) {
            throw new TooIntricate();
        }
        return expr.accept(this);
    }

    @Override
    public Expr visit(Expr.Read read) {
        Object value = read.variable().kind() == Variable.Kind.CONST ? constants.find(read.variable()) : null;
        boolean isSmall = value != null && (read.type().isScalar() || Values.length(value) <= LONGEST_CONSTANT);
        return value != null && isSmall ? new Expr.Literal(value, read.type(), read.span()) : read;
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
