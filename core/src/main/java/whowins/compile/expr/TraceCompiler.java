package whowins.compile.expr;

import java.util.List;
import org.objectweb.asm.Opcodes;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;

/** Emits the calls that fill a {@link LinearityTrace}. In a class that keeps no trace, these methods emit nothing. */
public final class TraceCompiler {
    private TraceCompiler() {}

    /** Emit before a comparison. */
    static void comparison(MethodBuilder code, Expr.Compare compare) {
        for (int i = 0; i < compare.relations().size(); i++) {
            Expr left = compare.operands().get(i);
            Expr right = compare.operands().get(i + 1);
            if (!compare.relations().get(i).isMembership()) {
                note(code, "between", left, right);
            } else if (right instanceof Expr.Range range) {
                note(code, "between", left, range.low());
                note(code, "between", left, range.high());
            } else {
                note(code, "toEach", left, right);
            }
        }
    }

    /** Emit before a range that is walked or measured, and not made. */
    static void bounds(MethodBuilder code, Expr.Range range) {
        note(code, "between", range.low(), range.high());
    }

    /** Emit at the start of each round of a loop: a sum over more and more rounds is not linear. */
    static void round(MethodBuilder code) {
        if (isOn(code)) {
            pushTrace(code);
            code.push(0);
            code.call(LinearityTrace.class, "mix");
        }
    }

    /** Emit before an operation that is not linear in these operands. */
    static void hold(MethodBuilder code, List<Expr> operands) {
        for (Expr operand : operands) {
            note(code, "hold", operand);
        }
    }

    /** Emit between the operands, which are on the stack, and their operator. */
    static void arithmetic(MethodBuilder code, Expr.Operator operator) {
        String method = switch (operator) {
            case ADD, SUBTRACT -> "";
            case MULTIPLY -> "product";
            case DIVIDE, REMAINDER -> "division";
            case AND -> "mask";
            case POWER, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT -> "both";
        };
        if (isOn(code) && !method.isEmpty()) {
            int right = code.save(Type.INT);
            code.op(Opcodes.DUP2);
            int left = code.save(Type.INT);
            pushTrace(code);
            code.loadLong(left);
            code.loadLong(right);
            code.call(LinearityTrace.class, method);
            code.loadLong(right);
        }
    }

    /** Runs the writer with tracing suspended, or for false resumed. */
    public static void muted(MethodBuilder code, boolean muted, Runnable writer) {
        boolean before = code.owner.isMuted;
        code.owner.isMuted = muted;
        writer.run();
        code.owner.isMuted = before;
    }

    /** Emit before a call. */
    static void library(MethodBuilder code, Expr.Library call) {
        List<Expr> arguments = call.arguments();
        Expr first = arguments.get(0);
        switch (call.builtin()) {
            case LEN, SUM, ALL, ANY, LAST, REVERSE, INDICES, ZIP, PRODUCT, SUBSETS, PERMUTATIONS -> {}
            case ABS -> note(code, "between", first, new Expr.Literal(0L, Type.INT, call.span()));
            case COUNT -> note(code, "toEach", arguments.get(1), first);
            case REPEAT -> note(code, "hold", arguments.get(1));
            case MIN, MAX, SORTED, DISTINCT, BAG ->
                note(code, "among", first, new Expr.Compose(List.of(), first.type(), call.span()));
            case CONCAT, REMOVE -> {
                if (call.type() instanceof Type.BagOf) {
                    note(code, "among", first, arguments.get(1));
                }
            }
            default -> hold(code, arguments);
        }
    }

    /** Emit before it. Tables never change, and an operand that is only checked or assigned is traced by itself. */
    static void intrinsic(MethodBuilder code, Expr.Intrinsic call) {
        List<Expr> arguments = call.arguments();
        switch (call.primitive()) {
            case ASSUME, CHECK, FIRST -> {}
            case WITH -> hold(code, arguments.subList(1, 2));
            case CONNECTED -> hold(code, arguments.subList(0, 2));
            default ->
                hold(
                        code,
                        arguments.stream()
                                .filter(each -> !each.type().equals(Primitive.HANDLE))
                                .toList());
        }
    }

    /** Evaluates the operands once more, and hands them to a method of the trace. */
    private static void note(MethodBuilder code, String method, Expr... operands) {
        if (isOn(code)) {
            pushTrace(code);
            for (Expr operand : operands) {
                muted(code, true, () -> ExprCompiler.pushSettled(code, operand));
                code.box(operand.type());
            }
            code.call(LinearityTrace.class, method);
        }
    }

    private static boolean isOn(MethodBuilder code) {
        return code.owner.traces && !code.owner.isMuted;
    }

    private static void pushTrace(MethodBuilder code) {
        code.self();
        code.callBase("trace");
    }
}
