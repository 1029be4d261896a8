package whowins.compile;

import java.util.ArrayList;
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
import whowins.solve.MoveSink;

/** Generates a subclass of {@link GeneratedPlay} for one game, in one {@link PlayForm}. */
final class PlayCompiler {
    private static final String MOVE_DESCRIPTOR = "(J" + JvmNames.descriptor(MoveSink.class) + ")Z";
    private static final int ENDING = 3;

    /**
     * HotSpot inlines no method longer than this many bytes. Padding past it keeps the move loops out of the solvers'
     * methods, where they would run short of registers and be compiled once for each solver.
     */
    private static final int LONGEST_INLINED = 325;

    private final Rules rules;
    private final PlayTraits traits;
    private final PlayForm form;
    private final ClassBuilder builder;

    private PlayCompiler(Rules rules, PlayTraits traits, PlayForm form) {
        this.rules = rules;
        this.traits = traits;
        this.form = form;
        builder = new ClassBuilder(rules, form.base());
        builder.traces = form instanceof ListedForm listed && listed.traces();
        builder.reportsDraws = form instanceof ListedForm;
    }

    /** @param known values to compile in; the other values that play reads become fields */
    static GeneratedPlay compile(Rules rules, PlayTraits traits, PlayForm form, Map<Variable, Object> known) {
        PlayCompiler compiler = new PlayCompiler(rules, traits, form);
        return (GeneratedPlay) compiler.builder.define(() -> {
            compiler.writeBind(known);
            compiler.writeFindEnding();
            compiler.writeNamedResult();
            compiler.writeMoves("makeMoves");
            if (form instanceof PackedForm packed && packed.hasSmallKeys()) {
                compiler.writeMoves("sweepMoves");
            }
        });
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
        List<Expr> conditions = rules.ends().stream().map(Rules.End::condition).toList();
        MethodBuilder code = builder.override("findEnding", conditions);
        load(code, conditions);
        for (int i = 0; i < rules.ends().size(); i++) {
            Label next = new Label();
            ConditionCompiler.jumpIf(code, rules.ends().get(i).condition(), false, next);
            code.pushInt(i);
            code.op(Opcodes.IRETURN);
            code.mark(next);
        }
        code.pushInt(-1);
        code.end(Opcodes.IRETURN);
    }

    private void writeNamedResult() {
        List<Expr> results = new ArrayList<>(List.of(rules.stuck().value()));
        rules.ends().forEach(end -> results.add(end.result().value()));
        MethodBuilder code = builder.override(rules.hasOrdinalScores() ? "namedScore" : "namedResult", results);
        int returning = rules.hasOrdinalScores() ? Opcodes.ARETURN : Opcodes.LRETURN;
        code.loadInt(ENDING);
        code.dispatch(rules.ends().size(), i -> {
            pushResult(code, rules.ends().get(i).result());
            code.op(returning);
        });
        pushResult(code, rules.stuck());
        code.end(returning);
    }

    private void pushResult(MethodBuilder code, Rules.Result result) {
        code.scope().clear();
        load(code, List.of(result.value()));
        ExprCompiler.push(code, result.value());
    }

    private void writeMoves(String method) {
        MethodBuilder all = builder.override(method);
        Label done = new Label();
        for (int line = 0; line < rules.moves().size(); line++) {
            Rules.Move move = rules.moves().get(line);
            String name = builder.methodName("move", move.span());
            MethodBuilder code = builder.method(name, MOVE_DESCRIPTOR);
            List<Expr> expressions = new ArrayList<>(Traversal.expressions(move));
            // Some forms write the whole position out again, also after a move that reads none of it.
            if (!(form instanceof PackedForm)) {
                traits.state().forEach(each -> expressions.add(each.read()));
            }
            load(code, expressions);
            new MoveCompiler(code, form, move, line, traits.state()).write();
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
