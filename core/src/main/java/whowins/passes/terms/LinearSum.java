package whowins.passes.terms;

import static whowins.passes.terms.Terms.arithmetic;
import static whowins.passes.terms.Terms.number;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/**
 * A scalar as a constant plus multiples of atoms, which are the expressions that are no sums. Any operation throws {@link
 * ArithmeticException} if a coefficient overflows.
 *
 * @param terms by the {@link TermKey} of each atom, in order of appearance; no coefficient is 0
 */
public record LinearSum(Map<Object, Term> terms, long constant) {
    public record Term(Expr atom, long coefficient) {}

    public static LinearSum of(long constant) {
        return new LinearSum(Map.of(), constant);
    }

    public static LinearSum of(Expr expr) {
        return of(expr, TermKey::of);
    }

    static LinearSum of(Expr expr, Function<Expr, Object> keys) {
        if (expr instanceof Expr.Literal literal && literal.value() instanceof Long value) {
            return of(value);
        } else if (expr instanceof Expr.Mover mover && mover.other()) {
            return of(1).minus(of(Terms.opponent(mover), keys));
        } else if (!isCompound(expr)) {
            return new LinearSum(Map.of(keys.apply(expr), new Term(expr, 1)), 0);
        }
        Expr.Arithmetic step = (Expr.Arithmetic) expr;
        LinearSum left = of(step.left(), keys);
        LinearSum right = of(step.right(), keys);
        return switch (step.operator()) {
            case ADD -> left.plus(right);
            case SUBTRACT -> left.minus(right);
            default -> left.isConstant() ? right.times(left.constant) : left.times(right.constant);
        };
    }

    /** Whether it is a sum, a difference or a literal multiple of ints. */
    public static boolean isCompound(Expr expr) {
        return expr instanceof Expr.Arithmetic step
                && step.type() == Type.INT
                && (step.operator() == Operator.ADD
                        || step.operator() == Operator.SUBTRACT
                        || (step.operator() == Operator.MULTIPLY
                                && (step.left() instanceof Expr.Literal || step.right() instanceof Expr.Literal)));
    }

    /** The atoms of a compound's two sides that are not atoms of the whole. */
    static List<Expr> cancelled(Expr.Arithmetic compound) {
        Map<Object, Term> gone = new LinkedHashMap<>(of(compound.left()).terms);
        gone.putAll(of(compound.right()).terms);
        gone.keySet().removeAll(of(compound).terms.keySet());
        return gone.values().stream().map(Term::atom).toList();
    }

    public boolean isConstant() {
        return terms.isEmpty();
    }

    public boolean isZero() {
        return terms.isEmpty() && constant == 0;
    }

    public long coefficient(Variable variable) {
        Term term = terms.get(variable);
        return term == null ? 0 : term.coefficient;
    }

    public List<Expr> atoms() {
        return terms.values().stream().map(Term::atom).toList();
    }

    /** The terms whose atoms pass the test, without the constant. */
    public LinearSum part(Predicate<Expr> test) {
        Map<Object, Term> kept = new LinkedHashMap<>(terms);
        kept.values().removeIf(term -> !test.test(term.atom));
        return new LinearSum(kept, 0);
    }

    /** The rest of a sum that reads the variable only in a term of its own; null for any other sum. */
    public @Nullable LinearSum without(Variable variable) {
        LinearSum rest = part(atom -> !atom.is(variable)).plus(constant);
        return rest.part(atom -> FreeVariables.reads(atom, variable)).isConstant() ? rest : null;
    }

    public LinearSum plus(long number) {
        return new LinearSum(terms, Math.addExact(constant, number));
    }

    public LinearSum plus(LinearSum other) {
        Map<Object, Term> sum = new LinkedHashMap<>(terms);
        other.terms.forEach((key, term) ->
                sum.merge(key, term, (a, b) -> new Term(a.atom, Math.addExact(a.coefficient, b.coefficient))));
        sum.values().removeIf(term -> term.coefficient == 0);
        return new LinearSum(sum, Math.addExact(constant, other.constant));
    }

    public LinearSum minus(LinearSum other) {
        return plus(other.times(-1));
    }

    public LinearSum times(long factor) {
        Map<Object, Term> product = new LinkedHashMap<>(factor == 0 ? Map.of() : terms);
        product.replaceAll((key, term) -> new Term(term.atom, Math.multiplyExact(term.coefficient, factor)));
        return new LinearSum(product, Math.multiplyExact(constant, factor));
    }

    public Expr toExpr() {
        Expr sum = null;
        List<Term> subtracted = new ArrayList<>();
        for (Term term : terms.values()) {
            if (term.coefficient < 0) {
                subtracted.add(term);
            } else {
                sum = sum == null ? magnitude(term) : Terms.plus(sum, magnitude(term));
            }
        }
        if (sum == null) {
            sum = number(constant);
        } else if (constant != 0) {
            sum = constant > 0 ? Terms.plus(sum, constant) : Terms.minus(sum, number(Math.negateExact(constant)));
        }
        for (Term term : subtracted) {
            sum = Terms.minus(sum, magnitude(term));
        }
        return sum;
    }

    private static Expr magnitude(Term term) {
        long size = Math.absExact(term.coefficient);
        return size == 1 ? term.atom : arithmetic(number(size), Operator.MULTIPLY, term.atom);
    }
}
