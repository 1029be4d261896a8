package whowins.export.imperative;

import org.jspecify.annotations.Nullable;

/** A variable, parameter or field of an exported program. Compared by identity; a printer makes the names distinct. */
public final class CodeVariable {
    /** Where the value lives. */
    public enum Storage {
        /** A local with a value of its own. */
        OWN,
        /** A local name for a value that lives elsewhere, and is not changed while the name is in use. */
        VIEW,
        /** The same, where the list or record is changed through this name. */
        REFERENCE,
        GLOBAL,
        CONSTANT
    }

    public final String name;
    public final CodeType type;
    public final Storage storage;

    /** The value that a global starts with; null for its type's zero. */
    public @Nullable CodeExpr initial;

    /** Holds every int in the value, at any depth and at any time. */
    public Interval range = Interval.ALL;

    /** Whether the name comes from the rules, and so has the first claim to its spelling. */
    public boolean isFromRules;

    public CodeVariable(String name, CodeType type, Storage storage) {
        this.name = name;
        this.type = type;
        this.storage = storage;
    }

    public static CodeVariable constant(String name, CodeExpr value) {
        CodeVariable constant = new CodeVariable(name, value.type(), Storage.CONSTANT);
        constant.initial = value;
        constant.range = Interval.of(value);
        return constant;
    }

    public static CodeVariable global(String name, CodeType type) {
        return new CodeVariable(name, type, Storage.GLOBAL);
    }

    /** A parameter that the function only reads. */
    public static CodeVariable parameter(String name, CodeType type) {
        return new CodeVariable(name, type, Storage.VIEW);
    }

    public boolean isGlobal() {
        return storage == Storage.GLOBAL || storage == Storage.CONSTANT;
    }

    public CodeExpr read() {
        return new CodeExpr.Name(this);
    }
}
