package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.library.LibraryModule;
import whowins.export.lower.PositionLayout;
import whowins.passes.rewrite.CaseShape;

/** Writes {@code id} and {@code position} for a record, which pack it into a key of the library's hash table and back. */
record PackedKeys(LibraryModule module, CodeBuilder code) {
    /** The array of numbers takes 64 MB at most. */
    private static final int DIRECT_BITS = 24;

    private static final int LEAST_FIELD_BITS = 6;

    static void install(LibraryModule module, CodeType.Struct type) {
        install(module, type, now -> null);
    }

    /**
     * The same with an array in front of the table, which pays where many moves lead to one position.
     *
     * @param lengths the usual lengths of short lists, as a {@link CaseShape} has them
     */
    static void installWithArray(LibraryModule module, CodeType.Struct type, List<Integer> lengths) {
        install(module, type, now -> slot(module, now, lengths));
    }

    private static void install(
            LibraryModule module, CodeType.Struct type, Function<CodeExpr, @Nullable CodeExpr> slot) {
        CodeVariable now = CodeVariable.parameter("now", type);
        CodeVariable node = CodeVariable.parameter("node", INT);
        module.bind("count", none -> module.call("len", Code.field(module.value("table"), "entries")));
        module.bindLazily(
                "id",
                () -> CodeFunction.of(module.named("id"), "", INT, now).define(code -> {
                    new PackedKeys(module, code).number(now.read(), slot.apply(now.read()));
                }));
        module.bindLazily(
                "position",
                () -> CodeFunction.of(module.named("position"), "", type, node).define(code -> {
                    CodeExpr table = module.value("table");
                    code.assign(
                            Code.field(table, "cursor"),
                            Code.field(
                                    new CodeExpr.Element(Code.field(table, "entries"), node.read(), false), "start"));
                    code.give(new PackedKeys(module, code).unpacked("now", type));
                }));
    }

    private void number(CodeExpr position, @Nullable CodeExpr index) {
        CodeExpr node = module.call("keyId", module.value("table"));
        if (index != null) {
            CodeExpr slot = code.view("slot", index);
            CodeExpr known = new CodeExpr.Element(module.value("direct"), slot, false);
            CodeExpr isInside =
                    Code.and(Code.atMost(Code.ZERO, slot), Code.less(slot, module.call("len", module.value("direct"))));
            code.when(Code.and(isInside, Code.atMost(Code.ZERO, known)), () -> code.give(known));
            node = module.call("remember", slot, node);
        }
        pack(position);
        code.give(node);
    }

    /** The scalars side by side in bits, or -1 if one does not fit. Null unless there are only a few. */
    private static @Nullable CodeExpr slot(LibraryModule module, CodeExpr position, List<Integer> lengths) {
        List<CodeVariable> fields = ((CodeType.Struct) position.type()).fields;
        List<CodeExpr> ints = new ArrayList<>();
        List<CodeExpr> bits = new ArrayList<>();
        CodeExpr fits = Code.TRUE;
        for (int i = 0; i < fields.size(); i++) {
            CodeExpr field = new CodeExpr.Field(position, i);
            // The mover stands before the variables that the lengths are of.
            int fromEnd = fields.size() - i;
            int length = fromEnd <= lengths.size() ? lengths.get(lengths.size() - fromEnd) : -1;
            if (field.type() instanceof CodeType.Scalar) {
                (field.type() == BOOL || fields.get(i).name.equals(PositionLayout.MOVER) ? bits : ints)
                        .add(asInt(field));
            } else if (length > 0 && CodeType.parts(field.type()).stream().allMatch(INT::equals)) {
                fits = field.type() instanceof CodeType.ListOf
                        ? Code.and(fits, Code.equal(module.call("len", field), Code.number(length)))
                        : fits;
                IntStream.range(0, length).forEach(at -> ints.add(Code.component(field, at)));
            } else {
                return null;
            }
        }
        int width = (DIRECT_BITS - bits.size()) / Math.max(1, ints.size());
        CodeExpr size = Code.number(1L << Math.max(0, width));
        CodeExpr slot = Code.ZERO;
        for (CodeExpr value : ints) {
            fits = Code.and(fits, Code.and(Code.atMost(Code.ZERO, value), Code.less(value, size)));
            slot = Code.plus(Code.binary(slot, CodeExpr.Operator.MULTIPLY, size), value);
        }
        for (CodeExpr bit : bits) {
            slot = Code.plus(Code.binary(slot, CodeExpr.Operator.MULTIPLY, Code.number(2)), bit);
        }
        return width < LEAST_FIELD_BITS ? null : Code.choose(fits, slot, Code.number(-1));
    }

    private static CodeExpr asInt(CodeExpr scalar) {
        return scalar.type() == BOOL ? Code.choose(scalar, Code.ONE, Code.ZERO) : scalar;
    }

    private void pack(CodeExpr value) {
        if (value.type() instanceof CodeType.Product product) {
            IntStream.range(0, product.fieldTypes().size()).forEach(i -> pack(new CodeExpr.Field(value, i)));
        } else if (value.type() instanceof CodeType.ListOf) {
            pack(module.call("len", value));
            code.each("x", value, this::pack);
        } else {
            code.run(module.call("putInt", module.value("table"), asInt(value)));
        }
    }

    private CodeExpr unpacked(String name, CodeType type) {
        if (type instanceof CodeType.Scalar) {
            CodeExpr number = module.call("getInt", module.value("table"));
            return type == BOOL ? Code.equal(number, Code.ONE) : number;
        }
        CodeExpr value = code.variable(name, Code.zero(type));
        unpackInto(value);
        return value;
    }

    private void unpackInto(CodeExpr place) {
        if (place.type() instanceof CodeType.Product product) {
            IntStream.range(0, product.fieldTypes().size()).forEach(i -> unpackInto(new CodeExpr.Field(place, i)));
        } else if (place.type() instanceof CodeType.ListOf list) {
            code.count(
                    "i",
                    Code.ONE,
                    code.view("length", unpacked("", INT)),
                    i -> code.run(module.call("push", place, unpacked("x", list.element()))));
        } else {
            code.assign(place, unpacked("", place.type()));
        }
    }
}
