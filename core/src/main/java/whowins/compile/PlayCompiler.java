package whowins.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ClassBuilder;
import whowins.compile.expr.ConditionCompiler;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.JvmNames;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.VariableStorage;
import whowins.compile.moves.GeneratedPlay;
import whowins.compile.moves.KeyedPlay;
import whowins.compile.moves.ListedForm;
import whowins.compile.moves.MoveCompiler;
import whowins.compile.moves.PlayForm;
import whowins.compile.packed.PackedForm;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.RangeFold;
import whowins.passes.transitions.Schedule;
import whowins.passes.transitions.TransitionSystem;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;

/** Generates a subclass of {@link GeneratedPlay} for one transition system, in one {@link PlayForm}. */
final class PlayCompiler {
    private static final String MOVE_DESCRIPTOR = "(J" + JvmNames.descriptor(MoveSink.class) + ")Z";
    /** The local of the int that follows the key: an ending, or a family of ranges. */
    private static final int ENDING = 3;

    /**
     * HotSpot inlines no method longer than this many bytes. Padding past it keeps the move loops out of the solvers'
     * methods, where they would run short of registers and be compiled once for each solver.
     */
    private static final int LONGEST_INLINED = 325;

    private final TransitionSystem system;

    private final PlayTraits traits;
    private final PlayForm form;
    private final ClassBuilder builder;

    private PlayCompiler(TransitionSystem system, PlayTraits traits, PlayForm form) {
        this.system = system;

        this.traits = traits;
        this.form = form;
        builder = new ClassBuilder(system.frame(), form.base());
        builder.traces = form instanceof ListedForm listed && listed.traces();
        builder.reportsDraws = form instanceof ListedForm;
    }

    /** @param known values to compile in; the other values that play reads become fields */
    static GeneratedPlay compile(
            TransitionSystem system, PlayTraits traits, PlayForm form, Map<Variable, Object> known) {
        PlayCompiler compiler = new PlayCompiler(system, traits, form);
        Map<Integer, RangeFold> ranges = form instanceof PackedForm packed ? compiler.ranges(packed, known) : Map.of();
        GeneratedPlay play = (GeneratedPlay) compiler.builder.define(() -> {
            compiler.writeBind(known);
            compiler.writeFindEnding();
            compiler.writeNamedResult();
            compiler.writeMoves("makeMoves", Map.of());
            if (form instanceof PackedForm packed && packed.hasSmallKeys()) {
                compiler.writeMoves("sweepMoves", Map.of());
            }
            if (!ranges.isEmpty()) {
                compiler.writeMoves("makeRanges", ranges);
                compiler.writeArrivals(ranges);
            }
        });
        if (!ranges.isEmpty()) {
            ((KeyedPlay) play).rangeDirections = (int) ranges.values().stream()
                    .map(fold -> fold.direction().keySet())
                    .distinct()
                    .count();
        }
        return play;
    }

    /** Those that are worth folding in this layout, by the index of their transition. */
    private Map<Integer, RangeFold> ranges(PackedForm packed, Map<Variable, Object> known) {
        Map<Integer, RangeFold> ranges = new HashMap<>();
        for (int line = 0; line < system.transitions().size(); line++) {
            RangeFold fold = system.transitions().get(line).range();
            if (fold != null && packed.suits(fold, known::get)) {
                ranges.put(line, fold);
            }
        }
        return ranges;
    }

    private void writeBind(Map<Variable, Object> known) {
        MethodBuilder code = builder.override("bind");
        for (Variable variable : traits.fixed()) {
            Object value = known.get(variable);
            if (value != null) {
                builder.share(variable, new VariableStorage.Constant(value));
                continue;
            }
            String field = "fixed" + variable.slot();
            builder.share(variable, new VariableStorage.Field(field));
            code.self();
            code.loadObject(1);
            code.pushInt(variable.slot());
            code.op(Opcodes.AALOAD);
            code.unbox(variable.type());
            code.out.visitFieldInsn(Opcodes.PUTFIELD, ClassBuilder.NAME, field, JvmNames.descriptor(variable.type()));
        }
        code.end(Opcodes.RETURN);
    }

