package whowins.solve.chance;

import java.util.Arrays;
import java.util.function.IntPredicate;
import whowins.base.Meter;
import whowins.solve.components.Component;

/** Bounds how long play stays in a component, and so the points that can be lost in it. */
final class ExpectedLength {
    private static final long TICKS_PER_OUTCOME = 3;

    private ExpectedLength() {}

    /**
     * An upper bound of the expected count of moves from any finite member, when one player hurries and the other delays;
     * infinity if so many sweeps do not give one. Value iteration from 0 runs until no length grows by more than a quarter of
     * a move. Twice the lengths is then a supersolution, with room to spare for rounding.
     *
     * @param hurrier 1 for first, and -1 for second
     * @param exits for each member, {@link AlmostSureExit#NONE} if its value is infinite
     */
    static double bound(
            Component members, int hurrier, int[] exits, IntPredicate isInfinite, long sweeps, Meter meter) {
        double[] lengths = new double[members.size()];
        Arrays.setAll(lengths, member -> exits[member] == AlmostSureExit.NONE ? Double.POSITIVE_INFINITY : 0);
        for (long done = 0; done < sweeps; done++) {
            meter.spend(TICKS_PER_OUTCOME * members.outcomes());
            double growth = 0;
            double longest = 0;
            double[] next = lengths.clone();
            for (int member = 0; member < members.size(); member++) {
                if (exits[member] != AlmostSureExit.NONE) {
                    next[member] =
                            backUp(members, member, members.maximises(member) == (hurrier > 0), lengths, isInfinite);
                    growth = Math.max(growth, next[member] - lengths[member]);
                    longest = Math.max(longest, next[member]);
                }
            }
            if (growth <= 0.25) {
                return 2 * longest;
            }
            lengths = next;
        }
        return Double.POSITIVE_INFINITY;
    }

    private static double backUp(
            Component members, int member, boolean hurries, double[] lengths, IntPredicate isInfinite) {
        double best = hurries ? Double.POSITIVE_INFINITY : 0;
        for (int choice = members.firstChoice(member); choice < members.firstChoice(member + 1); choice++) {
            double length = 1;
            for (int outcome = members.firstOutcome(choice); outcome < members.firstOutcome(choice + 1); outcome++) {
                length += members.isExit(outcome)
                        ? (isInfinite.test(members.child(outcome)) ? Double.POSITIVE_INFINITY : 0)
                        : members.probability(outcome) * lengths[members.member(outcome)];
            }
            best = hurries ? Math.min(best, length) : Math.max(best, length);
        }
        return best;
    }
}
