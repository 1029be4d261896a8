package whowins.passes.analysis;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/**
 * Symmetry reduction: finds the loops of a move in which equal elements of a bag lead to the same position.
 *
 * <p>Take a chain of loops over a bag's indices, such as {@code for i in indices(b) for j in 0..i - 1}. Suppose that
 * the move uses {@code i} and {@code j} only in {@code b[i]} and {@code b[j]}, and that nothing else in it depends on
 * the order of {@code b}. Sliding each index to the end of its run of equal elements then only permutes the bag, so the
 * other indices can be skipped. A chain with {@code j in i + 1..} slides to the start of the run.
 */
public final class BagSymmetry {
    private static final Set<Builtin> ORDER_INDEPENDENT = EnumSet.of(
            Builtin.LEN,
            Builtin.SUM,
            Builtin.XOR,
            Builtin.MIN,
            Builtin.MAX,
            Builtin.GCD,
            Builtin.MEX,
            Builtin.COUNT,
            Builtin.SORTED,
            Builtin.DISTINCT,
            Builtin.BAG,
            Builtin.CONCAT,
            Builtin.REMOVE);

    /**
     * Loop variables that index a bag, and need only one index from each run of equal elements.
     *
     * @param keepsFirst whether that is the first index of the run within the loop's range, or else the last
     */
    public record IndexChain(Variable bag, List<Variable> indices, boolean keepsFirst) {}

    private final Rules.Move move;
    private final List<Variable> chain = new ArrayList<>();
    private boolean rising;

    private BagSymmetry(Rules.Move move) {
        this.move = move;
    }

    /** Null where the move has no such chain. */
    public static @Nullable IndexChain of(Rules.Move move) {
        BagSymmetry analysis = new BagSymmetry(move);
        Variable bag = analysis.elementAssignedBag();
        return bag != null && analysis.findChain(bag) && analysis.bodyIgnoresOrder(bag)
                ? new IndexChain(bag, List.copyOf(analysis.chain), analysis.rising)
                : null;
    }

    /** A bag of the position that has an element assigned. */
    private @Nullable Variable elementAssignedBag() {
        for (Expr target : Traversal.targets(move.body())) {
            Variable root = Traversal.root(target);
            if (!(target instanceof Expr.Read)
                    && root.type() instanceof Type.BagOf
                    && root.kind() != Variable.Kind.LOCAL) {
                return root;
            }
        }
        return null;
    }

    /** Finds the loops over the bag's indices, and whether the head uses those indices for nothing else. */
    private boolean findChain(Variable bag) {
        for (Clause clause : move.clauses()) {
            List<Expr> others = List.of(clause.operand());
            if (clause instanceof Clause.For loop
                    && loop.pattern() instanceof Pattern.Name name
                    && indexes(name.variable(), bag)) {
                others = chain.isEmpty() ? others : freeBound(loop.source());
                boolean consecutive = loop.source() instanceof Expr.Range
                        || (loop.source() instanceof Expr.Library call && call.builtin() == Builtin.INDICES);
                if (!consecutive || others.isEmpty() || others.stream().anyMatch(bound -> mentionsChain(bound))) {
                    return false;
                }
                chain.add(name.variable());
            } else if (!others.stream().allMatch(expr -> usesIndicesPlainly(expr, bag))) {
                return false;
            }
        }
        return !chain.isEmpty();
    }

    /** The other bound of a range that ends just before the last index, or starts just after it; else nothing. */
    private List<Expr> freeBound(Expr source) {
        if (!(source instanceof Expr.Range range)) {
            return List.of();
        }
        boolean up = isStep(range.low(), Expr.Operator.ADD);
        if ((!up && !isStep(range.high(), Expr.Operator.SUBTRACT)) || (chain.size() > 1 && up != rising)) {
            return List.of();
        }
        rising = up;
        return List.of(up ? range.high() : range.low());
    }

    private boolean isStep(Expr bound, Expr.Operator operator) {
        return bound instanceof Expr.Arithmetic step
                && step.operator() == operator
                && step.left().is(chain.get(chain.size() - 1))
                && step.right() instanceof Expr.Literal one
                && one.value().equals(1L);
    }

    private boolean indexes(Variable index, Variable bag) {
        return Traversal.expressions(move).stream()
                .anyMatch(expr -> Traversal.any(
                        expr,
                        each -> each instanceof Expr.Index at
                                && at.target().is(bag)
                                && at.index().is(index)));
    }

    private boolean usesIndicesPlainly(Expr expr, Variable bag) {
        return isChosenElement(expr, bag)
                || (!isChainIndex(expr)
                        && Traversal.children(expr).stream().allMatch(each -> usesIndicesPlainly(each, bag)));
    }

    private boolean bodyIgnoresOrder(Variable bag) {
        boolean replaced = false;
        for (Stmt stmt : Traversal.statements(move.body())) {
            List<Expr> expressions = Traversal.expressions(stmt);
            // Once the whole bag is assigned, the indices no longer stand for the chosen elements.
            if (replaced && expressions.stream().anyMatch(this::mentionsChain)) {
                return false;
            }
            if ((stmt instanceof Stmt.For || stmt instanceof Stmt.While)
                    && Traversal.targets(List.of(stmt)).stream().anyMatch(each -> each.is(bag))) {
                return false;
            }
            if (stmt instanceof Stmt.Assign assign && assign.target().is(bag)) {
                replaced = true;
                expressions = List.of(assign.value());
            }
            if (!expressions.stream().allMatch(expr -> ignoresOrder(expr, bag))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the value is the same for any order of the bag that keeps the chosen elements chosen. */
    private boolean ignoresOrder(Expr expr, Variable bag) {
        if (isChosenElement(expr, bag)) {
            return true;
        }
        if (isChainIndex(expr) || expr.is(bag)) {
            return false;
        }
        if (expr instanceof Expr.Call call
                && Uses.of(call.function().body()).globals().contains(bag)) {
            return false;
        }
        List<Expr> rest = new ArrayList<>(Traversal.children(expr));
        if (expr instanceof Expr.Library call && ORDER_INDEPENDENT.contains(call.builtin())) {
            Expr list = rest.get(0);
            if (list.is(bag)) {
                rest.remove(0);
            } else if (list instanceof Expr.Comprehension each
                    && call.builtin() != Builtin.CONCAT
                    && each.clauses().get(0) instanceof Clause.For loop
                    && loop.source().is(bag)) {
                rest.remove(0);
                List<Expr> inside = Traversal.children(each);
                rest.addAll(inside.subList(1, inside.size()));
            }
        }
        return rest.stream().allMatch(each -> ignoresOrder(each, bag));
    }

    private boolean isChosenElement(Expr expr, Variable bag) {
        return expr instanceof Expr.Index at && at.target().is(bag) && isChainIndex(at.index());
    }

    private boolean mentionsChain(Expr expr) {
        return Traversal.any(expr, this::isChainIndex);
    }

    private boolean isChainIndex(Expr expr) {
        return expr instanceof Expr.Read read && chain.contains(read.variable());
    }
}
