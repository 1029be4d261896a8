package whowins.formula.coverage;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.formula.coverage.SymbolicValue.Choice;
import whowins.formula.coverage.SymbolicValue.Items;
import whowins.formula.coverage.SymbolicValue.Next;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;

/**
 * Symbolic execution of a move's statements, in continuation-passing style.
 *
 * @param onPart receives each part that a {@code split} leaves
 */
record SymbolicStatements(
        SymbolicDomain domain, SymbolicEvaluator evaluator, Rules.@Nullable Parts parts, Consumer<SymbolicPath> onPart)
        implements Stmt.Visitor<SymbolicStatements.Step> {
    /** Runs a statement on a path, and continues with each path that results. */
    interface Step extends BiConsumer<SymbolicPath, Consumer<SymbolicPath>> {}

    void block(List<Stmt> block, SymbolicPath path, Consumer<SymbolicPath> next) {
        if (block.isEmpty()) {
            next.accept(path);
        } else {
            block.get(0).accept(this).accept(path, p -> block(block.subList(1, block.size()), p, next));
        }
    }

    @Override
    public Step visit(Stmt.Assign assign) {
        return (path, next) ->
                evaluator.value(assign.value(), path, (p, value) -> store(assign.target(), value, p, next));
    }

    @Override
    public Step visit(Stmt.Let let) {
        return (path, next) ->
                evaluator.value(let.value(), path, (p, value) -> next.accept(p.with(let.pattern(), value)));
    }

    @Override
    public Step visit(Stmt.If branch) {
        return (path, next) -> evaluator.branch(
                branch.condition(), path, p -> block(branch.then(), p, next), p -> block(branch.otherwise(), p, next));
    }

    @Override
    public Step visit(Stmt.For loop) {
        // Whatever the loop assigns becomes unconstrained, so one round stands for all of them.
        List<Variable> changed = List.copyOf(Traversal.assigned(loop.body()));
        return (path, next) -> evaluator.value(
                loop.source(),
                path,
                (before, source) -> domain.forget(changed, before, p -> {
                    domain.element(source, p, (q, each) -> block(loop.body(), q.with(loop.pattern(), each), r -> {}));
                    next.accept(p);
                }));
    }

    @Override
    public Step visit(Stmt.While loop) {
        List<Variable> changed = List.copyOf(Traversal.assigned(loop.body()));
        return (path, next) -> domain.forget(
                changed, path, p -> evaluator.branch(loop.condition(), p, q -> block(loop.body(), q, r -> {}), next));
    }

    @Override
    public Step visit(Stmt.Split split) {
        Clause eachPart = new Clause.For(Objects.requireNonNull(parts).pattern(), split.parts());
        return (path, next) -> {
            evaluator.bind(List.of(eachPart), path, onPart);
            next.accept(path);
        };
    }

    @Override
    public Step visit(Stmt.Gain gain) {
        return (path, next) -> evaluator.values(Traversal.expressions(gain), path, (p, points) -> next.accept(p));
    }

    @Override
    public Step visit(Stmt.Again again) {
        return (path, next) -> next.accept(path);
    }

    private void store(Expr target, SymbolicValue value, SymbolicPath path, Consumer<SymbolicPath> next) {
        if (target instanceof Expr.Read read) {
            next.accept(path.with(read.variable(), value));
        } else if (target instanceof Expr.Compose tuple) {
            storeEach(tuple.elements(), ((SymbolicValue.Tuple) value).fields(), path, next);
        } else {
            Expr container = Traversal.children(target).get(0);
            evaluator.values(Traversal.children(target), path, (p, operands) -> {
                Next whole = (q, changed) -> store(container, changed, q, next);
                if (target instanceof Expr.Index && operands.get(0) instanceof Items old) {
                    Choice either = (q, k) -> {
                        old.element().accept(q, k);
                        k.accept(q, value);
                    };
                    whole.accept(p, new Items(old.length(), either, null));
                } else {
                    domain.any(container.type(), p, whole);
                }
            });
        }
    }

    private void storeEach(
            List<Expr> targets, List<SymbolicValue> values, SymbolicPath path, Consumer<SymbolicPath> next) {
        if (targets.isEmpty()) {
            next.accept(path);
        } else {
            store(
                    targets.get(0),
                    values.get(0),
                    path,
                    p -> storeEach(targets.subList(1, targets.size()), values.subList(1, values.size()), p, next));
        }
    }
}
