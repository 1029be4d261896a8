package whowins.input.shape;

import whowins.input.shape.ValueShape.Int;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.StructureKind;

/** Reads an input type as a constraint in both directions: in {@code list(n)}, a limit on the length is one on {@code n}. */
final class DeclaredBounds implements InputType.Visitor<ValueBounds> {
    private final BoundsPropagator propagator;
    private final ValueBounds known;

    /** Whether every case has such a value. An element of a list that may be empty says nothing of what its bounds read. */
    private final boolean exists;

    private DeclaredBounds(BoundsPropagator propagator, ValueBounds known, boolean exists) {
        this.propagator = propagator;
        this.known = known;
        this.exists = exists;
    }

    /** Holds every value of an input type. */
    static ValueBounds of(InputType input, VariableBounds variables) {
        return input.accept(new DeclaredBounds(new BoundsPropagator(variables), ValueBounds.ANY, false));
    }

    /** Narrows a given and those that its bounds read; false if they have no values left. */
    static boolean impose(Rules.Given given, BoundsPropagator propagator) {
        ValueBounds known = propagator.variables().get(given.variable());
        return propagator.restrict(
                given.variable().read(), given.input().accept(new DeclaredBounds(propagator, known, true)));
    }

    @Override
    public ValueBounds visit(InputType.Int node) {
        return ValueBounds.scalar(between(node.low(), node.high(), known.range()));
    }

    @Override
    public ValueBounds visit(InputType.Tuple node) {
        return ValueBounds.tuple(
                node.elements().size(),
                i -> node.elements().get(i).accept(new DeclaredBounds(propagator, known.field(i), exists)));
    }

    @Override
    public ValueBounds visit(InputType.Sequence node) {
        DeclaredBounds element = new DeclaredBounds(
                propagator, known.element(), exists && known.length().low() > 0);
        return ValueBounds.list(length(node.length()), node.element().accept(element));
    }

    @Override
    public ValueBounds visit(InputType.Text node) {
        return ValueBounds.list(length(node.length()), ValueBounds.ANY);
    }

    @Override
    public ValueBounds visit(InputType.Structure node) {
        Expr count = node.edges() == null ? node.vertices() : node.edges();
        Int surplus = Intervals.point(node.edges() == null && node.kind() != StructureKind.PERMUTATION ? 1 : 0);
        Int counts = between(count, count, Intervals.plus(known.length(), surplus));
        return ValueBounds.list(Intervals.minus(counts, surplus), ValueBounds.ANY);
    }

    @Override
    public ValueBounds visit(InputType.Choice node) {
        return ValueBounds.ANY;
    }

    private Int length(InputType.Length length) {
        return between(length.low(), length.high(), known.length());
    }

    private Int between(Expr low, Expr high, Int number) {
        if (exists
                && !(propagator.restrict(low, Intervals.atMost(number.high()))
                        && propagator.restrict(high, Intervals.atLeast(number.low())))) {
            return Intervals.EMPTY;
        }
        return new Int(
                propagator.variables().range(low).low(),
                propagator.variables().range(high).high());
    }
}
