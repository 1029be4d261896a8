package whowins.compile.expr;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.runtime.ListOps;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;

/** Emits a list comprehension. The resulting array has no aliases, so it may be sorted in place. */
final class ComprehensionCompiler {
    private static final int FIRST_CAPACITY = 8;

    private ComprehensionCompiler() {}

    static void push(MethodBuilder caller, Expr.Comprehension comprehension) {
        MethodOutliner.outline(caller, comprehension, comprehension.type(), code -> collect(code, comprehension));
    }

    private static void collect(MethodBuilder code, Expr.Comprehension comprehension) {
        Type type = comprehension.type();
        List<Clause> clauses = comprehension.clauses();
        List<Clause> inner = clauses.subList(1, clauses.size());
        code.pushInt(0);
        int size = code.saveInt();
        int made;
        if (clauses.get(0) instanceof Clause.For loop
                && loop.source() instanceof Expr.Read
                && PackedListCompiler.codec(code, loop.source()) == null
                && inner.stream().allMatch(Clause.If.class::isInstance)) {
            // Mapping and filtering one list needs no more room than that list.
            ExprCompiler.push(code, loop.source());
            code.op(Opcodes.ARRAYLENGTH);
            code.newArray(type.isFlat());
            made = code.save(type);
            LoopCompiler.nest(code, clauses, () -> add(code, comprehension, made, size));
        } else {
            code.pushInt(FIRST_CAPACITY);
            code.newArray(type.isFlat());
            made = code.save(type);
            LoopCompiler.nest(code, clauses, () -> {
                makeRoom(code, type, made, size);
                add(code, comprehension, made, size);
            });
        }
        code.loadObject(made);
        code.loadInt(size);
        code.call(ListOps.class, type.isFlat() ? "trimmedFlat" : "trimmedNested");
    }

    private static void makeRoom(MethodBuilder code, Type type, int made, int size) {
        Label roomy = new Label();
        code.loadInt(size);
        code.loadObject(made);
        code.op(Opcodes.ARRAYLENGTH);
        code.jump(Opcodes.IF_ICMPLT, roomy);
        code.loadObject(made);
        code.call(ListOps.class, type.isFlat() ? "grownFlat" : "grownNested");
        code.store(type, made);
        code.mark(roomy);
    }

    private static void add(MethodBuilder code, Expr.Comprehension comprehension, int made, int size) {
        code.loadObject(made);
        code.loadInt(size);
        ExprCompiler.push(code, comprehension.element());
        code.op(comprehension.type().isFlat() ? Opcodes.LASTORE : Opcodes.AASTORE);
        code.out.visitIincInsn(size, 1);
    }
}
