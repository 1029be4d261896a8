package whowins.passes.terms;

import static whowins.passes.terms.Terms.number;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;

/**
 * Keys that are equal when two expressions are the same but for their places in the text, the names that they declare, and
 * the arrangement of sums. The key of a variable is that variable. Linear in the size of the expression.
 * Equal keys mean equal values; they mean equal failures only unless {@link Safety#cancelsFailure}.
 */
public final class TermKey {
    private static final Set<Class<?>> PLAIN = Set.of(
            Expr.Compose.class,
            Expr.Format.class,
            Expr.Range.class,
            Expr.Index.class,
            Expr.Not.class,
            Expr.Conditional.class);

    private final Map<Variable, Integer> declared = new HashMap<>();
    private int declarations;

    private TermKey() {}

    public static Object of(Expr expr) {
        return new TermKey().key(expr);
    }

    public static boolean same(Expr a, Expr b) {
        return of(a).equals(of(b));
    }

    private Object key(Expr expr) {
        if (expr instanceof Expr.Read read) {
            Integer number = declared.get(read.variable());
            return number == null ? read.variable() : number;
        } else if (expr instanceof Expr.Literal literal) {
            return List.of(literal.type(), Piece.of(literal.value()));

        } else if (LinearSum.isCompound(expr)) {
            return keyOfSum(LinearSum.of(expr, this::key));
        }
        List<Object> tokens = new ArrayList<>(List.of(expr.getClass(), expr.type(), label(expr)));
        for (Expr child : Traversal.children(expr)) {
            tokens.add(key(child));
        }
        return tokens;
    }

    private Object keyOfSum(LinearSum sum) {
        Map<Object, Long> coefficients = new HashMap<>();
        sum.terms().forEach((key, term) -> coefficients.put(key, term.coefficient()));
        if (coefficients.isEmpty()) {
            return key(number(sum.constant()));
        }
        boolean isAtom = sum.constant() == 0 && coefficients.size() == 1 && coefficients.containsValue(1L);
        return isAtom ? coefficients.keySet().iterator().next() : List.of(coefficients, sum.constant());
    }

    /** All that a node holds beside its children. */
    private Object label(Expr expr) {
        if (expr instanceof Expr.Mover mover) {
            return mover.other();
        } else if (expr instanceof Expr.Slice slice) {
            return slice.from() == null;
        } else if (expr instanceof Expr.Arithmetic step) {
            return step.operator();
        } else if (expr instanceof Expr.Compare chain) {
            return chain.relations();
        } else if (expr instanceof Expr.Logic logic) {
            return logic.and();
        } else if (expr instanceof Expr.Let let) {
            return declare(let.pattern());
        } else if (expr instanceof Expr.Comprehension each) {
            return each.clauses().stream()
                    .map(clause -> clause instanceof Clause.For loop ? declare(loop.pattern()) : "if")
                    .toList();
        } else if (expr instanceof Expr.Call call) {
            return call.function();
        } else if (expr instanceof Expr.Library call) {
            return call.builtin();
        } else if (expr instanceof Expr.Intrinsic call) {
            return call.primitive();
        }
        // Any kind that is not known to be its children alone equals nothing else.
        return PLAIN.contains(expr.getClass()) ? "" : new Object();
    }

    private Object declare(Pattern pattern) {
        if (pattern instanceof Pattern.Tuple tuple) {
            return tuple.elements().stream().map(this::declare).toList();
        }
        declared.put(pattern.variables().get(0), declarations);
        return declarations++;
    }
}
