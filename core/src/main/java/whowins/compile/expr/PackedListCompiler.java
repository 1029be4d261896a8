package whowins.compile.expr;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import whowins.compile.keys.BitFields;
import whowins.compile.keys.LayoutOverflow;
import whowins.compile.keys.ValueCodec;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.passes.analysis.ConstantFolding;

/** Emits reads and writes of a list directly on its bits in the key, so that a move is a few shifts and masks. */
public final class PackedListCompiler {
    private PackedListCompiler() {}

    /** The codec of a packed variable, or of an element of one; null for any other expression. */
    public static @Nullable ValueCodec codec(MethodBuilder code, Expr expr) {
        if (expr instanceof Expr.Read read) {
            return code.storage(read.variable()) instanceof VariableStorage.Packed packed ? packed.codec() : null;
        }
        if (expr instanceof Expr.Index index && codec(code, index.target()) instanceof ValueCodec.Row row) {
            return row.element();
        }
        return null;
    }

    /** Pushes the bits of an expression that has a {@link #codec}. */
    static void pushBits(MethodBuilder code, Expr expr) {
        if (expr instanceof Expr.Read read) {
            code.loadLong(((VariableStorage.Packed) code.storage(read.variable())).slot());
            return;
        }
        code.pushInt(locate(code, (Expr.Index) expr).width());
        code.call(BitFields.class, "field");
    }

    static void pushValue(MethodBuilder code, Expr expr) {
        pushBits(code, expr);
        decode(code, Objects.requireNonNull(codec(code, expr)), expr.type());
    }

    /** Pops the bits of a packed list, and pushes its length as an int. */
    static void length(MethodBuilder code, ValueCodec.Row row) {
        if (row instanceof ValueCodec.Fixed fixed) {
            code.op(Opcodes.POP2);
            code.pushInt(fixed.length());
        } else {
            code.pushInt(row.element().width());
            code.call(BitFields.class, "length");
        }
    }

    /** Pushes a value, encoded by this codec. */
    public static void pushEncoded(MethodBuilder code, Expr value, ValueCodec codec) {
        if (codec instanceof ValueCodec.Growing growing
                && value instanceof Expr.Library join
                && join.builtin() == Builtin.CONCAT
                && codec.equals(codec(code, join.arguments().get(0)))
                && join.arguments().get(1) instanceof Expr.Compose added) {
            pushBits(code, join.arguments().get(0));
            for (Expr element : added.elements()) {
                pushEncoded(code, element, growing.element());
                code.pushInt(growing.element().width());
                code.pushInt(growing.capacity());
                code.call(BitFields.class, "appended");
            }
        } else {
            ExprCompiler.push(code, value);
            encode(code, codec, value.type());
        }
    }

    /** Pops bits into a target that has a {@link #codec}. */
    public static void storeBits(MethodBuilder code, Expr target) {
        if (target instanceof Expr.Read read) {
            code.store(Type.INT, ((VariableStorage.Packed) code.storage(read.variable())).slot());
            return;
        }
        Expr.Index index = (Expr.Index) target;
        int bits = code.save(Type.INT);
        ValueCodec element = locate(code, index);
        code.loadLong(bits);
        code.pushInt(element.width());
        code.call(BitFields.class, "withField");
        storeBits(code, index.target());
    }

    /** Emits {@code row[a..b] = "xy"} for a packed row of fixed length; otherwise emits nothing and returns false. */
    public static boolean storeKnownRun(MethodBuilder code, Expr.Slice slice, Expr value) {
        Expr from = slice.from();
        Expr to = slice.to();
        if (from == null
                || to == null
                || !(codec(code, slice.target()) instanceof ValueCodec.Fixed row)
                || !(ConstantFolding.value(code, value) instanceof long[] run && run.length > 0)) {
            return false;
        }
        long bits;
        try {
            bits = new ValueCodec.Fixed(run.length, row.element()).encode(run);
        } catch (LayoutOverflow outside) {
            return false;
        }
        pushBits(code, slice.target());
        ExprCompiler.push(code, from);
        ExprCompiler.push(code, to);
        code.pushInt(run.length);
        code.pushInt(row.length());
        code.pushInt(row.element().width());
        code.call(BitFields.class, "shiftOfRun");
        code.push(bits);
        code.pushInt(run.length * row.element().width());
        code.call(BitFields.class, "withField");
        storeBits(code, slice.target());
        return true;
    }

    /** Turns the value on the stack into its bits. */
    public static void encode(MethodBuilder code, ValueCodec codec, Type type) {
        if (type == Type.BOOL) {
            return;
        }
        if (codec instanceof ValueCodec.Interval interval) {
            code.push(interval.low());
            code.pushInt(interval.width());
            code.call(BitFields.class, "offset");
            return;
        }
        int value = code.save(type);
        code.pushObject(codec, codec.getClass());
        code.load(type, value);
        code.call(codec.getClass(), type.isScalar() ? "code" : "encode");
    }

    /** Turns the bits on the stack into their value. */
    public static void decode(MethodBuilder code, ValueCodec codec, Type type) {
        if (codec instanceof ValueCodec.Interval interval) {
            if (interval.low() != 0) {
                code.push(interval.low());
                code.op(Opcodes.LADD);
            }
            return;
        }
        int bits = code.save(Type.INT);
        code.pushObject(codec, codec.getClass());
        code.loadLong(bits);
        code.call(codec.getClass(), type.isScalar() ? "value" : "decode");
        if (!type.isScalar()) {
            code.unbox(type);
        }
    }

    /** Pushes the bits of the indexed list and the element's shift, and returns the element's codec. */
    private static ValueCodec locate(MethodBuilder code, Expr.Index index) {
        ValueCodec.Row row = (ValueCodec.Row) Objects.requireNonNull(codec(code, index.target()));
        pushBits(code, index.target());
        if (row instanceof ValueCodec.Fixed fixed) {
            ExprCompiler.push(code, index.index());
            code.pushInt(fixed.length());
        } else {
            code.op(Opcodes.DUP2);
            length(code, row);
            int length = code.saveInt();
            ExprCompiler.push(code, index.index());
            code.loadInt(length);
        }
        code.pushInt(row.element().width());
        code.call(BitFields.class, "shiftOf", index.span());
        return row.element();
    }
}
