package whowins.formula.learn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.formula.terms.Condition;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.TermPool;
import whowins.lang.ir.Type;

/**
 * Looks for the cheapest formula by cases that is right in every row, by branch and bound: shallow and wide first, then deep and
 * narrow. Nodes near the root also go to the {@link NodeSolver}.
 */
final class DecisionTreeSearch {
    private static final int[] DEPTHS = {0, 1, 2, 3, 5, 9};
    private static final int WIDE_DEPTH = 3;
    private static final int PLAIN_AT_ROOT = 120;
    private static final int PLAIN_BELOW = 6;
    private static final int NARROW = 3;
    private static final int PLAIN_LEAVES = 10;

    /** A formula that costs no more than this is not worth improving on. */
    private static final int CHEAP = 3;

    /** What a visit costs beside its scans, in entries. */
    private static final int VISIT = 150;

    private static final long TICKS_PER_ENTRY = 14;

    /** How many terms are solved over in a node below the root, at least. */
    private static final int LEAST_BREADTH = 400;

    private record Known(@Nullable DecisionTree tree, int depth, int bound) {}

    private record Solved(@Nullable DecisionTree leaf, List<Split> splits) {}

    private final Catalogue<Condition> conditions;
    private final Catalogue<DecisionTree> leaves;
    private final NodeSolver solver;
    private final long[] answers;
    private final int terms;
    private final Meter meter;
    private final Map<Long, Known> known = new HashMap<>();
    private final Map<Long, Solved> solved = new HashMap<>();
    private final Map<Long, Set<Integer>> promising = new HashMap<>();
    private long visits;
    private long charged;
    private BooleanSupplier mayGoOn = () -> true;
    private long solvingLeft;
    private int fullDepth;
    private int fullBound;

    DecisionTreeSearch(TermPool pool, Catalogue<Condition> conditions, long[] answers, Type type, Meter meter) {
        this.conditions = conditions;
        this.answers = answers;
        this.meter = meter;
        terms = pool.ints().size();
        leaves = LeafFormulas.of(pool, conditions, answers, type, meter);
        solver = new NodeSolver(pool, conditions, answers, type, meter);
    }

    /** @param effort the ticks to spend at each depth */
    @Nullable
    DecisionTree cheapest(int bound, long effort) {
        long[] rows = ExampleSets.where(answers.length, row -> true);
        DecisionTree best = null;
        for (int depth : DEPTHS) {
            fullDepth = depth;
            fullBound = best == null ? bound : best.cost();
            mayGoOn = meter.quota(effort);
            solvingLeft = effort / 2;
            DecisionTree tree = solve(rows, depth, fullBound);
            best = tree == null ? best : tree;
        }
        return best;
    }

    /** The questions and leaves that explain the most by themselves, best first: a greedy decision list, which need not be right. */
    List<Phrase> mostTelling() {
        List<Phrase> found = new ArrayList<>();
        long[] rows = ExampleSets.where(answers.length, row -> true);
        for (int step = 0; step < NARROW && ExampleSets.count(rows) >= NodeSolver.LEAST_ROWS; step++) {
            for (int leaf : leaves.widest(rows, Integer.MAX_VALUE, 1)) {
                DecisionTree tree = leaves.thing(leaf);
                found.add(
                        tree instanceof DecisionTree.Fork fork
                                ? fork.condition().yes()
                                : ((DecisionTree.Leaf) tree).value());
            }
            Integer best = promising(rows, fullBound).stream().findFirst().orElse(null);
            if (best == null) {
                break;
            }
            found.add(Math.max(0, found.size() - 1), conditions.thing(best).yes());
            long[] inside = ExampleSets.within(rows, conditions.rows(best), true);
            long[] outside = ExampleSets.within(rows, inside, false);
            rows = leaves.covering(inside, fullBound) >= 0 ? outside : inside;
        }
        return found;
    }

