package whowins.prove.smt;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/** Makes terms by hash-consing. It folds what their ranges decide, and a few identities. For one thread. */
public final class TermTable {
    private static final long TICKS_PER_TERM = 600;
    private static final int MOST_TERMS = 1_000_000;
    private static final int WIDEST = 400;

    private final Meter meter;
    private final Map<List<Object>, SmtTerm> known = new HashMap<>();
    private int count;

    public TermTable(Meter meter) {
        this.meter = meter;
    }

    public Meter meter() {
        return meter;
    }

    public SmtTerm number(long value) {
        return number(BigInteger.valueOf(value));
    }

    public SmtTerm number(BigInteger value) {
        return constant(value, false);
    }

    public SmtTerm truth(boolean value) {
        return constant(value ? BigInteger.ONE : BigInteger.ZERO, true);
    }

    /** A new int, which every question takes to lie in a range that is not empty. */
    public SmtTerm variable(String name, TermRange range) {
        return new SmtTerm(this, count++, SmtOp.VARIABLE, List.of(), range, false, name);
    }

    public SmtTerm all(Collection<SmtTerm> conditions) {
        return conditions.stream().reduce(truth(true), SmtTerm::and);
    }

    public SmtTerm any(Collection<SmtTerm> conditions) {
        return conditions.stream().reduce(truth(false), SmtTerm::or);
    }

    public SmtTerm sum(Collection<SmtTerm> terms) {
        return terms.stream().reduce(number(0), SmtTerm::plus);
    }

    /** The variables must occur nowhere else in a question, and the body must hold no quantifier. */
    public SmtTerm forAll(List<SmtTerm> variables, SmtTerm body) {
        List<SmtTerm> operands = new ArrayList<>(List.of(body));
        operands.addAll(variables);
        return body.isConstant() || variables.isEmpty() ? body : intern(SmtOp.FOR_ALL, operands, TermRange.BIT, true);
    }

    SmtTerm not(SmtTerm operand) {
        return operand.isConstant()
                ? truth(operand.isFalse())
                : operand.op() == SmtOp.NOT
                        ? operand.operand(0)
                        : intern(SmtOp.NOT, List.of(operand), TermRange.BIT, true);
    }

    SmtTerm choose(SmtTerm condition, SmtTerm then, SmtTerm otherwise) {
        if (condition.isConstant() || then.equals(otherwise)) {
            return condition.isFalse() ? otherwise : then;
        } else if (otherwise.op() == SmtOp.IF && otherwise.operand(0).equals(condition.not())) {
            return choose(condition, then, otherwise.operand(1));
        } else if (then.isBool() && then.isConstant()) {
            return then.isTrue() ? condition.or(otherwise) : condition.not().and(otherwise);
        } else if (then.isBool() && otherwise.isConstant()) {
            return otherwise.isTrue() ? condition.implies(then) : condition.and(then);
        }
        return intern(
                SmtOp.IF, List.of(condition, then, otherwise), then.range().union(otherwise.range()), then.isBool());
    }

    SmtTerm binary(SmtOp op, SmtTerm a, SmtTerm b) {
        boolean isBool = op == SmtOp.EQUAL || op == SmtOp.AT_MOST || op == SmtOp.AND || op == SmtOp.OR;
        TermRange range = a.range().apply(op, b.range());
        if (range.count() == 1) {
            return constant(range.low(), isBool);
        }
        SmtTerm simpler = simplified(op, a, b);
        return simpler != null ? simpler : intern(op, List.of(a, b), range, isBool);
    }

    SmtTerm rebuilt(SmtOp op, List<SmtTerm> operands) {
        return switch (op) {
            case NOT -> not(operands.get(0));
            case IF -> choose(operands.get(0), operands.get(1), operands.get(2));
            case FOR_ALL -> forAll(operands.subList(1, operands.size()), operands.get(0));
            default -> binary(op, operands.get(0), operands.get(1));
        };
    }

