package whowins.lang.types;

import org.jspecify.annotations.Nullable;
import whowins.base.Span;
import whowins.lang.ir.Variable;
import whowins.lang.ir.Variable.Kind;

/** A declared name while its type is being inferred. It becomes one {@link Variable}. */
final class Symbol {
    final String name;
    final TypeTerm term;
    final Kind kind;
    final Span span;
    /** Whether {@code let} declared it: the only local that a move may assign. */
    final boolean isLet;

    private final int slot;
    private @Nullable Variable variable;

    Symbol(String name, TypeTerm term, Kind kind, int slot, boolean isLet, Span span) {
        this.name = name;
        this.term = term;
        this.kind = kind;
        this.slot = slot;
        this.isLet = isLet;
        this.span = span;
    }

    Symbol(Variable variable) {
        this(variable.name(), TypeTerm.of(variable.type()), variable.kind(), variable.slot(), false, variable.span());
        this.variable = variable;
    }

    /** To be asked only when inference is over. */
    Variable variable() {
        if (variable == null) {
            Unifier.measure(term, span);
            variable = new Variable(name, term.type(), kind, slot, span);
        }
        return variable;
    }
}
