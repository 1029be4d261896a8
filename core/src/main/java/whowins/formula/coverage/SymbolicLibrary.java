package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import whowins.formula.coverage.SymbolicValue.Items;
import whowins.formula.coverage.SymbolicValue.Next;
import whowins.formula.coverage.SymbolicValue.Scalar;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/** Linear models of the operators and library functions. Each over-approximates the set of possible results. */
record SymbolicLibrary(SymbolicDomain domain) {
    private static final LinearForm ZERO = LinearForm.of(0);

    void range(LinearForm low, LinearForm high, SymbolicPath path, Next next) {
        domain.anyLength((p, k) -> domain.between(low, high, p, k), path, next);
    }

    static void compare(
            Expr.Relation relation,
            SymbolicValue left,
            SymbolicValue right,
            SymbolicPath path,
            Consumer<SymbolicPath> yes,
            Consumer<SymbolicPath> no) {
        if (left instanceof Scalar && right instanceof Scalar) {
            LinearForm a = left.form();
            LinearForm b = right.form();
            boolean[] holds = {relation.holds(-1), relation.holds(0), relation.holds(1)};
            path.assume(holds[0] ? yes : no, a.plus(holds[0] == holds[1] ? 0 : 1), b);
            path.assume(holds[2] ? yes : no, b.plus(holds[2] == holds[1] ? 0 : 1), a);
            if (holds[0] == holds[2]) {
                path.assume(holds[1] ? yes : no, a, b, a);
            }
        } else if (left instanceof Items a
                && a.constant() != null
                && right instanceof Items b
                && b.constant() != null) {
            (relation.holds(Values.compare(a.constant(), b.constant())) ? yes : no).accept(path);
        } else {
            yes.accept(path);
            no.accept(path);
        }
    }

    void index(SymbolicValue target, LinearForm index, SymbolicPath path, Next next) {
        SymbolicPath.Element element = new SymbolicPath.Element(target, index);
        SymbolicValue known = target instanceof SymbolicValue.Tuple tuple
                ? tuple.fields().get(index.constant().intValue())
                : path.elements().get(element);
        if (known != null) {
            next.accept(path, known);
        } else {
            domain.element(target, path, (p, value) -> next.accept(p.remembering(element, value), value));
        }
    }

    void sublist(Items list, SymbolicPath path, Next next) {
        domain.between(
                ZERO,
                list.length(),
                path,
                (p, length) -> next.accept(p, new Items(length.form(), list.element(), null)));
    }

    void arithmetic(Expr.Operator operator, LinearForm a, LinearForm b, SymbolicPath path, Next next) {
        boolean divides = operator == Expr.Operator.DIVIDE || operator == Expr.Operator.REMAINDER;
        if (operator == Expr.Operator.ADD || operator == Expr.Operator.SUBTRACT) {
            next.accept(path, new Scalar(operator == Expr.Operator.ADD ? a.plus(b) : a.minus(b)));
        } else if (operator == Expr.Operator.MULTIPLY && (a.isConstant() || b.isConstant())) {
            next.accept(path, new Scalar(a.isConstant() ? b.times(a.constant()) : a.times(b.constant())));
        } else if (divides && b.isConstant() && b.constant().signum() > 0) {
            LinearForm quotient = domain.fresh();
            LinearForm rest = a.minus(quotient.times(b.constant()));
            next.accept(
                    path.ordering(ZERO, rest, b.plus(-1)),
                    new Scalar(operator == Expr.Operator.DIVIDE ? quotient : rest));
        } else if (operator == Expr.Operator.REMAINDER && path.proves(ZERO, b)) {
            domain.between(ZERO, b.plus(-1), path, next);
        } else if (path.proves(ZERO, a) && path.proves(ZERO, b)) {
            LinearForm result = domain.fresh();
            next.accept(divides ? path.ordering(ZERO, result, a) : path.ordering(ZERO, result), new Scalar(result));
        } else {
            domain.any(Type.INT, path, next);
        }
    }

    void call(Expr.Library call, List<SymbolicValue> operands, SymbolicPath path, Next next) {
        SymbolicValue first = operands.get(0);
        switch (call.builtin()) {
            case LEN -> next.accept(path, new Scalar(((Items) first).length()));
            case COUNT -> domain.between(ZERO, ((Items) first).length(), path, next);
            case LAST -> domain.element(first, path, next);
            case MIN, MAX -> domain.element(first, path, (p, best) -> extreme(call, (Items) first, best, p, next));
            case REVERSE, SORTED, BAG ->
                next.accept(path, new Items(((Items) first).length(), ((Items) first).element(), null));
            case DISTINCT, REMOVE -> sublist((Items) first, path, next);
            case INDICES -> {
                LinearForm length = ((Items) first).length();
                next.accept(path, new Items(length, (p, k) -> domain.between(ZERO, length.plus(-1), p, k), null));
            }
            case DIVISORS, FACTORS -> range(LinearForm.of(1), first.form(), path, next);
            case DIGITS ->
                domain.anyLength(
                        (p, k) -> domain.between(
                                ZERO,
                                first.form(),
                                p,
                                (q, digit) -> k.accept(q.ordering(digit.form(), LinearForm.of(9)), digit)),
                        path,
                        next);
            case ISQRT, POPCOUNT -> domain.between(ZERO, first.form(), path, next);
            case ABS -> {
                path.assume(p -> next.accept(p, first), ZERO, first.form());
                path.assume(p -> next.accept(p, new Scalar(ZERO.minus(first.form()))), first.form(), ZERO);
            }
            default -> domain.any(call.type(), path, next);
        }
    }

    /** The least of some written ints is one of them, and is above none. */
    private void extreme(Expr.Library call, Items list, SymbolicValue best, SymbolicPath path, Next next) {
        List<SymbolicValue> rivals = new ArrayList<>();
        if (best instanceof Scalar && call.arguments().get(0) instanceof Expr.Compose) {
            list.element().accept(path, (p, rival) -> rivals.add(rival));
        }
        SymbolicPath known = path;
        for (SymbolicValue rival : rivals) {
            known = call.builtin() == Builtin.MIN
                    ? known.ordering(best.form(), rival.form())
                    : known.ordering(rival.form(), best.form());
        }
        known.assume(p -> next.accept(p, best));
    }
}
