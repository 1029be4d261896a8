package whowins.formula.trust;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import whowins.explore.CaseGenerator;
import whowins.formula.FormulaContext;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;

/**
 * Moves a case to where a branch of the rules flips, by Korel's alternating variable method: it descends the branch
 * distance along one value at a time, in halving steps. Random changes between the descents reach other lengths and
 * shapes.
 */
final class BranchFlipSearch {
    private static final int CHANGES_PER_ROUND = 24;
    private static final int NEIGHBOURS = 4;
    private static final int MOST_DRIFT = 4;

    private final FormulaContext context;
    private final CaseGenerator generator;
    private final Random random;
    private final ToDoubleFunction<Case> distance;
    private Case current;
    private double nearest;
    private @Nullable Case hit;
    private @Nullable CaseCoordinate lastMoved;
    private int evaluations;

    /** @param distance 0 where a valid case takes the branch */
    BranchFlipSearch(
            FormulaContext context,
            CaseGenerator generator,
            Random random,
            ToDoubleFunction<Case> distance,
            Case start) {
        this.context = context;
        this.generator = generator;
        this.random = random;
        this.distance = distance;
        current = start;
        nearest = distance.applyAsDouble(start);
        hit = nearest == 0 ? start : null;
    }

    /** The nearest case that about so many evaluations find, and then those on both sides of it. */
    List<Case> run(int most) {
        while (hit == null && evaluations < most) {
            for (CaseCoordinate along : CaseCoordinate.some(context, current, random)) {
                if (hit == null && evaluations < most) {
                    descend(along);
                }
            }
            for (int i = 0; i < CHANGES_PER_ROUND && hit == null; i++) {
                offer(generator.neighbour(current, SampleScale.FULL), true);
            }
        }
        Case best = hit == null ? current : hit;
        List<Case> cases = new ArrayList<>(List.of(best));
        CaseCoordinate along = lastMoved == null ? CaseCoordinate.random(context, random) : lastMoved;
        for (int step = -NEIGHBOURS; step <= NEIGHBOURS; step++) {
            Case beside = step == 0 ? null : context.valid(along.moved(best, step));
            if (beside != null) {
                cases.add(beside);
            }
        }
        return cases;
    }

    private void descend(CaseCoordinate along) {
        // A comparison that is linear in this value is met in one step.
        if (nearest < Long.MAX_VALUE && step(along, Math.max(1, (long) nearest)) && hit != null) {
            return;
        }
        long reach = Math.max(context.space.size(current), (long) Math.min(nearest, 0x1p61));
        for (long step = Long.highestOneBit(reach); step > 0; step /= 2) {
            step(along, step);
        }
    }

    private boolean step(CaseCoordinate along, long step) {
        boolean isTaken = offer(context.valid(along.moved(current, step)), false)
                || offer(context.valid(along.moved(current, -step)), false);
        lastMoved = isTaken ? along : lastMoved;
        return isTaken;
    }

    /** A change that brings nothing must not make the case much harder to solve. */
    private boolean staysSmall(Case next) {
        return context.space.size(next) - context.space.size(current) <= MOST_DRIFT;
    }

    /** A hit is noted and not moved to, so that shorter steps find the edge of the region in which the branch is taken. */
    private boolean offer(@Nullable Case next, boolean takesTies) {
        evaluations += next != null || takesTies ? 1 : 0;
        double reached = next == null ? Double.POSITIVE_INFINITY : distance.applyAsDouble(next);
        if (next == null || reached > nearest || (reached == nearest && !(takesTies && staysSmall(next)))) {
            return false;
        } else if (reached == 0) {
            hit = next;
        } else {
            current = next;
            nearest = reached;
        }
        return true;
    }
}
