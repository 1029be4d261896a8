package whowins.compile.moves;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Code for {@link ListedPlay}: every move is reported, with its bound values and the resulting position unpacked. */
public record ListedForm(List<Variable> state, boolean traces) implements PlayForm {
    @Override
    public Class<ListedPlay> base() {
        return ListedPlay.class;
    }

    @Override
    public void load(MethodBuilder code, List<Variable> wanted) {
        PlayForm.loadFromArray(code, state, wanted);
    }

    @Override
    public void announce(MethodBuilder code, int line, Rules.Move move, Label skipped) {
        code.self();
        code.pushInt(line);
        pushValues(code, move.bound());
        code.callBase("announce");
        code.jump(Opcodes.IFEQ, skipped);
    }

    @Override
    public void split(MethodBuilder code, Expr parts) {
        code.self();
        ExprCompiler.push(code, parts);
        if (Type.holdsBag(parts.type().at(0))) {
            ExprCompiler.settle(code, parts.type());
        }
        code.callBase("split");
    }

    @Override
    public void offer(MethodBuilder code, Rules.Move move, MoveCompiler.Effects effects) {
        code.self();
        pushValues(code, state);
        code.loadLong(effects.gain());
        code.loadLong(effects.secondGain());
        code.loadLong(effects.again());
        code.callBase("offer");
    }

    private static void pushValues(MethodBuilder code, List<Variable> variables) {
        code.pushArray(false, variables.size(), i -> {
            ExprCompiler.read(code, variables.get(i));
            code.box(variables.get(i).type());
        });
    }
}
