package whowins.export.imperative;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The type of a value in an exported program. */
public sealed interface CodeType {
    /** A type without elements. */
    enum Scalar implements CodeType {
        /** 64 bits. All arithmetic is done in it. */
        INT,
        /** 32 bits, for storage alone; so is {@link #BYTE}. */
        SMALL,
        BYTE,
        BOOL,
        REAL,
        /** A literal of printable ASCII, tabs and newlines. */
        TEXT,
        VOID
    }

    /** A growable array. */
    record ListOf(CodeType element) implements CodeType {}

    /** An ordered map that numbers its keys from 0, in order of arrival. */
    record IndexOf(CodeType key) implements CodeType {}

    /** A tuple, or a record. */
    sealed interface Product extends CodeType {
        List<CodeType> fieldTypes();
    }

    record TupleOf(List<CodeType> fieldTypes) implements Product {}

    /** A record with named fields. Compared by identity. */
    final class Struct implements Product {
        public final String name;
        public final List<CodeVariable> fields;

        /** Fields that this program does without: each reads as its type's zero, and a write to it is dropped. */
        public final Map<String, CodeType> absent;

        /** Gives the function whose sign orders two values; null for the dictionary order of the fields. */
        public final @Nullable Supplier<CodeFunction> order;

        public Struct(
                String name,
                List<CodeVariable> fields,
                Map<String, CodeType> absent,
                @Nullable Supplier<CodeFunction> order) {
            this.name = name;
            this.fields = fields;
            this.absent = absent;
            this.order = order;
        }

        @Override
        public List<CodeType> fieldTypes() {
            return fields.stream().map(field -> field.type).toList();
        }
    }

    /** The type in which a value of this one is computed. */
    static CodeType widened(CodeType type) {
        return type == Scalar.SMALL || type == Scalar.BYTE ? Scalar.INT : type;
    }

    static CodeType elementOf(CodeType list) {
        return ((ListOf) list).element();
    }

    /** The types directly inside this one. */
    static List<CodeType> parts(CodeType type) {
        if (type instanceof Product product) {
            return product.fieldTypes();
        }
        return type instanceof ListOf list
                ? List.of(list.element())
                : type instanceof IndexOf index ? List.of(index.key()) : List.of();
    }
}
