package whowins.solve.components;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.solve.store.PagedIntList;

/**
 * One strongly connected component of a game, in compressed rows: its members in depth-first postorder, each member's
 * choices, and each choice's outcomes. All three are numbered from 0. An outcome leads to a member, or is an exit to a
 * node that is solved already. One object is refilled for each component.
 */
public final class Component {
    int size;
    int[] nodes = new int[1];
    boolean[] maximises = new boolean[1];
    int[] firstChoices = new int[2];

    int choices;
    int[] owners = new int[4];
    int[] firstOutcomes = new int[5];

    int outcomes;

    /** A member, or -1 for an exit. */
    int[] targets = new int[4];

    long[] gains = new long[4];
    long[] ways = new long[4];
    long[] odds = new long[4];
    int[] choiceOf = new int[4];

    /** What a sweep reads of each outcome, worked out once. */
    private int[] children = new int[4];

    private double[] probabilities = new double[4];
    private double[] roughGains = new double[4];
    boolean isCyclic;

    /** The outcomes that lead to each member, in compressed rows; null until they are asked for. */
    private int @Nullable [] firstArrivals;

    private int[] arrivals = {};

    public int size() {
        return size;
    }

    public int choices() {
        return choices;
    }

    public int outcomes() {
        return outcomes;
    }

    /** False only for one member without a move to itself. */
    public boolean isCyclic() {
        return isCyclic;
    }

    public int node(int member) {
        return nodes[member];
    }

    /** Whether first is to move. */
    public boolean maximises(int member) {
        return maximises[member];
    }

    /** A member's choices run from here to where the next member's start. Each has at least one. */
    public int firstChoice(int member) {
        return firstChoices[member];
    }

    /** Likewise. */
    public int firstOutcome(int choice) {
        return firstOutcomes[choice];
    }

    public int owner(int choice) {
        return owners[choice];
    }

    public int choiceOf(int outcome) {
        return choiceOf[outcome];
    }

    public boolean isExit(int outcome) {
        return targets[outcome] < 0;
    }

    /** The member that an outcome leads to, unless it is an exit. */
    public int member(int outcome) {
        return targets[outcome];
    }

    /** The node that any outcome leads to. */
    public int child(int outcome) {
        return children[outcome];
    }

    /** First's points minus second's. */
    public long gain(int outcome) {
        return gains[outcome];
    }

    /** An outcome's probability is so many in its {@link #odds}. */
    public long ways(int outcome) {
        return ways[outcome];
    }

    public long odds(int outcome) {
        return odds[outcome];
    }

    /** Within three roundings. */
    public double probability(int outcome) {
        return probabilities[outcome];
    }

    /** The nearest double to the gain. */
    public double roughGain(int outcome) {
        return roughGains[outcome];
    }

    public BigFraction exactProbability(int outcome) {
        return BigFraction.of(ways[outcome], odds[outcome]);
    }

    /** Gives each outcome that leads to a member. The first call for a component is O(outcomes). */
    public void eachArrival(int member, IntConsumer visitor) {
        int[] first = firstArrivals == null ? indexArrivals() : firstArrivals;
        for (int i = first[member]; i < first[member + 1]; i++) {
            visitor.accept(arrivals[i]);
        }
    }

    /** Whether the players together can stay in it for ever, whatever chance does: whether it has an end component. */
    boolean allowsEndlessPlay() {
        if (!isCyclic) {
            return false;
        }
        boolean[] leaves = new boolean[choices];
        int[] staying = new int[size];
        Arrays.setAll(staying, member -> firstChoices[member + 1] - firstChoices[member]);
        PagedIntList lost = new PagedIntList();
        IntConsumer leave = outcome -> {
            int choice = choiceOf[outcome];
            if (!leaves[choice] && --staying[owners[choice]] == 0) {
                lost.add(owners[choice]);
            }
            leaves[choice] = true;
        };
        for (int outcome = 0; outcome < outcomes; outcome++) {
            if (isExit(outcome)) {
                leave.accept(outcome);
            }
        }
        for (int i = 0; i < lost.size(); i++) {
            eachArrival(lost.get(i), leave);
        }
        return lost.size() < size;
    }

    /** Empties it, and makes room for so many members and outcomes. */
    void clear(int members, int mostOutcomes) {
        size = 0;
        choices = 0;
        outcomes = 0;
        isCyclic = false;
        firstArrivals = null;
        if (members > nodes.length) {
            nodes = new int[members];
            maximises = new boolean[members];
            firstChoices = new int[members + 1];
        }
        if (mostOutcomes > targets.length) {
            owners = new int[mostOutcomes];
            firstOutcomes = new int[mostOutcomes + 1];
            targets = new int[mostOutcomes];
            gains = new long[mostOutcomes];
            ways = new long[mostOutcomes];
            odds = new long[mostOutcomes];
            choiceOf = new int[mostOutcomes];
            children = new int[mostOutcomes];
            probabilities = new double[mostOutcomes];
            roughGains = new double[mostOutcomes];
        }
    }

    void addMember(int node, boolean isFirsts) {
        nodes[size] = node;
        maximises[size++] = isFirsts;
    }

    /** To the last member. {@code target} is the child as a member, or negative for an exit. */
    void addOutcome(boolean startsChoice, int child, int target, long gain, long inWays, long ofOdds) {
        if (startsChoice) {
            owners[choices++] = size - 1;
            firstChoices[size] = choices;
        }
        targets[outcomes] = target;
        children[outcomes] = child;
        gains[outcomes] = gain;
        roughGains[outcomes] = (double) gain;
        probabilities[outcomes] = (double) inWays / (double) ofOdds;
        ways[outcomes] = inWays;
        odds[outcomes] = ofOdds;
        choiceOf[outcomes++] = choices - 1;
        firstOutcomes[choices] = outcomes;
        isCyclic |= target >= 0;
    }

    private int[] indexArrivals() {
        int[] first = new int[size + 2];
        for (int outcome = 0; outcome < outcomes; outcome++) {
            if (!isExit(outcome)) {
                first[targets[outcome] + 2]++;
            }
        }
        for (int i = 2; i < first.length; i++) {
            first[i] += first[i - 1];
        }
        arrivals = new int[first[size + 1]];
        for (int outcome = 0; outcome < outcomes; outcome++) {
            if (!isExit(outcome)) {
                arrivals[first[targets[outcome] + 1]++] = outcome;
            }
        }
        firstArrivals = first;
        return first;
    }
}
