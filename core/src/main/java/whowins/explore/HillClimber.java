package whowins.explore;

import java.util.function.ToDoubleFunction;
import whowins.base.Allowance;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;

/**
 * Stochastic hill climbing over valid cases. Each step tries one neighbour, and moves there unless it scores lower, so
 * that it drifts across plateaus. The caller decides how long to go on, and restarts with a new climber.
 */
final class HillClimber {
    private final CaseSolver solver;
    private final CaseGenerator generator;
    private final SampleScale scale;
    private final Allowance allowance;
    private final ToDoubleFunction<Case> score;
    private Case current;
    private double height;
    private int idleSteps;

    /**
     * @param scale how far a case may grow on the way
     * @param score higher is better. It runs within the allowance; a case on which it does not finish is never taken,
     *     and a mistake in the rules is thrown
     */
    HillClimber(
            CaseSolver solver,
            CaseGenerator generator,
            Case start,
            SampleScale scale,
            Allowance allowance,
            ToDoubleFunction<Case> score) {
        this.solver = solver;
        this.generator = generator;
        this.scale = scale;
        this.allowance = allowance;
        this.score = score;
        current = start;
        height = scoreOf(start);
    }

    /** Tries one neighbour; true if it scores higher than any case before. */
    boolean step() {
        Case next = generator.neighbour(current, scale);
        double reached = next == null ? Double.NEGATIVE_INFINITY : scoreOf(next);
        boolean rose = reached > height;
        if (next != null && reached >= height && reached > Double.NEGATIVE_INFINITY) {
            current = next;
            height = reached;
        }
        idleSteps = rose ? 0 : idleSteps + 1;
        return rose;
    }

    /** A case with the highest score so far. */
    Case best() {
        return current;
    }

    /** Its score; negative infinity while no case has been scored. */
    double bestScore() {
        return height;
    }

    /** The steps since the score last rose. */
    int idleSteps() {
        return idleSteps;
    }

    private double scoreOf(Case theCase) {
        Double scored = solver.<Double>attempt(allowance, () -> score.applyAsDouble(theCase))
                .orThrow();
        return scored == null ? Double.NEGATIVE_INFINITY : scored;
    }
}
