package whowins.solve.sums;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.RandomGraph;
import whowins.solve.RandomGraph.Move;
import whowins.solve.RuleGraph;
import whowins.solve.dfs.ScoreSearch;

class SumGraphTest {
    /** Scores a list of parts, each the node that it is for first, with nothing merged or dropped. */
    private record Twin(RandomGraph graph, Map<String, Long> memo) {
        long value(List<Integer> parts, int mover) {
            String name = parts.stream().sorted().toList() + " " + mover;
            if (!memo.containsKey(name)) {
                memo.put(name, search(parts, mover));
            }
            return memo.get(name);
        }

        private long search(List<Integer> parts, int mover) {
            Optional<Integer> ended = parts.stream()
                    .map(part -> part + mover)
                    .filter(node -> graph.endings[node] != GameGraph.NO_ENDING)
                    .min(Comparator.<Integer>comparingInt(node -> graph.endings[node])
                            .thenComparing(node -> node));
            if (ended.isPresent()) {
                return graph.results[ended.get()];
            }
            List<Long> options = new ArrayList<>();
            for (int i = 0; i < parts.size(); i++) {
                for (Move move : graph.moves.get(parts.get(i) + mover)) {
                    List<Integer> after = new ArrayList<>(parts);
                    after.remove(i);
                    Arrays.stream(move.parts()).forEach(node -> after.add(graph.moverBit ? node & ~1 : node));
                    long rest = value(after, move.again() || !graph.moverBit ? mover : 1 - mover);
                    options.add(move.gain() + (move.again() ? rest : -rest));
                }
            }
            return options.stream().max(Long::compare).orElse(graph.results[mover]);
        }
    }

    @Test
    void agreesWithASearchOverLists() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            int step = 1 + seed % 2;
            RandomGraph part = RandomGraph.of(random, 6 * step, step == 2);
            for (int node = step; node < part.size(); node++) {
                for (int count = random.nextInt(3); count > 0; count--) {
                    int[] parts = random.ints(random.nextInt(3), 0, node / step * step)
                            .toArray();
                    part.moves.get(node).add(new Move(parts, random.nextInt(9), random.nextInt(4) == 0));
                }
            }
            int[] start = random.ints(random.nextInt(4), 0, part.size()).toArray();
            int mover = random.nextInt(step);
            SumGraph sum = new SumGraph(part, Meter.unlimited(1), seed % 4 < 2, key -> {});
            long key = sum.key(
                    Arrays.stream(start).mapToLong(node -> part.keys[node]).toArray(), mover);
            List<Integer> parts =
                    Arrays.stream(start).mapToObj(node -> node / step * step).toList();
            assertEquals(
                    new Twin(part, new HashMap<>()).value(parts, mover),
                    new ScoreSearch(sum, Meter.unlimited(2)).value(key),
                    "seed " + seed);
        }
    }

    @Test
    void dropsDeadPartsAndTriesEqualOnesOnce() {
        SumGraph sum = new SumGraph(RuleGraph.subtraction(2), Meter.unlimited(1), true, key -> {});
        long key = sum.key(new long[] {5, 1, 3, 5, 0}, 1);
        assertThat(sum.parts(key)).containsExactly(3, 5, 5);
        List<long[]> children = new ArrayList<>();
        sum.moves(key, (child, gain, again) -> !children.add(sum.parts(child)));
        assertThat(children).containsExactlyInAnyOrder(new long[] {5, 5}, new long[] {3, 3, 5});
        assertThat(sum.compare(key, sum.key(new long[] {4}, 0))).isNegative();
    }
}
