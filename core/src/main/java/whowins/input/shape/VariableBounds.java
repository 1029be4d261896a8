package whowins.input.shape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whowins.input.shape.ValueShape.Int;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** Bounds for some variables, and the abstract interpretation of an expression over them. A missing one may be anything. */
record VariableBounds(Map<Variable, ValueBounds> known) {
    private static final ValueBounds EITHER_TRUTH = ValueBounds.scalar(new Int(0, 1));

    ValueBounds get(Variable variable) {
        return known.getOrDefault(variable, ValueBounds.ANY);
    }

    VariableBounds with(Variable variable, ValueBounds bounds) {
        Map<Variable, ValueBounds> changed = new HashMap<>(known);
        changed.put(variable, bounds);
        return new VariableBounds(changed);
    }

    VariableBounds with(Pattern pattern, ValueBounds bounds) {
        Map<Variable, ValueBounds> changed = new HashMap<>(known);
        pattern.bind(bounds, ValueBounds::field, changed::put);
        return new VariableBounds(changed);
    }

    VariableBounds without(Pattern pattern) {
        Map<Variable, ValueBounds> changed = new HashMap<>(known);
        pattern.variables().forEach(changed::remove);
        return new VariableBounds(changed);
    }

    /** The bounds of the value that a pattern has taken apart. */
    ValueBounds assemble(Pattern pattern) {
        return pattern instanceof Pattern.Tuple tuple
                ? ValueBounds.tuple(
                        tuple.elements().size(), i -> assemble(tuple.elements().get(i)))
                : get(((Pattern.Name) pattern).variable());
    }

    VariableBounds join(VariableBounds other) {
        Map<Variable, ValueBounds> joined = new HashMap<>(known);
        joined.replaceAll((variable, bounds) -> bounds.join(other.get(variable)));
        return new VariableBounds(joined);
    }

    Int range(Expr expr) {
        return of(expr).range();
    }

    /** Holds the value of an expression wherever it has one. Never empty: one that must fail may be anything. */
    ValueBounds of(Expr expr) {
        ValueBounds bounds = evaluate(expr);
        ValueBounds possible = bounds.isEmpty() ? ValueBounds.ANY : bounds;
        return expr.type() == Type.BOOL ? possible.meet(EITHER_TRUTH) : possible;
    }

    private ValueBounds evaluate(Expr expr) {
        if (expr instanceof Expr.Read read) {
            return get(read.variable());
        } else if (expr instanceof Expr.Literal literal) {
            return ValueBounds.around(literal.value(), literal.type());
        } else if (expr instanceof Expr.Arithmetic node && node.type() == Type.INT) {
            return ValueBounds.scalar(Intervals.apply(node.operator(), range(node.left()), range(node.right())));
        } else if (expr instanceof Expr.Library call && call.type() == Type.INT) {
            return ValueBounds.scalar(result(call));
        } else if (expr instanceof Expr.Compose node) {
            return composed(node);
        } else if (expr instanceof Expr.Range node) {
            Int elements = new Int(range(node.low()).low(), range(node.high()).high());
            return ValueBounds.list(Intervals.ALL, ValueBounds.scalar(elements));
        } else if (expr instanceof Expr.Index node) {
            int field = fieldIndex(node);
            return field < 0 ? of(node.target()).element() : of(node.target()).field(field);
        } else if (expr instanceof Expr.Conditional node) {
            return of(node.then()).join(of(node.otherwise()));
        } else if (expr instanceof Expr.Let node) {
            return with(node.pattern(), of(node.value())).of(node.body());
        } else if (expr instanceof Expr.Comprehension node) {
            return collected(node);
        }
        return ValueBounds.ANY;
    }

    /** The field of a tuple that this reads, or -1 if it reads a list. */
    static int fieldIndex(Expr.Index node) {
        return node.target().type() instanceof Type.TupleOf && node.index() instanceof Expr.Literal index
                ? ((Long) index.value()).intValue()
                : -1;
    }

    private Int result(Expr.Library call) {
        Expr argument = call.arguments().get(0);
        return switch (call.builtin()) {
            case LEN -> of(argument).length();
            case ABS -> Intervals.abs(range(argument));
            case SUM -> {
                ValueBounds list = of(argument);
                yield Intervals.times(list.length(), list.element().range());
            }
            case MIN, MAX ->
                argument instanceof Expr.Compose several
                        ? extreme(several.elements(), call.builtin() == Builtin.MAX)
                        : of(argument).element().range();
            default -> Intervals.ALL;
        };
    }

    private Int extreme(List<Expr> values, boolean isMax) {
        Int best = Intervals.point(isMax ? Long.MIN_VALUE : Long.MAX_VALUE);
        for (Expr value : values) {
            Int next = range(value);
            best = isMax
                    ? new Int(Math.max(best.low(), next.low()), Math.max(best.high(), next.high()))
                    : new Int(Math.min(best.low(), next.low()), Math.min(best.high(), next.high()));
        }
        return best;
    }

    private ValueBounds composed(Expr.Compose node) {
        List<Expr> elements = node.elements();
        return node.type() instanceof Type.TupleOf
                ? ValueBounds.tuple(elements.size(), i -> of(elements.get(i)))
                : ValueBounds.list(
                        Intervals.point(elements.size()),
                        elements.stream().map(this::of).reduce(ValueBounds.NONE, ValueBounds::join));
    }

    private ValueBounds collected(Expr.Comprehension node) {
        VariableBounds inner = this;
        Int length = Intervals.ALL;
        for (Clause clause : node.clauses()) {
            if (clause instanceof Clause.For loop) {
                ValueBounds source = inner.of(loop.source());
                length = node.clauses().size() == 1 ? source.length() : length;
                inner = inner.with(loop.pattern(), source.element());
            }
        }
        return ValueBounds.list(length, inner.of(node.element()));
    }
}
