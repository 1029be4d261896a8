package whowins.compile.packed;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ConditionCompiler;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.VariableStorage;
import whowins.compile.keys.StaircaseBags;
import whowins.compile.keys.ValueCodec;
import whowins.compile.moves.PlayForm;
import whowins.compile.runtime.ListOps;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.BagEdits;

/**
 * Emits a move's {@link BagEdits} as operations on the bits of a {@link ValueCodec.Staircase}, with no copy and no
 * sort. An assigned element is also written into the unpacked bag, for the statements that read it, and restored
 * afterwards.
 */
final class PackedBagCompiler implements PlayForm.InPlaceEdits {
    /** Locals: where an element was assigned, and what was there. */
    private record Undo(int index, int old) {}

    private final MethodBuilder code;
    private final BagEdits edits;
    private final Variable bag;
    private final ValueCodec.Staircase codec;
    private final int bits;
    private final Deque<Undo> undos = new ArrayDeque<>();

    /** Pops the bag's bits as they are before the move. */
    PackedBagCompiler(MethodBuilder code, Variable bag, BagEdits edits, ValueCodec.Staircase codec) {
        this.code = code;
        this.bag = bag;
        this.edits = edits;
        this.codec = codec;
        bits = code.save(Type.INT);
    }

    @Override
    public boolean write(int statement) {
        for (BagEdits.Edit edit : edits.byStatement().getOrDefault(statement, List.of())) {
            ExprCompiler.push(code, edit.value());
            int value = code.save(Type.INT);
            if (edit.replaced() != null) {
                assignElement(edit.replaced(), value);
            } else if (edit.adds()) {
                editIfKept("with", value);
            } else {
                edit("without", value);
            }
        }
        return edits.byStatement().containsKey(statement);
    }

    @Override
    public void finish() {
        for (Undo undo : undos) {
            setElement(undo.index(), undo.old());
        }
        code.scope().put(bag, new VariableStorage.Packed(bits, codec));
    }

    private void assignElement(Expr.Index element, int value) {
        ExprCompiler.push(code, element.index());
        int index = code.save(Type.INT);
        ExprCompiler.read(code, bag);
        code.loadLong(index);
        code.call(ListOps.class, "flatAt", element.span());
        int old = code.save(Type.INT);
        setElement(index, value);
        // Only an element that this move has assigned can be one that it drops.
        if (undos.isEmpty()) {
            edit("without", old);
        } else {
            editIfKept("without", old);
        }
        editIfKept("with", value);
        undos.push(new Undo(index, old));
    }

    private void setElement(int index, int value) {
        ExprCompiler.read(code, bag);
        code.loadLong(index);
        code.op(Opcodes.L2I);
        code.loadLong(value);
        code.op(Opcodes.LASTORE);
    }

    private void editIfKept(String method, int value) {
        Label dropped = new Label();
        BagEdits.Filter filter = edits.filter();
        if (filter != null) {
            code.scope().put(filter.element(), new VariableStorage.Local(value));
            ConditionCompiler.jumpIf(code, filter.condition(), false, dropped);
            code.scope().remove(filter.element());
        }
        edit(method, value);
        code.mark(dropped);
    }

    private void edit(String method, int value) {
        code.loadLong(bits);
        code.loadLong(value);
        code.push(codec.low());
        code.pushInt(codec.width());
        code.call(StaircaseBags.class, method);
        code.store(Type.INT, bits);
    }
}
