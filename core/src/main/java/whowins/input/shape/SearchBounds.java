package whowins.input.shape;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SaturatingMath;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Uses;

/**
 * Narrows a given to what the rest of the input leaves of its bounds, so that a search neither lists nor draws numbers
 * that are in no case: edges for which the vertices have no room, and what {@code overall} or a {@code require} rules out.
 */
public final class SearchBounds {
    private interface Narrowing {
        ValueShape.Int apply(ValueShape.Int range, Case earlier);
    }

    private final GivenShapes stated;
    private final List<List<Narrowing>> byGiven = new ArrayList<>();
    private @Nullable RequiredBounds required;

    /** @param inInputs whether a case must leave room for the others that an input needs */
    public SearchBounds(GivenShapes stated, boolean inInputs) {
        this.stated = stated;
        for (int given = 0; given < stated.count(); given++) {
            byGiven.add(new ArrayList<>());
        }
        for (int given = 0; given < stated.count(); given++) {
            if (stated.input(given) instanceof InputType.Structure graph && graph.edges() != null) {
                addRoomForEdges(graph.kind(), graph.vertices(), graph.edges());
            }
        }
        stated.format().rules().cases().overall().forEach(line -> addOverall(line, inInputs));
        if (stated.counter() >= 0) {
            byGiven.get(stated.counter()).add((range, earlier) -> {
                long least = Math.max(1, range.low());
                return new ValueShape.Int(
                        least, stated.isCountPartOfCase() ? range.high() : Math.min(least, range.high()));
            });
        }
    }

    GivenShapes stated() {
        return stated;
    }

    boolean dependsOnEarlier(int given) {
        return !byGiven.get(given).isEmpty() || propagates(given);
    }

    boolean propagates(int given) {
        return hasRequires() && required().dependsOnEarlier(given);
    }

    ValueBounds required(int given) {
        return hasRequires() ? required().of(given) : ValueBounds.ANY;
    }

    ValueShape apply(int given, ValueShape shape, Case earlier) {
        ValueShape narrowed = shape instanceof ValueShape.Int range ? narrow(given, range, earlier) : shape;
        return hasRequires() ? required().of(given, earlier).narrow(narrowed) : narrowed;
    }

    private boolean hasRequires() {
        return !stated.format().rules().requires().isEmpty();
    }

    /** Worked out on first use, so that only a search pays for it. */
    private RequiredBounds required() {
        if (required == null) {
            required = new RequiredBounds(stated);
        }
        return required;
    }

    private ValueShape.Int narrow(int given, ValueShape.Int range, Case earlier) {
        ValueShape.Int narrowed = range;
        for (Narrowing narrowing : byGiven.get(given)) {
            try {
                narrowed = narrowing.apply(narrowed, earlier);
            } catch (Mistake senseless) {
                return narrowed; // The bound fails again where it is stated, if a case gets that far.
            }
        }
        return narrowed;
    }

    private void addRoomForEdges(StructureKind kind, Expr vertices, Expr edges) {
        if (given(edges) > last(vertices)) {
            byGiven.get(given(edges))
                    .add((range, earlier) -> atMost(range, Edges.most(kind, number(vertices, earlier))));
        } else if (given(vertices) > last(edges)) {
            byGiven.get(given(vertices)).add((range, earlier) -> {
                long count = number(edges, earlier);
                return count <= 0
                        ? range
                        : new ValueShape.Int(Math.max(range.low(), Edges.fewestVertices(kind, count)), range.high());
            });
        }
    }

    /** Each of the other cases that an input must have takes at least the given's lower bound. */
    private void addOverall(Rules.Overall line, boolean inInputs) {
        int given = given(line.summand());
        if (given >= stated.headerLength()
                && stated.input(given) instanceof InputType.Int bounds
                && !OverallSums.mayBeNegative(stated.format(), line.summand())) {
            boolean isShared = inInputs && last(bounds.low()) < stated.headerLength();
            byGiven.get(given).add((range, earlier) -> {
                long others = isShared
                        ? SaturatingMath.times(stated.leastCount(earlier) - 1, number(bounds.low(), earlier))
                        : 0;
                return atMost(range, Math.max(-1, number(line.limit(), earlier)) - others);
            });
        }
    }

    private static ValueShape.Int atMost(ValueShape.Int range, long most) {
        return new ValueShape.Int(range.low(), Math.min(range.high(), most));
    }

    /** The given that this expression is, or -1. */
    private int given(Expr expr) {
        return expr instanceof Expr.Read ? last(expr) : -1;
    }

    private int last(Expr expr) {
        return stated.lastGiven(Uses.of(expr).globals());
    }

    private long number(Expr expr, Case earlier) {
        return (Long) stated.format().evaluator().evaluate(expr, earlier);
    }
}
