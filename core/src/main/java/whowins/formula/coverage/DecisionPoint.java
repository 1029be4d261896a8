package whowins.formula.coverage;

import whowins.base.Span;

/**
 * A place at which the rules branch. All calls of a function share its decisions.
 *
 * @param link which relation of a chain of comparisons, or one of the constants here
 */
record DecisionPoint(Span span, int link) {
    /** A condition that is no comparison, such as a bool var or {@code prime(n)}. */
    static final int CONDITION = -1;

    /** A {@code move} line, whose one outcome is that it makes a move. */
    static final int MOVE = -2;

    /** One way for a decision to go. */
    record Branch(DecisionPoint decision, boolean outcome) {}

    Branch branch(boolean outcome) {
        return new Branch(this, outcome);
    }
}
