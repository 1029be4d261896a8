package whowins.lang.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The direct children of each kind of node, in the order in which they are evaluated. {@link Walk} is built on it. */
final class ChildNodes
        implements Expr.Visitor<List<Expr>>, Stmt.Visitor<ChildNodes.OfStmt>, InputType.Visitor<ChildNodes.OfInput> {
    static final ChildNodes VISITOR = new ChildNodes();

    record OfStmt(List<Expr> expressions, List<List<Stmt>> blocks) {}

    /** @param leastLength the one of the expressions that says how long a value must be, if any does */
    record OfInput(List<Expr> expressions, @Nullable Expr leastLength, List<InputType> types) {}

    @Override
    public List<Expr> visit(Expr.Literal literal) {
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.Read read) {
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.Mover mover) {
        return List.of();
    }

    @Override
    public List<Expr> visit(Expr.Compose compose) {
        return compose.elements();
    }

    @Override
    public List<Expr> visit(Expr.Format format) {
        return format.pieces();
    }

    @Override
    public List<Expr> visit(Expr.Range range) {
        return List.of(range.low(), range.high());
    }

    @Override
    public List<Expr> visit(Expr.Index index) {
        return List.of(index.target(), index.index());
    }

    @Override
    public List<Expr> visit(Expr.Slice slice) {
        return present(slice.target(), slice.from(), slice.to());
    }

    @Override
    public List<Expr> visit(Expr.Arithmetic arithmetic) {
        return List.of(arithmetic.left(), arithmetic.right());
    }

    @Override
    public List<Expr> visit(Expr.Compare compare) {
        return compare.operands();
    }

    @Override
    public List<Expr> visit(Expr.Not not) {
        return List.of(not.operand());
    }

    @Override
    public List<Expr> visit(Expr.Logic logic) {
        return List.of(logic.left(), logic.right());
    }

    @Override
    public List<Expr> visit(Expr.Conditional choice) {
        return List.of(choice.condition(), choice.then(), choice.otherwise());
    }

    @Override
    public List<Expr> visit(Expr.Let let) {
        return List.of(let.value(), let.body());
    }

    @Override
    public List<Expr> visit(Expr.Comprehension comprehension) {
        List<Expr> children = Walk.expressions(comprehension.clauses());
        children.add(comprehension.element());
        return children;
    }

    @Override
    public List<Expr> visit(Expr.Call call) {
        return call.arguments();
    }

    @Override
    public List<Expr> visit(Expr.Library call) {
        return call.arguments();
    }

    @Override
    public List<Expr> visit(Expr.Ask ask) {
        return ask.values();
    }

    @Override
    public List<Expr> visit(Expr.Probe probe) {
        return probe.operands();
    }

    @Override
    public OfStmt visit(Stmt.Assign assign) {
        return new OfStmt(List.of(assign.value(), assign.target()), List.of());
    }

    @Override
    public OfStmt visit(Stmt.Let let) {
        return new OfStmt(List.of(let.value()), List.of());
    }

    @Override
    public OfStmt visit(Stmt.If branch) {
        return new OfStmt(List.of(branch.condition()), List.of(branch.then(), branch.otherwise()));
    }

    @Override
    public OfStmt visit(Stmt.For loop) {
        return new OfStmt(List.of(loop.source()), List.of(loop.body()));
    }

    @Override
    public OfStmt visit(Stmt.Split split) {
        return new OfStmt(List.of(split.parts()), List.of());
    }

    @Override
    public OfStmt visit(Stmt.Gain gain) {
        return new OfStmt(present(gain.points(), gain.secondPoints()), List.of());
    }

    @Override
    public OfStmt visit(Stmt.Again again) {
        return new OfStmt(List.of(), List.of());
    }

    @Override
    public OfInput visit(InputType.Int range) {
        return new OfInput(List.of(range.low(), range.high()), null, List.of());
    }

    @Override
    public OfInput visit(InputType.Tuple tuple) {
        return new OfInput(List.of(), null, tuple.elements());
    }

    @Override
    public OfInput visit(InputType.Sequence list) {
        InputType.Length length = list.length();
        return new OfInput(List.of(length.low(), length.high()), length.low(), List.of(list.element()));
    }

    @Override
    public OfInput visit(InputType.Text text) {
        InputType.Length length = text.length();
        return new OfInput(List.of(length.low(), length.high(), text.alphabet()), length.low(), List.of());
    }

    @Override
    public OfInput visit(InputType.Tree tree) {
        return new OfInput(List.of(tree.vertices()), tree.vertices(), List.of());
    }

    @Override
    public OfInput visit(InputType.Choice choice) {
        return new OfInput(List.of(), null, List.of());
    }

    private static List<Expr> present(@Nullable Expr... optional) {
        return Arrays.stream(optional).filter(Objects::nonNull).toList();
    }
}
