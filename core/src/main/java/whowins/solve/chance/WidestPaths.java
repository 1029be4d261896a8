package whowins.solve.chance;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import whowins.base.Meter;
import whowins.solve.components.Component;

/**
 * Raises a bound that value iteration leaves stuck in an end component, by the widest-path method of Phalakarn, Takisaka,
 * Haas and Hasuo. Fix one player's choices. The opponent then either stays for ever, or makes every choice on some path
 * out, and so concedes at least the best bound on that path. The less of those two is a sound bound whichever choices
 * were fixed; fixing those with the best upper bound makes it converge. O(outcomes * log(outcomes)).
 */
final class WidestPaths {
    private record Path(double worth, int member) {}

    private WidestPaths() {}

    /** Raises the lower bounds of {@code side} times the value; true if one rose noticeably. */
    static boolean raise(Component members, int side, ValueIntervals bounds, EndlessPayoff endless, Meter meter) {
        meter.spend(10 * ValueIntervals.TICKS_PER_OUTCOME * members.outcomes());
        double[] worths = new double[members.choices()];
        for (int member = 0; member < members.size(); member++) {
            int fixed = members.maximises(member) == (side > 0) ? bounds.hopefulChoice(members, member, side) : -1;
            for (int choice = members.firstChoice(member); choice < members.firstChoice(member + 1); choice++) {
                worths[choice] =
                        fixed < 0 || fixed == choice ? bounds.worth(members, choice, side) : Double.POSITIVE_INFINITY;
            }
        }
        PriorityQueue<Path> queue = new PriorityQueue<>(Comparator.comparingDouble(Path::worth));
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            if (members.isExit(outcome) || members.gain(outcome) != 0) {
                queue.add(new Path(worths[members.choiceOf(outcome)], members.owner(members.choiceOf(outcome))));
            }
        }
        double[] paths = new double[members.size()];
        Arrays.fill(paths, Double.POSITIVE_INFINITY);
        while (!queue.isEmpty()) {
            Path path = queue.remove();
            if (path.worth < paths[path.member]) {
                paths[path.member] = path.worth;
                members.eachArrival(path.member, outcome -> {
                    int choice = members.choiceOf(outcome);
                    queue.add(new Path(Math.max(path.worth, worths[choice]), members.owner(choice)));
                });
            }
        }
        boolean moved = false;
        for (int member = 0; member < members.size(); member++) {
            double bound = Math.min(paths[member], side * endless.value());
            moved |= !bounds.isInfinite(members.node(member)) && bounds.raise(members.node(member), side, bound);
        }
        return moved;
    }
}
