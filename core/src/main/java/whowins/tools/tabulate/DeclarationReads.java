package whowins.tools.tabulate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** What the bounds of givens, and the starting values of vars, read. */
final class DeclarationReads {
    private DeclarationReads() {}

    static Set<Variable> of(Rules rules, Variable declared) {
        List<Expr> code = new ArrayList<>();
        rules.givens().stream()
                .filter(given -> given.variable().equals(declared))
                .forEach(given -> code.addAll(Traversal.expressions(given.input())));
        rules.vars().stream().filter(each -> each.variable().equals(declared)).forEach(each -> code.add(each.value()));
        return Uses.of(code).globals();
    }

    /** These names, and all that they read in any number of steps. */
    static Set<Variable> closure(Rules rules, Collection<Variable> names) {
        Set<Variable> closed = new HashSet<>(names);
        // A declaration reads only those above it, so one pass upwards closes the set.
        for (int slot = rules.globals().size() - 1; slot >= 0; slot--) {
            if (closed.contains(rules.globals().get(slot))) {
                closed.addAll(of(rules, rules.globals().get(slot)));
            }
        }
        return closed;
    }
}
