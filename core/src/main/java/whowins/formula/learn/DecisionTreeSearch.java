package whowins.formula.learn;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;

/** Looks for the cheapest formula by cases that is right in every row: shallow and wide first, then deep and narrow. */
final class DecisionTreeSearch {
    private static final int DEEPEST = 9;
    private static final int WIDE_DEPTH = 3;
    private static final int PLAIN_AT_ROOT = 120;
    private static final int PLAIN_BELOW = 6;
    /** What a visit costs beside its scans, in entries. */
    private static final int VISIT = 1500;

    private static final long TICKS_PER_ENTRY = 16;

    private record Known(@Nullable DecisionTree tree, int depth, int bound) {}

    private final Catalogue<Condition> conditions;
    private final LeafFormulas leaves;
    private final long[] answers;
    private final Meter meter;
    private final Map<Long, Known> known = new HashMap<>();
    private final Map<Long, Set<Integer>> promising = new HashMap<>();
    private long visits;
    private long charged;
    private long limit;
    private int fullDepth;

    DecisionTreeSearch(Catalogue<Condition> conditions, LeafFormulas leaves, long[] answers, Meter meter) {
        this.conditions = conditions;
        this.leaves = leaves;
        this.answers = answers;
        this.meter = meter;
    }

    /** @param effort how many entries to scan at each depth */
    @Nullable
    DecisionTree cheapest(int bound, long effort) {
        long[] rows = ExampleSets.where(answers.length, row -> true);
        DecisionTree best = null;
        for (int depth : new int[] {0, 1, 2, WIDE_DEPTH, 5, DEEPEST}) {
            fullDepth = depth;
            limit = work() + effort;
            DecisionTree tree = solve(rows, depth, best == null ? bound : best.cost());
            best = tree == null ? best : tree;
        }
        return best;
    }

    private long work() {
        return conditions.scanned() + leaves.plain().scanned() + visits * VISIT;
    }

    private @Nullable DecisionTree solve(long[] rows, int depth, int bound) {
        long key = ExampleSets.fingerprint(rows);
        Known before = known.get(key);
        if (before != null && before.depth() >= depth && (before.tree() != null || before.bound() >= bound)) {
            return before.tree() != null && before.tree().cost() < bound ? before.tree() : null;
        }
        meter.spend(TICKS_PER_ENTRY * (work() - charged));
        charged = work();
        visits++;
        DecisionTree best = leaves.fitting(rows, bound);
        if (depth > 0 && (best == null ? bound : best.cost()) > 3) {
            for (int index : splits(rows, key, depth, bound)) {
                if (work() > limit) {
                    return best;
                }
                DecisionTree tree = fork(rows, index, depth, best == null ? bound : best.cost());
                best = tree == null ? best : tree;
            }
        }
        known.put(key, new Known(best, depth, bound));
        return best;
    }

    private @Nullable DecisionTree fork(long[] rows, int index, int depth, int bound) {
        int room = bound - conditions.cost(index) - 1;
        long[] holds = conditions.rows(index);
        boolean side = 2 * ExampleSets.count(ExampleSets.within(rows, holds, true)) < ExampleSets.count(rows);
        DecisionTree smaller = room <= 0 ? null : solve(ExampleSets.within(rows, holds, side), depth - 1, room);
        DecisionTree larger = smaller == null
                ? null
                : solve(ExampleSets.within(rows, holds, !side), depth - 1, room - smaller.cost());
        if (smaller == null || larger == null) {
            return null;
        }
        Condition condition = conditions.thing(index);
        return new DecisionTree.Fork(side ? condition : condition.negated(), smaller, larger);
    }

    private List<Integer> splits(long[] rows, long key, int depth, int bound) {
        Set<Integer> chosen = new LinkedHashSet<>(promising.computeIfAbsent(key, unknown -> promising(rows, bound)));
        int plain =
                depth == fullDepth ? PLAIN_AT_ROOT : fullDepth <= WIDE_DEPTH ? PLAIN_BELOW * (depth == 1 ? 4 : 1) : 0;
        for (int i = 0; i < Math.min(plain, conditions.size()); i++) {
            chosen.add(i);
        }
        int count = ExampleSets.count(rows);
        return chosen.stream()
                .filter(index -> ExampleSets.count(ExampleSets.within(rows, conditions.rows(index), true)) % count != 0)
                .limit(fullDepth > WIDE_DEPTH && depth < fullDepth ? 3 : Long.MAX_VALUE)
                .toList();
    }

    /** Conditions that cut off many rows on which one leaf is right, best first; then some that go with the answer. */
    private Set<Integer> promising(long[] rows, int bound) {
        Map<Integer, Double> scores = new LinkedHashMap<>();
        List<long[]> constants = commonest(rows);
        constants.forEach(right -> score(rows, right, 0, bound, scores));
        for (int leaf : leaves.plain().widest(rows, bound - 2, 3)) {
            score(rows, leaves.plain().rows(leaf), leaves.plain().cost(leaf), bound, scores);
        }
        Set<Integer> chosen = new LinkedHashSet<>();
        scores.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .forEach(entry -> chosen.add(entry.getKey()));
        long[] usual = constants.get(0);
        for (int index : conditions.telling(
                ExampleSets.within(rows, usual, true), ExampleSets.within(rows, usual, false), bound - 2, 3)) {
            chosen.add(index);
        }
        return chosen;
    }

    private void score(long[] rows, long[] right, int leafCost, int bound, Map<Integer, Double> scores) {
        long[] wanted = ExampleSets.within(rows, right, true);
        long[] unwanted = ExampleSets.within(rows, right, false);
        for (int index : conditions.separating(wanted, unwanted, bound - leafCost - 1, 2)) {
            long[] holds = conditions.rows(index);
            boolean side = ExampleSets.count(ExampleSets.within(unwanted, holds, true)) == 0;
            double covered = ExampleSets.count(ExampleSets.within(wanted, holds, side));
            scores.merge(index, covered / (conditions.cost(index) + leafCost + 1), Math::max);
        }
    }

    /** The rows of each of the few commonest answers here. */
    private List<long[]> commonest(long[] rows) {
        Map<Long, Integer> counts = new TreeMap<>();
        for (int row : ExampleSets.list(rows)) {
            counts.merge(answers[row], 1, Integer::sum);
        }
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Long, Integer>comparingByValue().reversed())
                .limit(3)
                .map(entry -> leaves.rowsOf(entry.getKey()))
                .toList();
    }
}