    private @Nullable SmtTerm simplified(SmtOp op, SmtTerm a, SmtTerm b) {
        boolean isSame = a.equals(b);
        boolean isOrdered = a.range().high().compareTo(b.range().low()) <= 0;
        boolean isReversed = b.range().high().compareTo(a.range().low()) <= 0;
        return switch (op) {
            case ADD -> a.is(0) ? b : b.is(0) ? a : isLess(a, b) ? a.operand(0) : isLess(b, a) ? b.operand(0) : null;
            case BIT_OR, BIT_XOR -> a.is(0) ? b : b.is(0) ? a : null;
            case SUBTRACT -> difference(a, b);
            case MULTIPLY -> a.is(1) ? b : b.is(1) ? a : null;
            case DIVIDE ->
                b.is(1)
                        ? a
                        : isLess(a, b) && !b.range().holds(BigInteger.ZERO)
                                ? a.operand(0).apply(op, b).plus(-1)
                                : null;
            case REMAINDER ->
                a.range().isNatural() && a.below(b).isTrue()
                        ? a
                        : isLess(a, b) ? a.operand(0).apply(op, b) : null;
            case MIN -> isSame || isOrdered ? a : isReversed ? b : null;
            case MAX -> isSame || isReversed ? a : isOrdered ? b : null;
            case AND, OR -> isSame || b.isConstant() ? a : a.isConstant() ? b : null;
            case EQUAL -> isSame ? truth(true) : a.isConstant() && !b.isConstant() ? b.equalTo(a) : equality(a, b);
            case AT_MOST -> isSame ? truth(true) : a.op() == SmtOp.BIT_XOR && b.is(0) ? xorIsAtMostZero(a) : null;
            default -> null;
        };
    }

    /** Null unless something cancels. That bounds the length of a range such as {@code n - 1..n + k}. */
    private @Nullable SmtTerm difference(SmtTerm a, SmtTerm b) {
        SmtTerm left = isSum(a) ? a.operand(0) : a;
        SmtTerm right = isSum(b) ? b.operand(0) : b;
        if (a.equals(b) || b.is(0)) {
            return a.equals(b) ? number(0) : a;
        } else if (left.equals(b)) {
            return rest(a);
        } else if (right.equals(a)) {
            return b.op() == SmtOp.SUBTRACT ? b.operand(1) : b.operand(1).negated();
        }
        return left.equals(right) && !left.is(0) ? rest(a).minus(rest(b)) : null;
    }

    private static boolean isSum(SmtTerm term) {
        return term.op() == SmtOp.ADD || term.op() == SmtOp.SUBTRACT;
    }

    /** What a sum or a difference adds to its first operand. */
    private static SmtTerm rest(SmtTerm sum) {
        return sum.op() == SmtOp.ADD ? sum.operand(1) : sum.operand(1).negated();
    }

    /** Whether a term is something less another. */
    private static boolean isLess(SmtTerm term, SmtTerm subtrahend) {
        return term.op() == SmtOp.SUBTRACT && term.operand(1).equals(subtrahend);
    }

    /** Without the xor, so that no bit-vectors may be needed. */
    private static SmtTerm xorIsAtMostZero(SmtTerm xor) {
        return xor.equalTo(0)
                .or(xor.operand(0).atLeast(0).differsFrom(xor.operand(1).atLeast(0)));
    }

    private static @Nullable SmtTerm equality(SmtTerm a, SmtTerm b) {
        if (!b.isConstant()) {
            return null;
        } else if (a.isBool()) {
            return b.isTrue() ? a : a.not();
        } else if (a.op() == SmtOp.BIT_XOR && b.is(0)) {
            return a.operand(0).equalTo(a.operand(1));
        }
        return a.op() == SmtOp.IF && a.operand(1).isConstant() && a.operand(2).isConstant()
                ? a.operand(0).choose(a.operand(1).equalTo(b), a.operand(2).equalTo(b))
                : null;
    }

    private SmtTerm constant(BigInteger value, boolean isBool) {
        return intern(List.of(value, isBool), SmtOp.CONSTANT, List.of(), TermRange.of(value), isBool);
    }

    private SmtTerm intern(SmtOp op, List<SmtTerm> operands, TermRange range, boolean isBool) {
        return intern(List.of(op, operands), op, operands, range, isBool);
    }

    private SmtTerm intern(List<Object> key, SmtOp op, List<SmtTerm> operands, TermRange range, boolean isBool) {
        meter.spend(TICKS_PER_TERM);
        if (count > MOST_TERMS || range.width() > WIDEST) {
            throw new NotEncodable(count > MOST_TERMS ? "so many operations" : "numbers of over " + WIDEST + " bits");
        }
        return known.computeIfAbsent(key, absent -> new SmtTerm(this, count++, op, operands, range, isBool, ""));
    }
}
