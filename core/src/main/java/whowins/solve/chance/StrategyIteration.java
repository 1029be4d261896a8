package whowins.solve.chance;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.solve.components.Component;
import whowins.solve.store.PagedIntList;

/**
 * The exact values of a component of a stochastic game, by Hoffman and Karp's strategy iteration: one player improves a
 * strategy against the other's best reply, which is found in the same way. Each round solves a {@link MarkovChain}.
 *
 * <p>Where play can be endless, a strategy can be improved although no single choice is better: by staying for ever among
 * members that are worth less than endless play. {@link #stay} finds those. Where endless play is worth an infinity, the
 * player who needs an end starts with a strategy that ensures one, and strict improvements keep that so.
 */
final class StrategyIteration {
    private final Component members;
    private final MarkovChain chain;
    private final EndlessPayoff endless;
    private final BigFraction endlessValue;
    private final int[] strategy;
    private final boolean[] risky;
    private final BigFraction[] worths;
    private BigFraction[] values = {};

    /**
     * @param exitValue of a solved node; null if it is infinite
     * @param start a choice for each member. Where endless play is worth an infinity, it is from {@link AlmostSureExit}
     */
    StrategyIteration(
            Component members,
            IntFunction<@Nullable BigFraction> exitValue,
            EndlessPayoff endless,
            int[] start,
            Meter meter) {
        this.members = members;
        this.endless = endless;
        endlessValue = BigFraction.of(endless.sign());
        chain = new MarkovChain(members, node -> Objects.requireNonNull(exitValue.apply(node)), meter);
        strategy = start.clone();
        worths = new BigFraction[members.choices()];
        risky = new boolean[members.choices()];
        for (int outcome = 0; endless.isInfinite() && outcome < members.outcomes(); outcome++) {
            risky[members.choiceOf(outcome)] |= members.isExit(outcome)
                    ? exitValue.apply(members.child(outcome)) == null
                    : strategy[members.member(outcome)] == AlmostSureExit.NONE;
        }
    }

    /** Each member's value for first; that of a member without a choice means nothing. */
    BigFraction[] solve() {
        int outer = outerPlayer();
        do {
            do {
                values = members.isCyclic() ? chain.values(strategy, endlessValue) : new BigFraction[1];
                Arrays.fill(worths, null);
            } while (improve(-outer));
        } while (improve(outer));
        if (!members.isCyclic() && strategy[0] != AlmostSureExit.NONE) {
            values[0] = worth(strategy[0]);
        }
        return values;
    }

    /** Changes the strategy of first, for 1, or of second, for -1, for a strictly better one; false if there is none. */
    private boolean improve(int player) {
        boolean changed = false;
        for (int member = 0; member < members.size(); member++) {
            int choices = members.firstChoice(member + 1) - members.firstChoice(member);
            if (choices == 1 || !moves(player, member) || strategy[member] == AlmostSureExit.NONE) {
                continue;
            }
            for (int choice = members.firstChoice(member); choice < members.firstChoice(member + 1); choice++) {
                if (!risky[choice] && player * Fractions.compare(worth(choice), worth(strategy[member])) > 0) {
                    strategy[member] = choice;
                    changed = true;
                }
            }
        }
        return members.isCyclic() && (changed || (!endless.isInfinite() && stay(player)));
    }

    /**
     * Makes the player stay in the greatest set of members that are worth less to that player than endless play, and that
     * the opponent cannot leave without a loss; false if that set is empty. In the inner loop of {@link #solve} the
     * opponent keeps to the current choices, and in the outer loop may use any.
     */
    private boolean stay(int player) {
        boolean othersAreFixed = player != outerPlayer();
        boolean[] isOut = new boolean[members.size()];
        boolean[] leaves = new boolean[members.choices()];
        int[] staying = new int[members.size()];
        PagedIntList out = new PagedIntList();
        IntConsumer drop = member -> {
            if (!isOut[member]) {
                isOut[member] = true;
                out.add(member);
            }
        };
        IntConsumer leave = outcome -> {
            int choice = members.choiceOf(outcome);
            int member = members.owner(choice);
            if (!leaves[choice] && (--staying[member] == 0 || !moves(player, member))) {
                drop.accept(member);
            }
            leaves[choice] = true;
        };
        for (int choice = 0; choice < members.choices(); choice++) {
            int member = members.owner(choice);
            boolean isWanted = player * Fractions.compare(values[member], endlessValue) < 0;
            boolean isOpen = moves(player, member) || !othersAreFixed;
            leaves[choice] = !isWanted
                    || (choice != strategy[member] && !(isOpen && worth(choice).equals(values[member])));
            staying[member] += leaves[choice] ? 0 : 1;
            if (!isWanted) {
                drop.accept(member);
            }
        }
        for (int outcome = 0; outcome < members.outcomes(); outcome++) {
            if (members.isExit(outcome)) {
                leave.accept(outcome);
            }
        }
        for (int i = 0; i < out.size(); i++) {
            members.eachArrival(out.get(i), leave);
        }
        for (int choice = 0; choice < members.choices(); choice++) {
            int member = members.owner(choice);
            if (!isOut[member] && !leaves[choice] && moves(player, member)) {
                strategy[member] = choice;
            }
        }
        return out.size() < members.size();
    }

    /** The one who needs an end, if either does. */
    private int outerPlayer() {
        return endless.sign() > 0 ? -1 : 1;
    }

    private boolean moves(int player, int member) {
        return members.maximises(member) == (player > 0);
    }

    private BigFraction worth(int choice) {
        if (worths[choice] == null) {
            int member = members.owner(choice);
            worths[choice] =
                    members.isCyclic() && choice == strategy[member] ? values[member] : chain.worth(choice, values);
        }
        return worths[choice];
    }
}
