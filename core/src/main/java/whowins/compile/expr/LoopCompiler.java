package whowins.compile.expr;

import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.base.StepCounter;
import whowins.compile.keys.BitFields;
import whowins.compile.keys.ValueCodec;
import whowins.compile.runtime.ListFamily;
import whowins.compile.runtime.ListOps;
import whowins.compile.runtime.LoopWatch;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.ConstantFolding;

/**
 * Emits loops. A loop over a range, indices, a slice or a packed list allocates no list, and one over a {@link
 * ListFamily} only its elements.
 */
public final class LoopCompiler {
    /**
     * One iteration of a loop.
     *
     * @param next where to jump to leave the round out
     * @param counter the long local that counts from {@code first} to {@code last}, which are locals too; all are -1
     *     over a family or a single value
     * @param list the local of the list that the counter indexes, or -1
     */
    public record Round(Label next, int counter, int first, int last, int list) {}

    /** Emits the prologue of each iteration of a clause's loop. */
    @FunctionalInterface
    public interface Opening {
        void write(Clause.For clause, Round round);
    }

    private LoopCompiler() {}

    public static void nest(MethodBuilder code, List<Clause> clauses, Runnable body) {
        nest(code, clauses, (clause, round) -> {}, body);
    }

    /** Runs the body once for each binding of the clauses. */
    public static void nest(MethodBuilder code, List<Clause> clauses, Opening opening, Runnable body) {
        if (clauses.isEmpty()) {
            body.run();
            return;
        }
        List<Clause> inner = clauses.subList(1, clauses.size());
        clauses.get(0)
                .match(
                        loop -> each(code, loop.pattern(), loop.source(), round -> {
                            opening.write(loop, round);
                            nest(code, inner, opening, body);
                        }),
                        test -> {
                            Label skip = new Label();
                            ConditionCompiler.jumpIf(code, test.condition(), false, skip);
                            nest(code, inner, opening, body);
                            code.mark(skip);
                        });
    }

    public static void each(MethodBuilder code, Pattern pattern, Expr source, Consumer<Round> body) {
        Type element = source.type().at(0);
        Consumer<Round> numbers = round -> {
            code.loadLong(round.counter());
            ExprCompiler.bindTop(code, pattern, element);
            body.accept(round);
        };
        if (source instanceof Expr.Range range) {
            TraceCompiler.bounds(code, range);
            ExprCompiler.push(code, range.low());
            ExprCompiler.push(code, range.high());
            count(code, -1, !isShort(code, range), numbers);
        } else if (source instanceof Expr.Library indices && indices.builtin() == Builtin.INDICES) {
            Expr list = indices.arguments().get(0);
            code.push(0);
            BuiltinCompiler.pushLength(code, list);
            code.push(1);
            code.op(Opcodes.LSUB);
            count(code, -1, PackedListCompiler.codec(code, list) == null, numbers);
        } else if (source instanceof Expr.Compose one && one.elements().size() == 1) {
            Label next = new Label();
            ExprCompiler.bind(code, pattern, one.elements().get(0));
            body.accept(new Round(next, -1, -1, -1, -1));
            code.mark(next);
        } else if (source instanceof Expr.Library call && call.builtin().isLazy()) {
            overFamily(code, pattern, call, body);
        } else if (PackedListCompiler.codec(code, source) instanceof ValueCodec.Row row) {
            overPacked(code, pattern, source, row, body);
        } else if (source instanceof Expr.Slice slice) {
            ExprCompiler.pushSliceArguments(code, slice);
            int last = code.save(Type.INT);
            int first = code.save(Type.INT);
            code.op(Opcodes.DUP);
            int list = code.save(source.type());
            code.loadLong(first);
            code.loadLong(last);
            code.call(ListOps.class, "checkSlice", slice.span());
            code.loadLong(first);
            code.loadLong(last);
            count(code, list, true, elements(code, pattern, source.type(), body));
        } else {
            ExprCompiler.push(code, source);
            int list = code.save(source.type());
            code.push(0);
            code.loadObject(list);
            code.op(Opcodes.ARRAYLENGTH);
            code.op(Opcodes.I2L);
            countIndices(code, list, elements(code, pattern, source.type(), body));
        }
    }

    /**
     * Runs the body while the condition holds.
     *
     * @param changing the variables in scope that the body assigns: if they repeat, the loop is reported as endless
     */
    public static void repeat(MethodBuilder code, Expr condition, List<Variable> changing, Runnable body) {
        Type snapshot = new Type.ListOf(Type.WORD);
        code.push(0);
        int rounds = code.save(Type.INT);
        code.op(Opcodes.ACONST_NULL);
        int kept = code.save(snapshot);
        Label top = new Label();
        Label unwatched = new Label();
        Label done = new Label();
        code.mark(top);
        TraceCompiler.round(code);
        ConditionCompiler.jumpIf(code, condition, false, done);
        code.self();
        code.push(1);
        code.callBase("spend");
        code.loadLong(rounds);
        code.push(1);
        code.op(Opcodes.LADD);
        code.store(Type.INT, rounds);
        code.loadLong(rounds);
        code.push(LoopWatch.UNWATCHED);
        code.op(Opcodes.LCMP);
        code.jump(Opcodes.IFLT, unwatched);
        code.loadObject(kept);
        code.pushArray(false, changing.size(), i -> {
            TraceCompiler.muted(
                    code, true, () -> ExprCompiler.push(code, changing.get(i).read()));
            code.box(changing.get(i).type());
        });
        code.loadLong(rounds);
        code.call(LoopWatch.class, "see", condition.span());
        code.store(snapshot, kept);
        code.mark(unwatched);
        body.run();
        code.jump(Opcodes.GOTO, top);
        code.mark(done);
    }

