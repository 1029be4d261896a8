package whowins.passes.transitions;

import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.asRange;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.intrinsic;
import static whowins.passes.terms.Terms.joined;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.naming;
import static whowins.passes.terms.Terms.not;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.LinearSum;
import whowins.passes.terms.Safety;
import whowins.passes.terms.TermKey;

/**
 * States a {@code for} loop without a loop, where its rounds do not depend on each other: they only gain points, add to ints, and
 * give one literal value to elements of a list.
 */
final class LoopSummary {
    private final Set<Variable> assigned;
    private final Set<Variable> filled = new HashSet<>();
    private final List<Stmt> summary = new ArrayList<>();

    private LoopSummary(Stmt.For loop) {
        assigned = Traversal.assigned(loop.body());
    }

    /** Statements with the same effect; null for any other loop. */
    static @Nullable List<Stmt> of(Stmt.For loop) {
        LoopSummary summary = new LoopSummary(loop);
        return summary.add(List.of(loop), List.of()) ? summary.summary : null;
    }

    private boolean add(List<Stmt> block, List<Clause> around) {
        List<Clause> clauses = around;
        for (Stmt stmt : block) {
            if (stmt instanceof Stmt.Let let
                    && isIndependent(let.value())
                    && Collections.disjoint(assigned, let.pattern().variables())) {
                clauses = joined(clauses, List.of(naming(let.pattern(), let.value())));
            } else if (!add(stmt, clauses)) {
                return false;
            }
        }
        // The summary must evaluate every source, condition and name.
        return !block.isEmpty() && !(block.get(block.size() - 1) instanceof Stmt.Let);
    }

    private boolean add(Stmt stmt, List<Clause> clauses) {
        if (stmt instanceof Stmt.For loop) {
            return isIndependent(loop.source())
                    && add(loop.body(), joined(clauses, List.of(new Clause.For(loop.pattern(), loop.source()))));
        } else if (stmt instanceof Stmt.If branch) {
            return isIndependent(branch.condition())
                    && add(branch.then(), joined(clauses, List.of(new Clause.If(branch.condition()))))
                    && (branch.otherwise().isEmpty()
                            || add(
                                    branch.otherwise(),
                                    joined(clauses, List.of(new Clause.If(not(branch.condition()))))));
        } else if (stmt instanceof Stmt.Gain gain) {
            return isIndependent(gain.points())
                    && summary.add(new Stmt.Gain(total(gain.points(), clauses), null, gain.span()));
        }
        return stmt instanceof Stmt.Assign assign && (accumulates(assign, clauses) || fills(assign, clauses));
    }

    private boolean accumulates(Stmt.Assign assign, List<Clause> clauses) {
        Expr target = assign.target();
        boolean isFixedPlace = target instanceof Expr.Read
                || (target instanceof Expr.Index index
                        && index.target() instanceof Expr.Read
                        && index.index() instanceof Expr.Mover);
        return isFixedPlace
                && !filled.contains(Traversal.root(target))
                && assign.value() instanceof Expr.Arithmetic step
                && (step.operator() == Operator.ADD || step.operator() == Operator.SUBTRACT)
                && TermKey.same(step.left(), target)
                && !Safety.cancelsFailure(step.left())
                && isIndependent(step.right())
                && summary.add(new Stmt.Assign(
                        target, arithmetic(target, step.operator(), total(step.right(), clauses)), assign.span()));
    }

    private boolean fills(Stmt.Assign assign, List<Clause> clauses) {
        if (!(assign.target() instanceof Expr.Index element
                && element.target() instanceof Expr.Read list
                && list.type() instanceof Type.ListOf
                && list.type().isFlat()
                && assign.value() instanceof Expr.Literal
                && element.index().type() == Type.INT
                && isIndependent(element.index())
                && Traversal.assigned(summary).stream().noneMatch(list::is))) {
            return false;
        }
        filled.add(list.variable());
        Expr places = collect(element.index(), clauses);
        if (clauses.size() == 1 && clauses.get(0) instanceof Clause.For loop && asRange(loop.source()) != null) {
            Expr.Range range = Objects.requireNonNull(asRange(loop.source()));
            Variable counter = loop.pattern().variables().get(0);
            LinearSum index = LinearSum.of(element.index());
            LinearSum offset = index.without(counter);
            if (offset != null && index.coefficient(counter) == 1 && Safety.isTotal(element.index())) {
                places = range(plus(range.low(), offset.toExpr()), plus(range.high(), offset.toExpr()));
            }
        }
        return summary.add(new Stmt.Assign(
                list, intrinsic(Primitive.FILL, list.type(), list, places, assign.value()), assign.span()));
    }

    private boolean isIndependent(Expr expr) {
        return !FreeVariables.readsAny(expr, assigned);
    }

    private static Expr total(Expr term, List<Clause> clauses) {
        return library(Builtin.SUM, Type.INT, collect(term, clauses));
    }
}
