package whowins.lang.types;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import whowins.lang.ir.Answer;
import whowins.lang.syntax.ExprSyntax;

/** What inference found out about each node of one function instance, or of all that lies outside functions. */
@SuppressWarnings("IdentityHashMapUsage") // Nodes are records, and are told apart by identity alone.
final class InferredTypes {
    final Map<ExprSyntax, TypeTerm> terms = new IdentityHashMap<>();
    /** For each name that declares, reads or labels a variable. */
    final Map<ExprSyntax, Symbol> symbols = new IdentityHashMap<>();
    /** For each call of a {@code def}. */
    final Map<ExprSyntax, FunctionInstance> calls = new IdentityHashMap<>();

    /** The bags that stand where a list is wanted. */
    final Set<ExprSyntax> readAsLists = Collections.newSetFromMap(new IdentityHashMap<>());

    /** For each node that stands where another kind of number is wanted, the type that it is converted to. */
    final Map<ExprSyntax, TypeTerm> conversions = new IdentityHashMap<>();

    /** Whether the body has named a partisan value so far. */
    boolean asksPartisanValue;

    /** For each name and call that is an answer. */
    final Map<ExprSyntax, Answer> answers = new IdentityHashMap<>();

    TypeTerm term(ExprSyntax node) {
        return Objects.requireNonNull(terms.get(node));
    }

    /** Whether inference failed at the node, or never came to it. */
    boolean isFaulty(ExprSyntax node) {
        TypeTerm term = terms.get(node);
        return term == null || term.is(TypeTerm.Form.ERROR);
    }

    Symbol symbol(ExprSyntax name) {
        return Objects.requireNonNull(symbols.get(name));
    }
}