    private void writeFindEnding() {
        List<Expr> conditions = system.ends().stream().map(Rules.End::condition).toList();
        MethodBuilder code = builder.override("findEnding", conditions);
        load(code, conditions);
        for (int i = 0; i < system.ends().size(); i++) {
            Label next = new Label();
            ConditionCompiler.jumpIf(code, system.ends().get(i).condition(), false, next);
            code.pushInt(i);
            code.op(Opcodes.IRETURN);
            code.mark(next);
        }
        code.pushInt(-1);
        code.end(Opcodes.IRETURN);
    }

    private void writeNamedResult() {
        List<Expr> results = new ArrayList<>(List.of(system.stuck()));
        system.ends().forEach(end -> results.add(end.result().value()));
        MethodBuilder code = builder.override(traits.kind().hasOrdinalScores() ? "namedScore" : "namedResult", results);
        int returning = traits.kind().hasOrdinalScores() ? Opcodes.ARETURN : Opcodes.LRETURN;
        code.loadInt(ENDING);
        code.dispatch(system.ends().size(), i -> {
            pushResult(code, system.ends().get(i).result().value());
            code.op(returning);
        });
        pushResult(code, system.stuck());
        code.end(returning);
    }

    private void pushResult(MethodBuilder code, Expr result) {
        code.scope().clear();
        load(code, List.of(result));
        ExprCompiler.push(code, result);
    }

    private void writeArrivals(Map<Integer, RangeFold> ranges) {
        MethodBuilder code = builder.override("gainOnArrival");
        code.loadInt(ENDING);
        code.dispatch(system.transitions().size(), line -> {
            RangeFold fold = ranges.get(line);
            // The rules' own least int would be taken for no move; an overflow is reported in its place.
            pushResult(
                    code,
                    fold == null
                            ? Terms.ZERO
                            : Terms.choose(
                                    fold.isMove(),
                                    Terms.minus(Terms.ZERO, Terms.minus(Terms.ZERO, fold.arrival())),
                                    Terms.number(GameGraph.NO_MOVE)));
            code.op(Opcodes.LRETURN);
        });
        code.push(0);
        code.end(Opcodes.LRETURN);
    }

    private void writeMoves(String method, Map<Integer, RangeFold> ranges) {
        MethodBuilder all = builder.override(method);
        Label done = new Label();
        for (int line = 0; line < system.transitions().size(); line++) {
            RangeFold fold = ranges.get(line);
            Rules.Move move = Schedule.of(fold == null ? system.transitions().get(line) : fold.ends());
            String name = builder.methodName("move", move.span());
            MethodBuilder code = builder.method(name, MOVE_DESCRIPTOR);
            List<Expr> expressions = new ArrayList<>(Traversal.expressions(move));
            // Some forms write the whole position out again, also after a move that reads none of it.
            if (!(form instanceof PackedForm)) {
                traits.state().forEach(each -> expressions.add(each.read()));
            }
            load(code, expressions);
            new MoveCompiler(
                            code,
                            fold == null ? form : ((PackedForm) form).announcing(fold),
                            move,
                            line,
                            traits.state())
                    .write();
            all.self();
            all.loadLong(PlayForm.KEY);
            all.loadObject(PlayForm.SINK);
            all.callOwn(name, MOVE_DESCRIPTOR);
            all.jump(Opcodes.IFNE, done);
        }
        all.mark(done);
        all.op(Opcodes.RETURN);
        for (int i = 0; i < LONGEST_INLINED; i++) {
            all.op(Opcodes.NOP);
        }
        all.end(Opcodes.RETURN);
    }

    /** Brings the mover, and what these expressions read of the position, into scope. */
    private void load(MethodBuilder code, List<Expr> expressions) {
        code.loadLong(PlayForm.KEY);
        code.push(traits.kind().partisan() || form instanceof ListedForm ? 1 : 0);
        code.op(Opcodes.LAND);
        code.define(Variable.MOVER);
        Set<Variable> read = Uses.of(expressions).globals();
        form.load(code, traits.state().stream().filter(read::contains).toList());
    }
}
