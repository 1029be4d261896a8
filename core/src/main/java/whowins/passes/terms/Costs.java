package whowins.passes.terms;

import static whowins.passes.terms.Terms.argumentsOf;
import static whowins.passes.terms.Terms.writtenElements;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;

/** Rough classes of the time that an expression takes, for choosing what to copy and what to keep in a table. */
public final class Costs {
    private static final int MOST_COPIED_NODES = 200;

    private Costs() {}

    /** Whether it is small and takes O(1). */
    public static boolean isCheap(Expr expr) {
        return !exceeds(expr, MOST_COPIED_NODES) && !Traversal.any(expr, each -> !isCheapNode(each));
    }

    /** Whether it is cheap, or only cuts, joins or assigns lists with cheap operands, which a pass may make cheap. */
    public static boolean isEdit(Expr expr) {
        return !exceeds(expr, MOST_COPIED_NODES)
                && !Traversal.any(expr, each -> !isCheapNode(each) && !isEditNode(each));
    }

    /** Whether it is cheap, or a slice or an assignment of such a list, so that reading an element of it can be cheap. */
    public static boolean isView(Expr expr) {
        if (!(expr instanceof Expr.Slice) && argumentsOf(expr, Primitive.WITH).isEmpty()) {
            return isCheap(expr);
        }
        return !exceeds(expr, MOST_COPIED_NODES)
                && Traversal.children(expr).stream().allMatch(Costs::isView);
    }

    /** Whether it has more nodes than this. O(most), even where it shares its operands. */
    public static boolean exceeds(Expr expr, int most) {
        return size(expr, most) > most;
    }

    /** How many nodes it has; past {@code most}, any greater number. */
    static int size(Expr expr, int most) {
        List<Expr> nodes = new ArrayList<>(List.of(expr));
        for (int i = 0; i < nodes.size() && nodes.size() <= most; i++) {
            nodes.addAll(Traversal.children(nodes.get(i)));
        }
        return nodes.size();
    }

    /** Whether the node itself only cuts, joins or assigns lists, or names a range. */
    public static boolean isEditNode(Expr expr) {
        return expr instanceof Expr.Slice
                || expr instanceof Expr.Range
                || (expr instanceof Expr.Library call
                        && EnumSet.of(Builtin.CONCAT, Builtin.REMOVE, Builtin.REPEAT, Builtin.INDICES)
                                .contains(call.builtin()))
                || (expr instanceof Expr.Intrinsic edit
                        && EnumSet.of(Primitive.WITH, Primitive.SPLICE, Primitive.FILL)
                                .contains(edit.primitive()));
    }

    /** Whether the node itself takes O(1). */
    public static boolean isCheapNode(Expr expr) {
        if (expr instanceof Expr.Library call) {
            return switch (call.builtin()) {
                case LEN, LAST, ABS, ISQRT, POPCOUNT, BITLENGTH, DIGIT, ORD, LETTER -> true;
                case MIN, MAX, SUM, XOR ->
                    call.arguments().get(0) instanceof Expr.Compose
                            && call.type().isScalar();
                default -> false;
            };
        } else if (expr instanceof Expr.Intrinsic call) {
            return call.primitive() == Primitive.ASSUME || call.primitive() == Primitive.CHECK;
        } else if (expr instanceof Expr.Compare chain) {
            return chain.operands().stream()
                    .allMatch(each -> !(each.type() instanceof Type.Sequence) || writtenElements(each) != null);
        }
        return expr instanceof Expr.Literal
                || expr instanceof Expr.Read
                || expr instanceof Expr.Mover
                || expr instanceof Expr.Compose
                || expr instanceof Expr.Index
                || expr instanceof Expr.Arithmetic
                || expr instanceof Expr.Not
                || expr instanceof Expr.Logic
                || expr instanceof Expr.Conditional;
    }
}
