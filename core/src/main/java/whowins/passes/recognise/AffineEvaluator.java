package whowins.passes.recognise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * An abstract interpreter that evaluates an expression at every point of a region at once. A scalar is an {@link
 * AffineForm}, and any other value is a {@link List}.
 */
final class AffineEvaluator implements Expr.Visitor<Object> {
    private static final int LONGEST_LIST = 100_000;

    private final HeapCandidate candidate;
    private final AffineRegion region;
    private final AffineArithmetic arithmetic;
    private final Map<Variable, Object> names = new HashMap<>();
    private final IdentityHashMap<Expr, Object> fixedValues = new IdentityHashMap<>();
    private final Set<UserFunction> running = new HashSet<>();

    AffineEvaluator(HeapCandidate candidate, AffineRegion region) {
        this.candidate = candidate;
        this.region = region;
        arithmetic = new AffineArithmetic(region);
    }

    void set(Variable variable, Object value) {
        names.put(variable, value);
    }

    Object get(Variable variable) {
        Object value = names.get(variable);
        if (value == null) {
            value = symbolic(candidate.theCase().get(variable));
            names.put(variable, value);
        }
        return value;
    }

    void bind(Pattern pattern, Object value) {
        pattern.bind(value, (tuple, i) -> ((List<?>) tuple).get(i), this::set);
    }

    AffineForm number(Expr expr) {
        NotRecognised.unless(expr.type().isScalar());
        return (AffineForm) value(expr);
    }

    boolean holds(Expr condition) {
        return region.constant(number(condition)) != 0;
    }

    List<?> list(Expr expr) {
        return (List<?>) value(expr);
    }

    Object value(Expr expr) {
        region.step();
        return expr.accept(this);
    }

    @Override
    public Object visit(Expr.Literal literal) {
        return symbolic(literal.value());
    }

    @Override
    public Object visit(Expr.Read read) {
        return get(read.variable());
    }

    @Override
    public Object visit(Expr.Mover mover) {
        return fixed(mover);
    }

    @Override
    public Object visit(Expr.Compose compose) {
        return compose.type() instanceof Type.BagOf ? fixed(compose) : values(compose.elements());
    }

    @Override
    public Object visit(Expr.Format format) {
        return fixed(format);
    }

    @Override
    public Object visit(Expr.Range range) {
        return range(number(range.low()), number(range.high()));
    }

    @Override
    public Object visit(Expr.Index index) {
        List<?> target = list(index.target());
        long at = region.constant(number(index.index()));
        NotRecognised.unless(at >= 0 && at < target.size());
        return target.get((int) at);
    }

    @Override
    public Object visit(Expr.Slice slice) {
        return fixed(slice);
    }

    @Override
    public Object visit(Expr.Arithmetic sum) {
        return arithmetic.apply(sum.operator(), number(sum.left()), number(sum.right()));
    }

    @Override
    public Object visit(Expr.Not not) {
        return truth(!holds(not.operand()));
    }

    @Override
    public Object visit(Expr.Logic logic) {
        return truth(holds(logic.left()) == logic.and() ? holds(logic.right()) : !logic.and());
    }

    @Override
    public Object visit(Expr.Conditional choice) {
        return value(holds(choice.condition()) ? choice.then() : choice.otherwise());
    }

    @Override
    public Object visit(Expr.Let let) {
        bind(let.pattern(), value(let.value()));
        return value(let.body());
    }

    @Override
    public Object visit(Expr.Comprehension comprehension) {
        List<Object> elements = new ArrayList<>();
        eachBinding(comprehension.clauses(), false, () -> elements.add(value(comprehension.element())));
        return elements;
    }

    @Override
    public Object visit(Expr.Chance draw) {
        throw new NotRecognised();
    }

    @Override
    public Object visit(Expr.Ask ask) {
        return fixed(ask);
    }

    @Override
    public Object visit(Expr.Probe probe) {
        return fixed(probe);
    }

    @Override
    public Object visit(Expr.Intrinsic call) {
        return switch (call.primitive()) {
            case ASSUME -> {
                NotRecognised.unless(holds(call.arguments().get(0)));
                yield AffineForm.ONE;
            }
            case CHECK -> values(call.arguments()).get(1);
            default -> fixed(call);
        };
    }

    private List<Object> values(List<Expr> expressions) {
        List<Object> values = new ArrayList<>(expressions.size());
        for (Expr expr : expressions) {
            values.add(value(expr));
        }
        return values;
    }

    private List<Object> range(AffineForm low, AffineForm high) {
        long last = region.isAtMost(low, high) ? region.constant(high.minus(low)) : -1;
        NotRecognised.unless(last < LONGEST_LIST);
        List<Object> elements = new ArrayList<>();
        for (long i = 0; i <= last; i++) {
            region.step();
            elements.add(low.plus(i));
        }
        return elements;
    }

