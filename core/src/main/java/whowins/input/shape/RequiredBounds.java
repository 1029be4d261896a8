package whowins.input.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * The bounds of each given that the {@code require}s imply. Every valid case lies within them, and others may too, so a search
 * must still test each {@code require}. A case on which one would fail with an error is not valid, and may lie outside.
 */
final class RequiredBounds {
    /** Enough for a bound that halves each round. One that falls by 1, as under {@code a < b < a}, is left wide. */
    private static final int SPARE_ROUNDS = Long.SIZE;

    private final GivenShapes stated;
    private final Rules rules;
    private final List<Expr> conditions = new ArrayList<>();

    /** By given, the conditions that read both an earlier given, and this or a later one. */
    private final List<List<Expr>> links = new ArrayList<>();

    /** Null if no case is valid. */
    private final @Nullable VariableBounds always;

    private final List<ValueBounds> byGiven = new ArrayList<>();

    RequiredBounds(GivenShapes stated) {
        this.stated = stated;
        rules = stated.format().rules();
        rules.requires().forEach(this::addConjuncts);
        always = fixedPoint();
        for (int given = 0; given < stated.count(); given++) {
            links.add(new ArrayList<>());
            byGiven.add(always == null ? ValueBounds.NONE : boundsIn(always, given));
        }
        conditions.forEach(this::addLinks);
    }

    /** The bounds of a given in every valid case. */
    ValueBounds of(int given) {
        return byGiven.get(given);
    }

    boolean dependsOnEarlier(int given) {
        return !links.get(given).isEmpty();
    }

    /** Its bounds in the valid cases that start as this one does. One round of propagation, over the linking conditions. */
    ValueBounds of(int given, Case earlier) {
        if (always == null || !dependsOnEarlier(given)) {
            return of(given);
        }
        Map<Variable, ValueBounds> start = new HashMap<>(always.known());
        for (int i = 0; i < given; i++) {
            Variable variable = stated.variable(i);
            ValueBounds bounds = always.get(variable).meet(outline(earlier.get(variable), variable.type()));
            if (bounds.isEmpty()) {
                return ValueBounds.NONE;
            }
            start.put(variable, bounds);
        }
        BoundsPropagator propagator = new BoundsPropagator(new VariableBounds(start));
        boolean isPossible = assumeAll(links.get(given), propagator);
        for (int later = stated.count() - 1; later > given && isPossible; later--) {
            isPossible = !stated.isDependent(later)
                    || DeclaredBounds.impose(rules.givens().get(later), propagator);
        }
        return isPossible ? of(given).meet(boundsIn(propagator.variables(), given)) : ValueBounds.NONE;
    }

    /** Of a list only the length is taken, so that a long one costs no more. */
    private static ValueBounds outline(Object value, Type type) {
        return type instanceof Type.Sequence
                ? ValueBounds.list(Intervals.point(Values.length(value)), ValueBounds.ANY)
                : ValueBounds.around(value, type);
    }

    private void addConjuncts(Expr condition) {
        if (condition instanceof Expr.Logic both && both.and()) {
            addConjuncts(both.left());
            addConjuncts(both.right());
        } else {
            conditions.add(condition);
        }
    }

    private void addLinks(Expr condition) {
        if (condition instanceof Expr.Compare chain && chain.relations().equals(List.of(Expr.Relation.NOT_EQUAL))) {
            return; // It would leave out one number at most, which does not pay for a round.
        }
        Set<Variable> read = Uses.of(condition).globals();
        IntStream.rangeClosed(0, stated.lastGiven(read))
                .dropWhile(given -> !read.contains(stated.variable(given)))
                .skip(1)
                .forEach(given -> links.get(given).add(condition));
    }

    private @Nullable VariableBounds fixedPoint() {
        List<Rules.Definition> vars = Uses.of(conditions).reads(Variable.Kind.VAR) ? rules.vars() : List.of();
        BoundsPropagator propagator = new BoundsPropagator(constants(vars));
        int rounds = SPARE_ROUNDS + stated.count() + vars.size();
        for (int round = 0; round < rounds; round++) {
            VariableBounds before = propagator.variables();
            if (!rules.givens().stream().allMatch(given -> DeclaredBounds.impose(given, propagator))
                    || !vars.stream()
                            .allMatch(each -> propagator.equate(each.variable().read(), each.value()))
                    || !assumeAll(conditions, propagator)) {
                return null;
            } else if (propagator.variables().equals(before)) {
                break;
            }
        }
        return propagator.variables();
    }

    /** The constants that are read, with the values that they have in this run. */
    private VariableBounds constants(List<Rules.Definition> vars) {
        List<Expr> readers = new ArrayList<>(conditions);
        rules.givens().forEach(given -> readers.addAll(Traversal.expressions(given.input())));
        vars.forEach(each -> readers.add(each.value()));
        Map<Variable, ValueBounds> known = new HashMap<>();
        for (Variable variable : Uses.of(readers).globals()) {
            if (variable.kind() == Variable.Kind.CONST) {
                known.put(
                        variable, ValueBounds.around(stated.format().constants().get(variable), variable.type()));
            }
        }
        return new VariableBounds(known);
    }

    private static boolean assumeAll(List<Expr> conditions, BoundsPropagator propagator) {
        for (Expr condition : conditions) {
            if (!propagator.assume(condition, true)) {
                return false;
            }
        }
        return true;
    }

    /** The samplers know a list of edges by the equal bounds of its two ends, so {@code u < v} must leave those equal. */
    private ValueBounds boundsIn(VariableBounds variables, int given) {
        ValueBounds bounds = variables.get(stated.variable(given));
        ValueBounds edge = bounds.element();
        if (edge.fields().size() < 2) {
            return bounds;
        }
        ValueBounds declared = DeclaredBounds.of(stated.input(given), variables).element();
        Type pair = stated.variable(given).type().at(0);
        if (pair.at(0) != Type.INT
                || pair.at(1) != Type.INT
                || !declared.field(0).equals(declared.field(1))) {
            return bounds;
        }
        ValueBounds vertex = edge.field(0).join(edge.field(1));
        return ValueBounds.list(
                bounds.range(), ValueBounds.tuple(edge.fields().size(), i -> i < 2 ? vertex : edge.field(i)));
    }
}