    private @Nullable DecisionTree solve(long[] rows, int depth, int bound) {
        long key = ExampleSets.fingerprint(rows);
        Known before = known.get(key);
        if (before != null && before.depth() >= depth && (before.tree() != null || before.bound() >= bound)) {
            return before.tree() != null && before.tree().cost() < bound ? before.tree() : null;
        }
        long work = conditions.scanned() + leaves.scanned() + ++visits * VISIT;
        meter.spend(TICKS_PER_ENTRY * (work - charged));
        charged = work;
        int index = leaves.covering(rows, bound);
        DecisionTree best = index < 0 ? null : leaves.thing(index);
        if ((best == null ? bound : best.cost()) > CHEAP) {
            Solved exact = solved(rows, key, fullDepth - depth, best == null ? fullBound : best.cost());
            best = exact.leaf() != null && exact.leaf().cost() < (best == null ? bound : best.cost())
                    ? exact.leaf()
                    : best;
            for (Split split : exact.splits()) {
                DecisionTree tree = fork(rows, split, Math.max(1, depth), best == null ? bound : best.cost());
                best = tree == null ? best : tree;
            }
        }
        if (depth > 0 && (best == null ? bound : best.cost()) > CHEAP) {
            for (int split : splits(rows, key, depth, bound)) {
                if (!mayGoOn.getAsBoolean()) {
                    return best;
                }
                DecisionTree tree = fork(
                        rows,
                        new Split(conditions.thing(split), conditions.rows(split)),
                        depth,
                        best == null ? bound : best.cost());
                best = tree == null ? best : tree;
            }
        }
        known.put(key, new Known(best, depth, bound));
        return best;
    }

    /** A node with a greater share of the rows gets more terms. */
    private Solved solved(long[] rows, long key, int level, int bound) {
        Solved found = solved.get(key);
        int count = ExampleSets.count(rows);
        if (found != null || count < NodeSolver.LEAST_ROWS || (level > 0 && solvingLeft <= 0)) {
            return found != null ? found : new Solved(null, List.of());
        }
        long start = meter.work();
        double share = (double) count / answers.length;
        int breadth = Math.max(LEAST_BREADTH, (int) (level == 0 ? terms : terms * share * share / 4));
        found = new Solved(solver.leaf(rows, breadth, bound), solver.splits(rows, breadth, bound));
        solvingLeft -= meter.work() - start;
        solved.put(key, found);
        return found;
    }

    private @Nullable DecisionTree fork(long[] rows, Split split, int depth, int bound) {
        int room = bound - split.cost() - 1;
        boolean side = 2 * ExampleSets.count(ExampleSets.within(rows, split.holds(), true)) < ExampleSets.count(rows);
        DecisionTree smaller = room <= 0 ? null : solve(ExampleSets.within(rows, split.holds(), side), depth - 1, room);
        DecisionTree larger = smaller == null
                ? null
                : solve(ExampleSets.within(rows, split.holds(), !side), depth - 1, room - smaller.cost());
        return smaller == null || larger == null
                ? null
                : new DecisionTree.Fork(
                        side ? split.condition() : split.condition().negated(), smaller, larger);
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
                .limit(fullDepth > WIDE_DEPTH && depth < fullDepth ? NARROW : Long.MAX_VALUE)
                .toList();
    }

    /** Conditions that cut off many rows on which one leaf is right, best first; then some that go with the answer. */
    private Set<Integer> promising(long[] rows, int bound) {
        Map<Integer, Double> scores = new LinkedHashMap<>();
        List<long[]> constants = commonest(rows);
        constants.forEach(right -> score(rows, right, 0, bound, scores));
        for (int leaf : leaves.widest(rows, bound - 2, NARROW)) {
            score(rows, leaves.rows(leaf), leaves.cost(leaf), bound, scores);
        }
        // A plain leaf may be right in a small part alone, which a plain question then cuts off.
        for (int leaf : leaves.widest(rows, Math.min(bound - 2, CHEAP + 1), PLAIN_LEAVES)) {
            score(rows, leaves.rows(leaf), leaves.cost(leaf), Math.min(bound, leaves.cost(leaf) + 2 * CHEAP), scores);
        }
        Set<Integer> chosen = new LinkedHashSet<>();
        scores.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .forEach(entry -> chosen.add(entry.getKey()));
        long[] usual = constants.get(0);
        for (int index : conditions.telling(
                ExampleSets.within(rows, usual, true), ExampleSets.within(rows, usual, false), bound - 2, NARROW)) {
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
                .limit(NARROW)
                .map(entry -> ExampleSets.where(answers.length, row -> answers[row] == entry.getKey()))
                .toList();
    }
}