    /**
     * Runs the body for each binding of the clauses.
     *
     * @param isHead whether they are a move's head, where a loop over a range becomes one unknown of the region
     */
    void eachBinding(List<Clause> clauses, boolean isHead, Runnable body) {
        if (clauses.isEmpty()) {
            body.run();
            return;
        }
        List<Clause> inner = clauses.subList(1, clauses.size());
        clauses.get(0)
                .match(
                        loop -> {
                            Consumer<Object> round = element -> {
                                bind(loop.pattern(), element);
                                eachBinding(inner, isHead, body);
                            };
                            if (isHead && loop.source() instanceof Expr.Range range) {
                                region.cover(number(range.low()), number(range.high()), round);
                                return;
                            }
                            for (Object element : list(loop.source())) {
                                if (isHead) {
                                    region.step();
                                }
                                round.accept(element);
                            }
                        },
                        test -> {
                            if (holds(test.condition())) {
                                eachBinding(inner, isHead, body);
                            }
                        });
    }

    /** Every link of a chain is evaluated, so an error in a later one is never missed. */
    @Override
    public Object visit(Expr.Compare chain) {
        boolean holds = true;
        for (int i = 0; i < chain.relations().size(); i++) {
            Relation relation = chain.relations().get(i);
            AffineForm left = number(chain.operands().get(i));
            Expr right = chain.operands().get(i + 1);
            holds &= relation.isMembership()
                    ? isIn(left, right) == (relation == Relation.IN)
                    : arithmetic.holds(relation, left, number(right));
        }
        return truth(holds);
    }

    private boolean isIn(AffineForm number, Expr sequence) {
        if (sequence instanceof Expr.Range range) {
            AffineForm high = number(range.high());
            return region.isAtMost(number(range.low()), number) && region.isAtMost(number, high);
        }
        for (Object element : list(sequence)) {
            if (region.isEqual(number, (AffineForm) element)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Object visit(Expr.Call call) {
        UserFunction function = call.function();
        List<Object> arguments = values(call.arguments());
        // Recursion is refused, so one slot for each variable is enough.
        NotRecognised.unless(running.add(function));
        for (int i = 0; i < arguments.size(); i++) {
            set(function.parameters().get(i), arguments.get(i));
        }
        Object result = value(function.body());
        running.remove(function);
        return result;
    }

    @Override
    public Object visit(Expr.Library call) {
        Expr first = call.arguments().get(0);
        return switch (call.builtin()) {
            case MIN, MAX -> call.type().isScalar() ? extreme(list(first), call.builtin()) : fixed(call);
            case ABS -> {
                AffineForm number = number(first);
                yield region.isAtMost(AffineForm.ZERO, number) ? number : number.times(-1);
            }
            case LEN -> AffineForm.of(list(first).size());
            case INDICES -> range(AffineForm.ZERO, AffineForm.of(list(first).size() - 1L));
            case SUM -> {
                AffineForm sum = AffineForm.ZERO;
                for (Object element : list(first)) {
                    sum = arithmetic.apply(Operator.ADD, sum, (AffineForm) element);
                }
                yield sum;
            }
            case ANY -> truth(list(first).stream().anyMatch(each -> region.constant((AffineForm) each) != 0));
            case ALL -> truth(list(first).stream().allMatch(each -> region.constant((AffineForm) each) != 0));
            case CONCAT -> call.type() instanceof Type.BagOf ? fixed(call) : joined(call.arguments());
            default -> fixed(call);
        };
    }

    private AffineForm extreme(List<?> numbers, Builtin which) {
        NotRecognised.unless(!numbers.isEmpty());
        AffineForm best = (AffineForm) numbers.get(0);
        for (Object each : numbers) {
            best = region.isAtMost((AffineForm) each, best) == (which == Builtin.MIN) ? (AffineForm) each : best;
        }
        return best;
    }

    private List<Object> joined(List<Expr> lists) {
        List<Object> all = new ArrayList<>(list(lists.get(0)));
        all.addAll(list(lists.get(1)));
        NotRecognised.unless(all.size() <= LONGEST_LIST);
        return all;
    }

    /** Evaluates an expression with compiled code, provided that it is the same in every position and move. */
    private Object fixed(Expr expr) {
        Object value = fixedValues.get(expr);
        if (value == null) {
            NotRecognised.unless(
                    !Uses.of(expr).globals().contains(candidate.heap()) && !Traversal.any(expr, this::readsLocal));
            value = symbolic(candidate.compiled().apply(expr));
            fixedValues.put(expr, value);
        }
        return value;
    }

    private boolean readsLocal(Expr expr) {
        return expr instanceof Expr.Read read
                && read.variable().kind() == Variable.Kind.LOCAL
                && names.containsKey(read.variable());
    }

    private Object symbolic(Object value) {
        if (value instanceof Long scalar) {
            return AffineForm.of(scalar);
        }
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < Values.length(value); i++) {
            region.step();
            elements.add(symbolic(Values.element(value, i)));
        }
        return elements;
    }

    private static AffineForm truth(boolean holds) {
        return holds ? AffineForm.ONE : AffineForm.ZERO;
    }
}
