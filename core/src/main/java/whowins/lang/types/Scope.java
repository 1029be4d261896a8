package whowins.lang.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Variable;
import whowins.lang.ir.Variable.Kind;
import whowins.lang.syntax.ErrorHints;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.Keywords;

/** The lexical scope at one point of one body. A local shadows a global or an outer local of the same name. */
final class Scope {
    private final InferenceContext context;
    private final InferredTypes inferred;
    private final Map<String, Symbol> locals = new HashMap<>();
    private final List<Shadowing> history = new ArrayList<>();

    private record Shadowing(String name, @Nullable Symbol hidden) {}

    Scope(InferenceContext context, InferredTypes inferred) {
        this.context = context;
        this.inferred = inferred;
    }

    /** A point to {@link #leave} back to. */
    int mark() {
        return history.size();
    }

    void leave(int mark) {
        while (history.size() > mark) {
            Shadowing last = history.remove(history.size() - 1);
            if (last.hidden == null) {
                locals.remove(last.name);
            } else {
                locals.put(last.name, last.hidden);
            }
        }
    }

    /** Declares the names of patterns that stand side by side, such as parameters. */
    void bind(List<? extends ExprSyntax> patterns, List<TypeTerm> terms, boolean isLet) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < patterns.size(); i++) {
            match(patterns.get(i), terms.get(i));
            for (ExprSyntax.Name name : names(patterns.get(i))) {
                if (!seen.add(name.text()) && !name.text().equals("_")) {
                    context.log.report(Mistake.inRules(name.span(), "'" + name.text() + "' is named twice here"));
                    inferred.terms.put(name, TypeTerm.ERROR);
                }
                Symbol symbol = new Symbol(name.text(), inferred.term(name), Kind.LOCAL, -1, isLet, name.span());
                inferred.symbols.put(name, symbol);
                add(symbol);
            }
        }
    }

    /** Brings existing variables into the scope of this body alone. */
    void adopt(List<Variable> variables) {
        for (Variable variable : variables) {
            add(new Symbol(variable));
        }
    }

    private void add(Symbol symbol) {
        history.add(new Shadowing(symbol.name, locals.put(symbol.name, symbol)));
    }

    /** Notes the type of each name of a pattern that takes apart a value of this type. */
    void match(ExprSyntax pattern, TypeTerm term) {
        inferred.terms.put(pattern, term);
        if (pattern instanceof ExprSyntax.Tuple tuple) {
            List<TypeTerm> elements = new ArrayList<>();
            while (elements.size() < tuple.elements().size()) {
                elements.add(TypeTerm.hole());
            }
            if (!context.unifier.unify(TypeTerm.tuple(elements), term, pattern.span())) {
                context.log.report(Mistake.inRules(
                        pattern.span(),
                        "these names take apart a tuple of " + elements.size() + ", but the value is "
                                + term.described()
                                + (term.is(TypeTerm.Form.SEQUENCE) ? ". Give it one name, and index that" : "")));
                elements.replaceAll(element -> TypeTerm.ERROR);
            }
            for (int i = 0; i < elements.size(); i++) {
                match(tuple.elements().get(i), elements.get(i));
            }
        }
    }

    /** A pattern's names, left to right. */
    static List<ExprSyntax.Name> names(ExprSyntax pattern) {
        if (pattern instanceof ExprSyntax.Name name) {
            return List.of(name);
        }
        List<ExprSyntax.Name> names = new ArrayList<>();
        for (ExprSyntax element : ((ExprSyntax.Tuple) pattern).elements()) {
            names.addAll(names(element));
        }
        return names;
    }

    /** The type of a declared name. */
    TypeTerm resolve(ExprSyntax.Name name) {
        Symbol symbol = find(name.text());
        if (symbol == null) {
            throw unknown(name);
        }
        inferred.symbols.put(name, symbol);
        return symbol.term;
    }

    /** Whether an earlier mistake leaves open what this name means here. */
    boolean isInDoubt(String name) {
        return !locals.containsKey(name) && context.isInDoubt(name);
    }

    /** Whether the name, if it is unknown, may be declared in text that could not be parsed. */
    boolean mayBeUnread(String name) {
        return find(name) == null && context.unread.mentions(name);
    }

    @Nullable
    Symbol find(String name) {
        Symbol local = locals.get(name);
        return local != null ? local : context.globals.get(name);
    }

    /** Whether rules could declare this name. */
    static boolean isFree(ExprSyntax.Name name) {
        return Keywords.role(name.text()) == null;
    }

    Mistake unknown(ExprSyntax.Name name) {
        String text = name.text();
        if (context.defs.containsKey(text)
                || BuiltinSignatures.named(text) != null
                || text.equals(BuiltinSignatures.CHANCE)) {
            return Mistake.inRules(name.span(), "'" + text + "' is a function: call it, as in " + text + "(...)");
        }
        List<String> known = new ArrayList<>();
        for (Shadowing local : history) {
            known.add(local.name);
        }
        known.addAll(context.globals.keySet());
        known.addAll(Keywords.PLAYERS);
        known.addAll(Keywords.ANSWERS);
        known.addAll(Keywords.CONTEXTUAL_ANSWERS);
        known.addAll(Keywords.BOOLS);
        known.add(Keywords.INFINITY);
        int player = context.printedPlayers.indexOf(text);
        String hint = player < 0
                ? ErrorHints.forUnknown(text, known)
                : ". That is only how a player prints: write " + Keywords.PLAYERS.get(player);
        return Mistake.inRules(name.span(), "unknown name '" + text + "'" + hint);
    }
}
