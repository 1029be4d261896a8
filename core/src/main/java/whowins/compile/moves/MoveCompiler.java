package whowins.compile.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.VariableStorage;
import whowins.compile.runtime.DrawTrail;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.BagEdits;

/**
 * Emits the method for one {@code move} line: nested loops for its head, and inside them its statements, which work on
 * a copy of the position. Statements that use {@code chance} run once for each outcome.
 */
public final class MoveCompiler {
    /**
     * Where a move's statements leave their results.
     *
     * @param changed the variables of the position that it may assign
     * @param gain a long local, as are {@code secondGain} and {@code again}
     * @param splits whether it may split
     */
    record Effects(Set<Variable> changed, int gain, int secondGain, int again, boolean splits) {}

    private final MethodBuilder code;
    private final PlayForm form;
    private final Rules.Move move;
    private final int line;
    private final List<Variable> state;
    private final List<PlayForm.InPlaceEdits> edits = new ArrayList<>();

    public MoveCompiler(MethodBuilder code, PlayForm form, Rules.Move move, int line, List<Variable> state) {
        this.code = code;
        this.form = form;
        this.move = move;
        this.line = line;
        this.state = state;
    }

    /** Emits the method, which returns whether its sink asked to stop. */
    public void write() {
        Label stopped = new Label();
        boolean draws = Traversal.firstChance(Traversal.expressions(move)) != null;
        form.head(code, move, () -> {
            Label skipped = new Label();
            form.announce(code, line, move, skipped);
            Label outcome = new Label();
            if (draws) {
                callTrail("begin");
            }
            code.mark(outcome);
            Effects effects = begin(draws);
            for (int i = 0; i < move.body().size(); i++) {
                int statement = i;
                if (edits.stream().noneMatch(bag -> bag.write(statement))) {
                    move.body().get(i).accept(new StmtCompiler(code, form, effects));
                }
            }
            edits.forEach(PlayForm.InPlaceEdits::finish);
            settleBags(effects);
            if (draws) {
                form.announceOutcome(code);
            }
            form.offer(code, move, effects);
            code.jump(Opcodes.IFNE, stopped);
            if (draws) {
                callTrail("advance");
                code.jump(Opcodes.IFNE, outcome);
            }
            code.mark(skipped);
        });
        code.pushInt(0);
        code.op(Opcodes.IRETURN);
        code.mark(stopped);
        code.pushInt(1);
        code.end(Opcodes.IRETURN);
    }

    private void callTrail(String method) {
        code.self();
        code.callBase("trail");
        code.call(DrawTrail.class, method);
    }

    private Effects begin(boolean draws) {
        Set<Variable> assigned = Traversal.assigned(move.body());
        assigned.retainAll(state);
        // Each move works on locals of its own. The head's code is already written, so it keeps the old ones.
        for (Variable variable : state) {
            if (!assigned.contains(variable)) {
                continue;
            }
            // Edits in place write to the unpacked bag, which the next outcome needs as it was.
            PlayForm.InPlaceEdits inBits = draws ? null : form.bagEdits(code, move, variable);
            if (inBits != null) {
                edits.add(inBits);
            } else if (code.storage(variable) instanceof VariableStorage.Packed packed) {
                code.loadLong(packed.slot());
                code.scope().put(variable, new VariableStorage.Packed(code.save(Type.INT), packed.codec()));
            } else {
                ExprCompiler.read(code, variable);
                code.define(variable);
            }
        }
        boolean splits = Traversal.contains(move.body(), Stmt.Split.class);
        if (splits) {
            code.self();
            code.callBase("forgetSplit");
        }
        return new Effects(assigned, zero(), zero(), zero(), splits);
    }

    private int zero() {
        code.push(0);
        return code.save(Type.INT);
    }

    private void settleBags(Effects effects) {
        for (Variable variable : state) {
            if (effects.changed().contains(variable)
                    && Type.holdsBag(variable.type())
                    && !(code.storage(variable) instanceof VariableStorage.Packed)
                    && BagEdits.mayUnsort(move, variable)) {
                ExprCompiler.read(code, variable);
                ExprCompiler.settle(code, variable.type());
                code.define(variable);
            }
        }
    }
}
