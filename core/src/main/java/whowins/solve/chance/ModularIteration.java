package whowins.solve.chance;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Residue;
import whowins.solve.components.Component;
import whowins.solve.components.ComponentSearch;
import whowins.solve.components.NodeIndex;

/**
 * The exact values modulo some number, without the fractions, whose length grows with the length of play. Residues cannot
 * be compared, so the bounds of an {@link IntervalIteration} choose the moves. A value is unknown if they leave a choice
 * that matters open, if play can be endless, or if some divisor has no inverse. O(outcomes) without cycles; a cyclic
 * component takes the same elimination as a {@link MarkovChain}.
 */
final class ModularIteration extends ComponentSearch {
    /** Products of two residues must fit a long. */
    static final long LARGEST_MODULUS = 3_037_000_499L;

    static final long UNKNOWN = -1;

    private static final long TICKS_PER_PRODUCT = 40;
    private static final int MOST_INVERSES_KEPT = 1 << 20;

    /** In a row, the key of its constant term. The other keys are members. */
    private static final int CONSTANT = Integer.MAX_VALUE;

    private final IntervalIteration guide;
    private final long modulus;
    private final Meter meter;
    private final Map<Long, Long> inverses = new HashMap<>();
    private long[] residues = {};

    /** @param guide must have solved each node first */
    ModularIteration(NodeIndex index, IntervalIteration guide, EndlessPayoff endless, long modulus, Meter meter) {
        super(index, endless.sign(), true);
        this.guide = guide;
        this.modulus = modulus;
        this.meter = meter;
    }

    /** First's value, or {@link #UNKNOWN}. */
    long residue(int node) {
        return residues[node];
    }

    long bytes() {
        return (long) (Long.BYTES + Integer.BYTES + 1) * residues.length;
    }

    @Override
    protected void grow(int length) {
        residues = Arrays.copyOf(residues, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        residues[node] = Math.floorMod(result(node, key, ending), modulus);
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        for (int member = 0; member < members.size(); member++) {
            residues[members.node(member)] = UNKNOWN;
        }
        List<NavigableMap<Integer, Long>> rows = new ArrayList<>();
        for (int member = 0; member < members.size(); member++) {
            NavigableMap<Integer, Long> row = allowsEndlessPlay ? null : bestRow(members, member);
            row = row == null ? null : eliminated(row, member, rows);
            if (row == null) {
                return;
            }
            rows.add(row);
        }
        for (int member = members.size() - 1; member >= 0; member--) {
            long sum = 0;
            for (Map.Entry<Integer, Long> term : rows.get(member).entrySet()) {
                sum = (sum
                                + term.getValue()
                                        * (term.getKey() == CONSTANT ? 1 : residues[members.node(term.getKey())])
                                        % modulus)
                        % modulus;
            }
            residues[members.node(member)] = sum;
        }
    }

    /** The equation of the member's best choice; null unless all that may be best have the same one. */
    private @Nullable NavigableMap<Integer, Long> bestRow(Component members, int member) {
        NavigableMap<Integer, Long> best = null;
        for (int choice :
                guide.isInfinite(members.node(member)) ? new int[0] : guide.plausibleChoices(members, member)) {
            NavigableMap<Integer, Long> row = rowOf(members, choice);
            if (row == null || (best != null && !best.equals(row))) {
                return null;
            }
            best = row;
        }
        return best;
    }

    private @Nullable NavigableMap<Integer, Long> rowOf(Component members, int choice) {
        NavigableMap<Integer, Long> row = new TreeMap<>();
        long constant = 0;
        for (int outcome = members.firstOutcome(choice); outcome < members.firstOutcome(choice + 1); outcome++) {
            long inverse = inverse(members.odds(outcome) % modulus);
            long after = members.isExit(outcome) ? residues[members.child(outcome)] : 0;
            if (inverse == UNKNOWN || after == UNKNOWN) {
                return null;
            }
            long probability = members.ways(outcome) % modulus * inverse % modulus;
            constant = (constant + (Math.floorMod(members.gain(outcome), modulus) + after) % modulus * probability)
                    % modulus;
            if (!members.isExit(outcome)) {
                add(row, members.member(outcome), probability);
            }
        }
        meter.spend(TICKS_PER_PRODUCT * (members.firstOutcome(choice + 1) - members.firstOutcome(choice)));
        row.put(CONSTANT, constant);
        return row;
    }

    /** The row in terms of later members alone; null if its pivot has no inverse. */
    private @Nullable NavigableMap<Integer, Long> eliminated(
            NavigableMap<Integer, Long> row, int member, List<NavigableMap<Integer, Long>> earlier) {
        while (row.firstKey() < member) {
            Map.Entry<Integer, Long> term = row.pollFirstEntry();
            meter.spend(TICKS_PER_PRODUCT * earlier.get(term.getKey()).size());
            earlier.get(term.getKey()).forEach((key, weight) -> add(row, key, weight * term.getValue() % modulus));
        }
        Long staying = row.remove(member);
        long scale = staying == null ? 1 : inverse(Math.floorMod(1 - staying, modulus));
        if (scale == UNKNOWN) {
            return null;
        }
        row.replaceAll((key, weight) -> weight * scale % modulus);
        return row;
    }

    private void add(Map<Integer, Long> row, int key, long weight) {
        row.merge(key, weight, (a, b) -> (a + b) % modulus);
    }

    private long inverse(long number) {
        if (inverses.size() == MOST_INVERSES_KEPT) {
            inverses.clear();
        }
        return inverses.computeIfAbsent(number, each -> {
            Residue inverse = each == 0 ? null : Residue.of(BigFraction.of(1, each), BigInteger.valueOf(modulus));
            return inverse == null ? UNKNOWN : inverse.value().longValue();
        });
    }
}
