package whowins.compile.moves;

import java.util.List;
import whowins.compile.expr.BuiltinCompiler;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.PackedListCompiler;
import whowins.compile.expr.VariableStorage;
import whowins.compile.keys.ValueCodec;
import whowins.compile.runtime.ListOps;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Type;

/**
 * Emits assignment to a name, an element, a slice or a tuple of these. An unpacked list is copied on write, in
 * O(length).
 */
final class AssignmentCompiler {
    private AssignmentCompiler() {}

    static void write(MethodBuilder code, Stmt.Assign assign) {
        Expr target = assign.target();
        if (target instanceof Expr.Slice slice && PackedListCompiler.storeKnownRun(code, slice, assign.value())) {
            return;
        }
        ValueCodec codec = PackedListCompiler.codec(code, target);
        if (codec != null) {
            PackedListCompiler.pushEncoded(code, assign.value(), codec);
            PackedListCompiler.storeBits(code, target);
        } else if (target instanceof Expr.Compose targets && assign.value() instanceof Expr.Compose values) {
            List<Expr> elements = values.elements();
            int[] slots = ExprCompiler.saveAll(code, elements);
            for (int i = 0; i < slots.length; i++) {
                code.load(elements.get(i).type(), slots[i]);
                store(code, targets.elements().get(i));
            }
        } else {
            ExprCompiler.push(code, assign.value());
            store(code, target);
        }
    }

    /** Pops a value into the target. */
    private static void store(MethodBuilder code, Expr target) {
        Type type = target.type();
        ValueCodec codec = PackedListCompiler.codec(code, target);
        if (codec != null) {
            PackedListCompiler.encode(code, codec, type);
            PackedListCompiler.storeBits(code, target);
            return;
        }
        if (target instanceof Expr.Read read) {
            code.store(type, ((VariableStorage.Local) code.storage(read.variable())).slot());
            return;
        }
        int value = code.save(type);
        if (target instanceof Expr.Compose tuple) {
            for (int i = 0; i < tuple.elements().size(); i++) {
                code.loadObject(value);
                code.pushInt(i);
                code.arrayElement(type, type.at(i));
                store(code, tuple.elements().get(i));
            }
        } else if (target instanceof Expr.Index index) {
            boolean flat = index.target().type().isFlat();
            ExprCompiler.push(code, index.target());
            ExprCompiler.push(code, index.index());
            code.load(type, value);
            if (!flat) {
                code.box(type);
            }
            code.call(ListOps.class, flat ? "flatWith" : "nestedWith", index.span());
            BuiltinCompiler.charge(code);
            store(code, index.target());
        } else {
            Expr.Slice slice = (Expr.Slice) target;
            ExprCompiler.pushSliceArguments(code, slice);
            code.loadObject(value);
            code.call(ListOps.class, "spliced", slice.span());
            code.unbox(slice.target().type());
            BuiltinCompiler.charge(code);
            store(code, slice.target());
        }
    }
}
