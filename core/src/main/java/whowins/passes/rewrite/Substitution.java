package whowins.passes.rewrite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.Variable;

/**
 * Capture-avoiding substitution. Every local that the expression declares is renamed to a fresh variable, so it captures
 * nothing in a replacement, even when a function's body is substituted into itself.
 */
public final class Substitution extends TreeRewriter {
    private final Map<Variable, Expr> replacements = new HashMap<>();

    private Substitution() {}

    /**
     * Replaces each free local by the value at its index, all at once. A value is then evaluated wherever its variable was
     * read, which may be never or many times. Globals are refused, since called functions would go on reading them.
     */
    public static Expr apply(Expr expr, List<Variable> locals, List<Expr> values) {
        Substitution substitution = new Substitution();
        for (int i = 0; i < locals.size(); i++) {
            if (locals.get(i).kind() != Variable.Kind.LOCAL) {
                throw new IllegalArgumentException(locals.get(i) + " is not a local");
            }
            substitution.replacements.put(locals.get(i), values.get(i));
        }
        return substitution.rewrite(expr);
    }

    @Override
    public Expr visit(Expr.Read read) {
        return replacements.getOrDefault(read.variable(), read);
    }

    @Override
    protected Pattern declare(Pattern pattern) {
        return pattern.renamed(old -> {
            Variable fresh = old.copy();
            replacements.put(old, fresh.read());
            return fresh;
        });
    }
}
