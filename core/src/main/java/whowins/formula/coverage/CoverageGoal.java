package whowins.formula.coverage;

import org.jspecify.annotations.Nullable;
import whowins.base.Span;

/**
 * A coverage goal. It is either a branch of a decision, which solved cases must take unless it is proved infeasible; or
 * a boundary event, such as a remainder wrapping around, to which no larger case may come nearer than the solved ones
 * did. Compared by identity.
 */
public final class CoverageGoal {
    private static final int LONGEST_QUOTE = 80;

    private final Span span;

    /** Null for a boundary event. */
    final DecisionPoint.@Nullable Branch branch;

    /** The decision that a boundary event belongs to, if any. */
    final @Nullable DecisionPoint within;

    /** Whether {@link ProbeRecorder#flip} can mutate the outcome here. */
    final boolean canFlip;

    final Demand demand;

    /** When solved cases must meet a goal. */
    enum Demand {
        ALWAYS,
        /** Once any play has made headway towards it. */
        ONCE_BEGUN,
        /** They must come as near as any other case does. */
        AS_NEAR
    }

    private CoverageGoal(
            Span span,
            DecisionPoint.@Nullable Branch branch,
            @Nullable DecisionPoint within,
            boolean canFlip,
            Demand demand) {
        this.span = span;
        this.branch = branch;
        this.within = within;
        this.canFlip = canFlip;
        this.demand = demand;
    }

    static CoverageGoal countdown(Span span) {
        return new CoverageGoal(span, null, null, false, Demand.ONCE_BEGUN);
    }

    static CoverageGoal of(DecisionPoint.Branch branch) {
        return new CoverageGoal(
                branch.decision().span(), branch, null, branch.decision().link() != DecisionPoint.MOVE, Demand.ALWAYS);
    }

    /** A boundary event at which the rules do not branch. */
    static CoverageGoal event(Span span) {
        return new CoverageGoal(span, null, null, false, Demand.AS_NEAR);
    }

    /** A boundary event of a comparison, or of a function that compares. */
    static CoverageGoal choice(Span span, @Nullable DecisionPoint within) {
        return new CoverageGoal(span, null, within, true, Demand.AS_NEAR);
    }

    /** That a value is one element of a written list, which is a comparison of its own. */
    static CoverageGoal element(DecisionPoint membership) {
        return new CoverageGoal(membership.span(), null, membership, true, Demand.ALWAYS);
    }

    /** Its text in the rules, cut to one short line. */
    String quote() {
        String text = span.text().lines().findFirst().orElse("").strip();
        return "`" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "`";
    }

    /** Whether it is one way of a written condition, or a move. */
    public boolean isBranch() {
        return branch != null;
    }
}
