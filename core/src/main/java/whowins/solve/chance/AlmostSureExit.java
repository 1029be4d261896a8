package whowins.solve.chance;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.solve.components.Component;
import whowins.solve.store.PagedIntList;

/**
 * Where endless play is worth an infinity, finds the members of a component whose values are finite: those from which the
 * player who needs an end can reach a finite exit with probability 1. It is the nested fixed point for almost-sure
 * reachability, O(outcomes) a round.
 */
final class AlmostSureExit {
    /** In place of a choice, for a member whose value is infinite. */
    static final int NONE = -1;

    private AlmostSureExit() {}

    /**
     * For each member, a choice that does not risk an infinity and may come nearer an exit; or {@link #NONE}.
     *
     * @param delayer 1 if first wins endless play, and -1 if second does
     * @param isInfinite tells of a solved node
     */
    static int[] strategy(Component members, int delayer, IntPredicate isInfinite, Meter meter) {
        boolean[] risky = new boolean[members.choices()];
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            risky[members.choiceOf(outcome)] |= members.isExit(outcome) && isInfinite.test(members.child(outcome));
        }
        for (int kept = members.size(); ; ) {
            meter.spend(Ticks.STEP * 4 * members.outcomes());
            int[] strategy = attractor(members, delayer, risky);
            int before = kept;
            kept = 0;
            for (int member = 0; member < members.size(); member++) {
                if (strategy[member] == NONE) {
                    members.eachArrival(member, outcome -> risky[members.choiceOf(outcome)] = true);
                } else {
                    kept++;
                }
            }
            if (kept == before) {
                return strategy;
            }
        }
    }

    /** The members from which safe choices reach an exit with some probability, whatever the delayer does. */
    private static int[] attractor(Component members, int delayer, boolean[] risky) {
        int[] strategy = new int[members.size()];
        Arrays.fill(strategy, NONE);
        int[] waiting = new int[members.size()];
        Arrays.setAll(
                waiting,
                member -> members.maximises(member) == (delayer > 0)
                        ? members.firstChoice(member + 1) - members.firstChoice(member)
                        : 1);
        boolean[] counted = risky.clone();
        PagedIntList reached = new PagedIntList();
        IntConsumer arrive = outcome -> {
            int choice = members.choiceOf(outcome);
            if (!counted[choice] && --waiting[members.owner(choice)] == 0) {
                strategy[members.owner(choice)] = choice;
                reached.add(members.owner(choice));
            }
            counted[choice] = true;
        };
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            if (members.isExit(outcome)) {
                arrive.accept(outcome);
            }
        }
        for (int i = 0; i < reached.size(); i++) {
            members.eachArrival(reached.get(i), arrive);
        }
        return strategy;
    }
}
