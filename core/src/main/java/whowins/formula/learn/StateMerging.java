package whowins.formula.learn;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/**
 * Learns a Moore machine from labelled words, by merging the states of their prefix tree in breadth-first order (RPNI). It asks
 * for no further word, as a search could not answer most. O(states^2 * symbols * the tree's size).
 */
final class StateMerging {
    static final int MISSING = -1;

    private static final long UNLABELLED = Long.MIN_VALUE;
    private static final long TICKS_PER_NODE = 30;

    /** State 0 is the start. A transition that no word takes is {@link #MISSING}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Machine(int[][] next, long[] outputs) {}

    private final int symbols;
    private final int[] next;
    private final long[] labels;
    private final Meter meter;

    /** What a merge has changed, so that it can be undone: indices into {@code next}, and complements of those into {@code labels}. */
    private final Deque<Integer> changes = new ArrayDeque<>();

    private int nodes = 1;

    private StateMerging(int symbols, int mostNodes, Meter meter) {
        this.symbols = symbols;
        this.meter = meter;
        next = new int[mostNodes * symbols];
        labels = new long[mostNodes];
        Arrays.fill(next, MISSING);
        Arrays.fill(labels, UNLABELLED);
    }

    /** Null if one word has two labels, or the machine would have more states. */
    static @Nullable Machine of(long[][] words, long[] labels, int symbols, int mostStates, Meter meter) {
        int length = Arrays.stream(words).mapToInt(word -> word.length).sum();
        meter.spend(TICKS_PER_NODE * length);
        StateMerging tree = new StateMerging(symbols, length + 1, meter);
        for (int i = 0; i < words.length; i++) {
            if (!tree.insert(words[i], labels[i])) {
                return null;
            }
        }
        return tree.merged(mostStates);
    }

    private boolean insert(long[] word, long label) {
        int node = 0;
        for (long symbol : word) {
            int edge = node * symbols + (int) symbol;
            next[edge] = next[edge] == MISSING ? nodes++ : next[edge];
            node = next[edge];
        }
        boolean agrees = labels[node] == UNLABELLED || labels[node] == label;
        labels[node] = label;
        return agrees;
    }

    private @Nullable Machine merged(int mostStates) {
        List<Integer> states = new ArrayList<>(List.of(0));
        for (int edge = firstOpenEdge(states); edge != MISSING; edge = firstOpenEdge(states)) {
            int node = next[edge];
            int merging = edge;
            if (states.stream().noneMatch(state -> merges(merging, state, node))) {
                states.add(node);
            }
            if (states.size() > mostStates) {
                return null;
            }
        }
        long some = states.stream().mapToLong(state -> labels[state]).max().orElseThrow();
        return new Machine(
                states.stream()
                        .map(state -> IntStream.range(0, symbols)
                                .map(symbol -> states.indexOf(next[state * symbols + symbol]))
                                .toArray())
                        .toArray(int[][]::new),
                states.stream()
                        .mapToLong(state -> labels[state] == UNLABELLED ? some : labels[state])
                        .toArray());
    }

    private int firstOpenEdge(List<Integer> states) {
        for (int state : states) {
            for (int edge = state * symbols; edge < (state + 1) * symbols; edge++) {
                if (next[edge] != MISSING && !states.contains(next[edge])) {
                    return edge;
                }
            }
        }
        return MISSING;
    }

    private boolean merges(int edge, int state, int node) {
        changes.clear();
        next[edge] = state;
        if (folds(state, node)) {
            return true;
        }
        next[edge] = node;
        for (int change : changes) {
            if (change >= 0) {
                next[change] = MISSING;
            } else {
                labels[~change] = UNLABELLED;
            }
        }
        return false;
    }

    /** Lays the subtree of a node over a state; false at two labels that differ. */
    private boolean folds(int state, int node) {
        meter.spend(TICKS_PER_NODE);
        if (labels[node] != UNLABELLED && labels[state] == UNLABELLED) {
            labels[state] = labels[node];
            changes.push(~state);
        } else if (labels[node] != UNLABELLED && labels[node] != labels[state]) {
            return false;
        }
        for (int symbol = 0; symbol < symbols; symbol++) {
            int child = next[node * symbols + symbol];
            int edge = state * symbols + symbol;
            if (child != MISSING && next[edge] == MISSING) {
                next[edge] = child;
                changes.push(edge);
            } else if (child != MISSING && !folds(next[edge], child)) {
                return false;
            }
        }
        return true;
    }
}
