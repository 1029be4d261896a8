package whowins.compile.moves;

import java.util.List;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.LoopCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.expr.TraceCompiler;
import whowins.compile.runtime.IntOps;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Emits a move's statements. Points and {@code again} accumulate in the locals that {@code effects} names. */
record StmtCompiler(MethodBuilder code, PlayForm form, MoveCompiler.Effects effects) implements Stmt.Visitor<Void> {
    @Override
    public Void visit(Stmt.Assign assign) {
        AssignmentCompiler.write(code, assign);
        return null;
    }

    @Override
    public Void visit(Stmt.Let let) {
        ExprCompiler.bind(code, let.pattern(), let.value());
        return null;
    }

    @Override
    public Void visit(Stmt.If branch) {
        ExprCompiler.choose(code, branch.condition(), () -> block(branch.then()), () -> block(branch.otherwise()));
        return null;
    }

    @Override
    public Void visit(Stmt.For loop) {
        LoopCompiler.each(code, loop.pattern(), loop.source(), round -> block(loop.body()));
        return null;
    }

    @Override
    public Void visit(Stmt.While loop) {
        List<Variable> changing = Traversal.assigned(loop.body()).stream()
                .filter(code.scope()::containsKey)
                .toList();
        LoopCompiler.repeat(code, loop.condition(), changing, () -> block(loop.body()));
        return null;
    }

    @Override
    public Void visit(Stmt.Split split) {
        form.split(code, split.parts());
        return null;
    }

    @Override
    public Void visit(Stmt.Gain gain) {
        addTo(effects.gain(), gain.points());
        if (gain.secondPoints() != null) {
            addTo(effects.secondGain(), gain.secondPoints());
        }
        return null;
    }

    @Override
    public Void visit(Stmt.Again again) {
        code.push(1);
        code.store(Type.INT, effects.again());
        return null;
    }

    private void block(List<Stmt> statements) {
        for (Stmt stmt : statements) {
            stmt.accept(this);
        }
    }

    /** Points do not affect how long play lasts, so they are not traced. */
    private void addTo(int total, Expr points) {
        code.loadLong(total);
        TraceCompiler.muted(code, true, () -> ExprCompiler.push(code, points));
        code.call(IntOps.class, "add", points.span());
        code.store(Type.INT, total);
    }
}
