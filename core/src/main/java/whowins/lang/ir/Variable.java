package whowins.lang.ir;

import whowins.base.Source;
import whowins.base.Span;

/** One declared name. Compared by identity, so variables of the same name never clash. */
public final class Variable {
    /** Where a name is declared. */
    public enum Kind {
        CONST,
        GIVEN,
        VAR,
        /** A name in the pattern of {@code parts}. */
        PART,
        /** A parameter, or a name bound by {@code for}, {@code let} or {@code where}. */
        LOCAL
    }

    /** The player to move, for the passes that store or pass it like any variable. The tree has {@link Expr.Mover}. */
    public static final Variable MOVER = local("me", Type.PLAYER, new Source("", "").span(0, 0));

    /** Who moves first, as a question such as {@code winner(starts = second)} names it. */
    public static final Variable STARTER = local("starts", Type.PLAYER, MOVER.span());

    private final String name;
    private final Type type;
    private final Kind kind;
    private final int slot;
    private final Span span;

    public Variable(String name, Type type, Kind kind, int slot, Span span) {
        this.name = name;
        this.type = type;
        this.kind = kind;
        this.slot = slot;
        this.span = span;
    }

    /** A new local, distinct from every other variable of that name. */
    public static Variable local(String name, Type type, Span span) {
        return new Variable(name, type, Kind.LOCAL, -1, span);
    }

    /** A local that stands in for this variable. */
    public Variable copy() {
        return local(name, type, span);
    }

    /** A given that stands in for this global, in its slot, so that a formula may name it. */
    public Variable asGiven() {
        return new Variable(name, type, Kind.GIVEN, slot, span);
    }

    public Expr read() {
        return new Expr.Read(this, type, span);
    }

    public String name() {
        return name;
    }

    public Type type() {
        return type;
    }

    public Kind kind() {
        return kind;
    }

    /** The index in {@link Rules#globals} and in every array of a case's values; -1 for a local. */
    public int slot() {
        return slot;
    }

    public Span span() {
        return span;
    }

    @Override
    public String toString() {
        return name;
    }
}
