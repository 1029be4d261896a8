package whowins.formula.terms;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Terms;

/** Estimates the cost of an expression at full size, as a power of the length of the input. */
public final class LoopDepth {
    /** The depth of what may loop over a number's whole range, or recurse. */
    private static final int UNBOUNDED = 99;

    private static final int LONGEST_CONSTANT = 1000;

    private final Map<UserFunction, Integer> functions = new HashMap<>();

    /** The locals that stand for a row, a tuple or a list of digits. */
    private final Set<Variable> small = new HashSet<>();

    private LoopDepth() {}

    public static boolean isLinear(Expr expr) {
        return new LoopDepth().of(expr) <= 1;
    }

    private int of(Expr expr) {
        if (expr instanceof Expr.Comprehension each) {
            int loops = 0;
            int depth = 0;
            for (Clause clause : each.clauses()) {
                depth = Math.max(depth, loops + of(clause.operand()));
                if (clause instanceof Clause.For loop) {
                    loops += length(loop.source());
                    small.addAll(loop.pattern().variables());
                }
            }
            return Math.max(depth, loops + of(each.element()));
        }
        int depth = 0;
        boolean scans = !(expr instanceof Expr.Index)
                && Terms.operandOf(expr, Builtin.LEN) == null
                && !(expr instanceof Expr.Call)
                && !(expr instanceof Expr.Let)
                && !(expr instanceof Expr.Conditional);
        for (Expr child : Traversal.children(expr)) {
            depth = Math.max(
                    depth, Math.max(of(child), scans && child.type() instanceof Type.Sequence ? length(child) : 0));
        }
        if (expr instanceof Expr.Call call) {
            // While its body is measured, a function counts as recursive.
            if (functions.putIfAbsent(call.function(), UNBOUNDED) == null) {
                functions.put(call.function(), of(call.function().body()));
            }
            depth = Math.max(depth, functions.getOrDefault(call.function(), UNBOUNDED));
        }
        return expr instanceof Expr.Range || expr instanceof Expr.Library ? Math.max(depth, made(expr)) : depth;
    }

    /** The cost of a list that is made out of numbers. */
    private int made(Expr expr) {
        if (expr instanceof Expr.Range range) {
            return isShort(range.low()) && isShort(range.high())
                    ? (Uses.of(range).globals().isEmpty() ? 0 : 1)
                    : UNBOUNDED;
        }
        return expr instanceof Expr.Library call && (call.builtin().isLazy() || call.builtin() == Builtin.REPEAT)
                ? UNBOUNDED
                : 0;
    }

    private int length(Expr list) {
        if (list instanceof Expr.Range) {
            return made(list);
        }
        boolean readsLongList = FreeVariables.of(list).stream()
                .anyMatch(read -> read.type() instanceof Type.Sequence
                        && read.kind() != Variable.Kind.CONST
                        && !small.contains(read));
        return readsLongList && !(list instanceof Expr.Compose) ? 1 : 0;
    }

    /** Whether an int is no larger than a length or a small constant. */
    private static boolean isShort(Expr bound) {
        if (bound instanceof Expr.Arithmetic step) {
            return EnumSet.of(Expr.Operator.ADD, Expr.Operator.SUBTRACT, Expr.Operator.DIVIDE)
                            .contains(step.operator())
                    && isShort(step.left())
                    && isShort(step.right());
        }
        return Terms.operandOf(bound, Builtin.LEN) != null
                || (bound instanceof Expr.Literal literal && Math.abs((Long) literal.value()) <= LONGEST_CONSTANT);
    }
}
