package whowins.lang.ir;

import java.util.ArrayList;
import java.util.List;

/** Collects the direct children of one node, in order of evaluation: a rewriter that notes each and does not descend. */
final class ChildNodes extends TreeRewriter {
    final List<Expr> expressions = new ArrayList<>();
    final List<Stmt> statements = new ArrayList<>();

    static ChildNodes of(Stmt stmt) {
        ChildNodes children = new ChildNodes();
        stmt.accept(children);
        return children;
    }

    @Override
    public Expr rewrite(Expr expr) {
        expressions.add(expr);
        return expr;
    }

    @Override
    public List<Stmt> block(List<Stmt> block) {
        statements.addAll(block);
        return block;
    }

    @Override
    public Stmt visit(Stmt.Assign assign) {
        expressions.add(assign.value());
        expressions.add(assign.target());
        return assign;
    }
}
