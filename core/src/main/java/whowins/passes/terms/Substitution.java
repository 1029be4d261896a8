package whowins.passes.terms;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.Variable;

/**
 * Capture-avoiding substitution. Every local that the expression declares is renamed to a fresh variable, so it captures
 * nothing in a replacement, even when a function's body is substituted into itself. A value is evaluated wherever its variable
 * was read, which may be never or many times.
 */
public final class Substitution extends TreeRewriter {
    private final Map<Variable, Expr> replacements;

    /** Replaces all these at once. Called functions are not entered, so they must read none of them. */
    public Substitution(Map<Variable, Expr> replacements) {
        this.replacements = new HashMap<>(replacements);
    }

    /** Replaces each local by the value at its index. Globals are refused, since called functions would go on reading them. */
    public static Expr apply(Expr expr, List<Variable> locals, List<Expr> values) {
        Map<Variable, Expr> replacements = new HashMap<>();
        for (int i = 0; i < locals.size(); i++) {
            if (locals.get(i).kind() != Variable.Kind.LOCAL) {
                throw new IllegalArgumentException(locals.get(i) + " is not a local");
            }
            replacements.put(locals.get(i), values.get(i));
        }
        return new Substitution(replacements).rewrite(expr);
    }

    public static Expr apply(Expr expr, Variable variable, Expr value) {
        return new Substitution(Map.of(variable, value)).rewrite(expr);
    }

    /** A copy that shares no declaration with any other expression. */
    public static Expr fresh(Expr expr) {
        return new Substitution(Map.of()).rewrite(expr);
    }

    /** From here on, the pattern's names stand for the parts of this value. */
    public void bind(Pattern pattern, Expr value) {
        pattern.bind(value, Terms::component, replacements::put);
    }

    @Override
    public Expr visit(Expr.Read read) {
        return replacements.getOrDefault(read.variable(), read);
    }

    @Override
    public Expr visit(Expr.Mover mover) {
        Expr me = replacements.get(Variable.MOVER);
        return me == null ? mover : mover.other() ? Terms.opponent(me) : me;
    }

    @Override
    public Expr visit(Expr.Let let) {
        return scoped(let.pattern().variables(), () -> super.visit(let));
    }

    @Override
    public Expr visit(Expr.Comprehension each) {
        return scoped(FreeVariables.boundBy(each.clauses()), () -> super.visit(each));
    }

    /** A pass may copy a loop into its own body, so its names get their outer meaning back after the copy. */
    private Expr scoped(List<Variable> declared, Supplier<Expr> copy) {
        Map<Variable, Expr> outer = new HashMap<>();
        declared.forEach(name -> outer.put(name, replacements.getOrDefault(name, name.read())));
        Expr result = copy.get();
        replacements.putAll(outer);
        return result;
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
