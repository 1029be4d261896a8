package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.RulesSyntax;

/**
 * A cross-reference of the names that rules declare, for editors.
 *
 * @param globals the consts, givens, vars, parts' names and functions
 * @param uses each place where a variable is declared or named, once for each instance of the function that it is in
 */
public record NameIndex(List<Entry> globals, List<Use> uses) {
    public static final NameIndex EMPTY = new NameIndex(List.of(), List.of());

    /** A declared name. Its type is null for a function, and where it is not known. */
    public record Entry(
            Span name, boolean isFunction, @Nullable String type) {}

    public record Use(Span at, Entry entry) {}

    static NameIndex of(RulesInference inference) {
        List<Entry> globals = new ArrayList<>();
        for (Symbol global : inference.context.globals.values()) {
            globals.add(entry(global));
        }
        for (RulesSyntax.Def def : inference.context.defs.values()) {
            globals.add(new Entry(def.name().span(), true, null));
        }
        List<InferredTypes> bodies = new ArrayList<>(inference.context.bodies);
        bodies.add(inference.inferred);
        List<Use> uses = new ArrayList<>();
        for (InferredTypes body : bodies) {
            for (Map.Entry<ExprSyntax, Symbol> use : body.symbols.entrySet()) {
                Span at = use.getKey().span();
                // The label `starts` is declared nowhere.
                if (use.getValue().span.text().equals(at.text())) {
                    uses.add(new Use(at, entry(use.getValue())));
                }
            }
        }
        return new NameIndex(globals, uses);
    }

    private static Entry entry(Symbol symbol) {
        Unifier.measure(symbol.term, symbol.span);
        boolean isKnown = !symbol.term.is(TypeTerm.Form.HOLE) && !symbol.term.hasError();
        return new Entry(symbol.span, false, isKnown ? symbol.term.toString() : null);
    }
}
