package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.StmtSyntax;

/** Builds typed statements from the syntax tree, once inference has finished. */
record StmtBuilder(ExprBuilder values) implements StmtSyntax.Visitor<Stmt> {
    List<Stmt> block(List<StmtSyntax> statements) {
        List<Stmt> block = new ArrayList<>();
        for (StmtSyntax statement : statements) {
            if (statement instanceof StmtSyntax.Assign assign) {
                hoistDraws(assign.target(), false, block);
            }
            block.add(statement.accept(this));
        }
        return List.copyOf(block);
    }

    /** A target's indices may be evaluated several times, as in {@code xs[i] += 1}, so one that draws gets a {@code let}. */
    private void hoistDraws(ExprSyntax target, boolean inTuple, List<Stmt> block) {
        if (target instanceof ExprSyntax.Tuple tuple) {
            tuple.elements().forEach(element -> hoistDraws(element, true, block));
        } else if (target instanceof ExprSyntax.Index index) {
            hoistDraws(index.target(), inTuple, block);
            hoist(index.index(), inTuple, block);
        } else if (target instanceof ExprSyntax.Slice slice) {
            hoistDraws(slice.target(), inTuple, block);
            hoist(slice.from(), inTuple, block);
            hoist(slice.to(), inTuple, block);
        }
    }

    private void hoist(@Nullable ExprSyntax node, boolean inTuple, List<Stmt> block) {
        if (node == null) {
            return;
        }
        Expr index = values.expr(node);
        values.defineFunctions();
        if (Traversal.firstChance(List.of(index)) != null) {
            if (inTuple) {
                values.log()
                        .report(Mistake.inRules(
                                node.span(), "with several targets, draw an index first, as in: let i = chance(...)"));
            }
            Variable drawn = Variable.local("drawn", index.type(), index.span());
            block.add(new Stmt.Let(new Pattern.Name(drawn), index));
            values.hoisted().put(node, drawn.read());
        }
    }

    @Override
    public Stmt visit(StmtSyntax.Assign assign) {
        return new Stmt.Assign(values.asWritten(assign.target()), values.expr(assign.value()), assign.span());
    }

    @Override
    public Stmt visit(StmtSyntax.Let let) {
        return new Stmt.Let(values.pattern(let.pattern()), values.expr(let.value()));
    }

    @Override
    public Stmt visit(StmtSyntax.If branch) {
        return new Stmt.If(values.expr(branch.condition()), block(branch.then()), block(branch.otherwise()));
    }

    @Override
    public Stmt visit(StmtSyntax.For loop) {
        return new Stmt.For(values.pattern(loop.pattern()), values.expr(loop.source()), block(loop.body()));
    }

    @Override
    public Stmt visit(StmtSyntax.While loop) {
        return new Stmt.While(values.expr(loop.condition()), block(loop.body()));
    }

    @Override
    public Stmt visit(StmtSyntax.Split split) {
        return new Stmt.Split(values.expr(split.parts()));
    }

    @Override
    public Stmt visit(StmtSyntax.Gain gain) {
        List<Expr> points = values.exprs(gain.points());
        return new Stmt.Gain(points.get(0), points.size() > 1 ? points.get(1) : null, gain.span());
    }

    @Override
    public Stmt visit(StmtSyntax.Again again) {
        return new Stmt.Again();
    }
}
