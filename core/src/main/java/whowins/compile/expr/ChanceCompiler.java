package whowins.compile.expr;

import java.util.List;
import org.objectweb.asm.Opcodes;
import whowins.compile.runtime.DrawTrail;
import whowins.compile.runtime.IntOps;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;

/** Emits {@code chance}: the element that the running move's {@link DrawTrail} points at. */
final class ChanceCompiler {
    private ChanceCompiler() {}

    static void push(MethodBuilder code, Expr.Chance draw) {
        Expr source = draw.source();
        if (code.owner.traces) {
            // A trace follows one line of play, and evaluates operands twice, so it always takes the first element.
            Expr first = new Expr.Literal(0L, Type.INT, draw.span());
            ExprCompiler.push(
                    code,
                    source instanceof Expr.Range range
                            ? range.low()
                            : new Expr.Index(source, first, draw.type(), draw.span()));
            return;
        } else if (source instanceof Expr.Range range) {
            int[] ends = ExprCompiler.saveAll(code, List.of(range.low(), range.high()));
            code.loadLong(ends[0]);
            pushTrail(code);
            code.loadLong(ends[0]);
            code.loadLong(ends[1]);
            code.call(IntOps.class, "rangeLength", range.span());
            code.call(DrawTrail.class, "draw", draw.span());
            code.op(Opcodes.LADD);
        } else {
            int list = ExprCompiler.saveAll(code, List.of(source))[0];
            code.loadObject(list);
            pushTrail(code);
            code.loadObject(list);
            code.op(Opcodes.ARRAYLENGTH);
            code.op(Opcodes.I2L);
            code.call(DrawTrail.class, "draw", draw.span());
            code.op(Opcodes.L2I);
            code.arrayElement(source.type(), draw.type());
        }
        if (code.owner.reportsDraws) {
            int drawn = code.save(draw.type());
            code.self();
            code.load(draw.type(), drawn);
            code.box(draw.type());
            code.pushObject(draw.type(), Type.class);
            code.callBase("drew");
            code.load(draw.type(), drawn);
        }
    }

    private static void pushTrail(MethodBuilder code) {
        code.self();
        code.callBase("trail");
    }
}