    private static void overFamily(MethodBuilder code, Pattern pattern, Expr.Library call, Consumer<Round> body) {
        Type element = call.type().at(0);
        TraceCompiler.library(code, call);
        BuiltinCompiler.pushFamily(code, call);
        int family = code.save(call.type());
        Label next = new Label();
        Label done = new Label();
        code.mark(next);
        code.loadObject(family);
        code.call(ListFamily.class, "next");
        code.unbox(element);
        int list = code.save(element);
        code.loadObject(list);
        code.jump(Opcodes.IFNULL, done);
        TraceCompiler.round(code);
        code.loadObject(list);
        ExprCompiler.bindTop(code, pattern, element);
        body.accept(new Round(next, -1, -1, -1, -1));
        code.jump(Opcodes.GOTO, next);
        code.mark(done);
    }

    /** Starts each round by binding the element that the counter indexes. */
    private static Consumer<Round> elements(MethodBuilder code, Pattern pattern, Type type, Consumer<Round> body) {
        return round -> {
            code.loadObject(round.list());
            code.loadLong(round.counter());
            code.op(Opcodes.L2I);
            code.arrayElement(type, type.at(0));
            ExprCompiler.bindTop(code, pattern, type.at(0));
            body.accept(round);
        };
    }

    private static void overPacked(
            MethodBuilder code, Pattern pattern, Expr source, ValueCodec.Row row, Consumer<Round> body) {
        Type element = source.type().at(0);
        PackedListCompiler.pushBits(code, source);
        int bits = code.save(Type.INT);
        code.push(0);
        code.loadLong(bits);
        PackedListCompiler.length(code, row);
        code.op(Opcodes.I2L);
        countIndices(code, -1, round -> {
            code.loadLong(bits);
            code.loadLong(round.counter());
            code.op(Opcodes.L2I);
            code.pushInt(row.element().width());
            code.op(Opcodes.IMUL);
            code.pushInt(row.element().width());
            code.call(BitFields.class, "field");
            if (row.element() instanceof ValueCodec.Row && pattern instanceof Pattern.Name name) {
                code.scope().put(name.variable(), new VariableStorage.Packed(code.save(Type.INT), row.element()));
            } else {
                PackedListCompiler.decode(code, row.element(), element);
                ExprCompiler.bindTop(code, pattern, element);
            }
            body.accept(round);
        });
    }

    /** Pops 0 and a length. */
    private static void countIndices(MethodBuilder code, int list, Consumer<Round> body) {
        code.push(1);
        code.op(Opcodes.LSUB);
        count(code, list, list >= 0, body);
    }

    /**
     * Pops the first and the last number, and loops between them. Work is charged on entry. The JIT optimises loops
     * with an int counter far better, so one that may be long is strip-mined, with a poll between strips.
     */
    private static void count(MethodBuilder code, int list, boolean mayBeLong, Consumer<Round> body) {
        int last = code.save(Type.INT);
        int first = code.save(Type.INT);
        code.loadLong(first);
        int base = code.save(Type.INT);
        Label stretch = new Label();
        Label top = new Label();
        Label next = new Label();
        Label done = new Label();
        code.jumpOnLongs(first, Opcodes.IFGT, last, done);
        code.mark(stretch);
        code.self();
        code.loadLong(last);
        code.loadLong(base);
        code.op(Opcodes.LSUB);
        code.callBase(code.owner.traces ? "shortStretch" : mayBeLong ? "stretch" : "rounds");
        int rounds = code.saveInt();
        code.pushInt(0);
        int step = code.saveInt();
        code.mark(top);
        TraceCompiler.round(code);
        code.loadLong(base);
        code.loadInt(step);
        code.op(Opcodes.I2L);
        code.op(Opcodes.LADD);
        body.accept(new Round(next, code.save(Type.INT), first, last, list));
        code.mark(next);
        code.out.visitIincInsn(step, 1);
        code.loadInt(step);
        code.loadInt(rounds);
        code.jump(Opcodes.IF_ICMPLT, top);
        if (mayBeLong || code.owner.traces) {
            code.loadLong(base);
            code.loadInt(rounds);
            code.op(Opcodes.I2L);
            code.op(Opcodes.LADD);
            code.store(Type.INT, base);
            // At Long.MAX_VALUE both sides wrap around alike.
            code.loadLong(base);
            code.loadLong(last);
            code.push(1);
            code.op(Opcodes.LADD);
            code.op(Opcodes.LCMP);
            code.jump(Opcodes.IFNE, stretch);
        }
        code.mark(done);
    }

    private static boolean isShort(MethodBuilder code, Expr.Range range) {
        return ConstantFolding.value(code, range.low()) instanceof Long low
                && ConstantFolding.value(code, range.high()) instanceof Long high
                && Long.compareUnsigned(high - low, StepCounter.POLL_MASK) <= 0;
    }
}
