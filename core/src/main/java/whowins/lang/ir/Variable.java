package whowins.lang.ir;

import whowins.base.Span;

/** One declared name. Two variables are the same only when they are the same object. */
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
