package whowins.compile.moves;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.LoopCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.runtime.BagOps;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.lang.ir.Walk;

/**
 * Leaves out moves on equal elements of a bag, which provably give the same position.
 *
 * <p>A loop over a bag's elements needs each only once. So does a chain of loops over its indices, as in {@code for i in
 * indices(b) for j in 0..i - 1}, when the move uses {@code i} and {@code j} only in {@code b[i]} and {@code b[j]}, and
 * nothing else in it depends on the order of {@code b}: sliding each index to the end of its run of equal elements then
 * only permutes the bag. A chain with {@code j in i + 1..} slides to the start of the run.
 */
final class BagSymmetry implements LoopCompiler.Opening {
    private static final Set<Builtin> BLIND_TO_ORDER = EnumSet.of(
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
            Builtin.JOIN,
            Builtin.REMOVE);

    private final MethodBuilder code;
    private final Rules.Move move;
    private final List<Variable> chain = new ArrayList<>();
    private final @Nullable Variable bag;
    private boolean rising;

    BagSymmetry(MethodBuilder code, Rules.Move move) {
        this.code = code;
        this.move = move;
        Variable assigned = elementAssignedBag();
        bag = assigned != null && findChain(assigned) && bodyIsBlind(assigned) ? assigned : null;
    }

    @Override
    public void write(Clause.For clause, LoopCompiler.Round round) {
        if (clause.source().type() instanceof Type.BagOf && round.list() >= 0) {
            skipRepeat(round, () -> code.loadObject(round.list()), true);
        } else if (bag != null && clause.pattern() instanceof Pattern.Name name && chain.contains(name.variable())) {
            Variable indexed = bag;
            skipRepeat(round, () -> ExprCompiler.read(code, indexed), rising);
        }
    }

    private void skipRepeat(LoopCompiler.Round round, Runnable pushBag, boolean keepFirst) {
        Label kept = new Label();
        code.jumpOnLongs(round.counter(), Opcodes.IFEQ, keepFirst ? round.first() : round.last(), kept);
        pushBag.run();
        code.loadLong(round.counter());
        code.push(keepFirst ? 1 : 0);
        code.op(Opcodes.LSUB);
        code.call(BagOps.class, "equalsNext");
        code.jump(Opcodes.IFNE, round.next());
        code.mark(kept);
    }

    /** A bag of the position that has an element assigned. */
    private @Nullable Variable elementAssignedBag() {
        for (Expr target : Walk.targets(move.body())) {
            Variable root = Walk.root(target);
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
            List<Expr> others = Walk.expressions(List.of(clause));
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
                && reads(step.left(), chain.get(chain.size() - 1))
                && step.right() instanceof Expr.Literal one
                && one.value().equals(1L);
    }

    private boolean indexes(Variable index, Variable bag) {
        return Walk.expressions(move).stream()
                .anyMatch(expr -> Walk.any(
                        expr,
                        each -> each instanceof Expr.Index at && reads(at.target(), bag) && reads(at.index(), index)));
    }

    private boolean usesIndicesPlainly(Expr expr, Variable bag) {
        return isChosenElement(expr, bag)
                || (!isChainIndex(expr)
                        && Walk.children(expr).stream().allMatch(each -> usesIndicesPlainly(each, bag)));
    }

    private boolean bodyIsBlind(Variable bag) {
        boolean replaced = false;
        for (Stmt stmt : Walk.statements(move.body())) {
            List<Expr> expressions = Walk.expressions(stmt);
            // Once the whole bag is assigned, the indices no longer stand for the chosen elements.
            if (replaced && expressions.stream().anyMatch(this::mentionsChain)) {
                return false;
            }
            if (stmt instanceof Stmt.For loop
                    && Walk.targets(loop.body()).stream().anyMatch(each -> reads(each, bag))) {
                return false;
            }
            if (stmt instanceof Stmt.Assign assign && reads(assign.target(), bag)) {
                replaced = true;
                expressions = List.of(assign.value());
            }
            if (!expressions.stream().allMatch(expr -> isBlind(expr, bag))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the value is the same for any order of the bag that keeps the chosen elements chosen. */
    private boolean isBlind(Expr expr, Variable bag) {
        if (isChosenElement(expr, bag)) {
            return true;
        }
        if (isChainIndex(expr) || reads(expr, bag)) {
            return false;
        }
        if (expr instanceof Expr.Call call
                && Uses.of(call.function().body()).globals().contains(bag)) {
            return false;
        }
        List<Expr> rest = new ArrayList<>(Walk.children(expr));
        if (expr instanceof Expr.Library call && BLIND_TO_ORDER.contains(call.builtin())) {
            Expr list = rest.get(0);
            if (reads(list, bag)) {
                rest.remove(0);
            } else if (list instanceof Expr.Comprehension each
                    && call.builtin() != Builtin.JOIN
                    && each.clauses().get(0) instanceof Clause.For loop
                    && reads(loop.source(), bag)) {
                rest.remove(0);
                List<Expr> inside = Walk.children(each);
                rest.addAll(inside.subList(1, inside.size()));
            }
        }
        return rest.stream().allMatch(each -> isBlind(each, bag));
    }

    private boolean isChosenElement(Expr expr, Variable bag) {
        return expr instanceof Expr.Index at && reads(at.target(), bag) && isChainIndex(at.index());
    }

    private boolean mentionsChain(Expr expr) {
        return Walk.any(expr, this::isChainIndex);
    }

    private boolean isChainIndex(Expr expr) {
        return expr instanceof Expr.Read read && chain.contains(read.variable());
    }

    private static boolean reads(Expr expr, Variable variable) {
        return expr instanceof Expr.Read read && read.variable() == variable;
    }
}
