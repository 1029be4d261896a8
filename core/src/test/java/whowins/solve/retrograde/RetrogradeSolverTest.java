package whowins.solve.retrograde;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static whowins.solve.retrograde.NaiveAnalysis.NOBODY;
import static whowins.solve.retrograde.NaiveAnalysis.values;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.solve.PositionCounter;
import whowins.solve.RandomGraph;

class RetrogradeSolverTest {
    private static RandomGraph graph(Random random, int forever) {
        int size = 2 + 2 * random.nextInt(60);
        int maxMoves = random.nextInt(10) == 0 ? 40 : 1 + random.nextInt(4);
        return RandomGraph.of(random, size, forever != NOBODY || random.nextBoolean())
                .withMoves(random, maxMoves, 1 + random.nextInt(size), 0, true);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void agreesWithItsTwin(boolean complete) {
        for (int seed = 0; seed < 1200; seed++) {
            Random random = new Random(seed);
            int forever = seed % 3;
            RandomGraph graph = graph(random, forever);
            long[] expected = values(graph, forever);
            Meter meter = Meter.unlimited(1);
            RetrogradeSolver solver = new RetrogradeSolver(graph, meter, forever, complete);
            boolean[] reached = new boolean[graph.size()];
            for (int root : random.ints(20, 0, graph.size()).toArray()) {
                assertEquals(expected[root], solver.value(graph.keys[root]), "seed " + seed);
                int reachable = graph.reach(root, reached);
                assertThat(solver.positions()).isBetween(complete ? reachable : 1L, (long) reachable);
                assertEquals(solver.positions(), meter.positions());
            }
            solver.release();
            assertEquals(0, meter.positions());
        }
    }

    @Test
    void largeGamesComeOutTheSameOnAnyThreadsAndByAnyShortcut() {
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            int size = 40_000;
            RandomGraph graph = new RandomGraph(random, size, RandomGraph.Keys.PACKED, true);
            graph.withMoves(random, 4, size, 0, true);
            long[] expected = values(graph, seed);
            RetrogradeSolver alone = new RetrogradeSolver(graph, Meter.unlimited(1), seed, true);
            RetrogradeSolver together = new RetrogradeSolver(graph, Meter.unlimited(4), seed, true);
            RetrogradeSolver lazy = new RetrogradeSolver(graph, Meter.unlimited(2), seed, false);
            for (int node = 0; node < 300; node++) {
                assertEquals(expected[node], together.value(graph.keys[node]));
                assertEquals(expected[node], lazy.value(graph.keys[node]));
                assertEquals(alone.rank(graph.keys[node]), together.rank(graph.keys[node]));
            }
            assertEquals(alone.positions(), together.positions());
        }
    }

    @Test
    void deepeningFindsEveryWinAndNoOther() {
        for (int seed = 0; seed < 200; seed++) {
            RandomGraph graph = graph(new Random(seed), NOBODY);
            long[] expected = values(graph, NOBODY);
            PartialSolver deepening =
                    new IterativeDeepening(graph, new PositionCounter(Meter.unlimited(1)), Long.MAX_VALUE);
            for (int node = 0; node < Math.min(10, graph.size()); node++) {
                assertEquals(expected[node], deepening.value(graph.keys[node]).orElse(0), "seed " + seed);
            }
        }
    }

    @Test
    void ranksAreTheLengthOfBestPlay() {
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            int forever = seed % 3;
            RandomGraph graph = graph(random, forever);
            long[] values = values(graph, forever);
            long[] ranks = NaiveAnalysis.ranks(graph, forever, values);
            RetrogradeSolver solver = new RetrogradeSolver(graph, Meter.unlimited(1), forever, seed % 2 == 0);
            for (int node : random.ints(40, 0, graph.size()).toArray()) {
                assertEquals(values[node], solver.value(graph.keys[node]));
                assertEquals(ranks[node], solver.rank(graph.keys[node]), "seed " + seed);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void staysRightWhenTheGraphThrows(boolean complete) {
        int failures = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            RandomGraph graph = graph(random, seed % 3);
            long[] expected = values(graph, seed % 3);
            graph.beforeMoves = key -> {
                if (random.nextInt(100) == 0) {
                    throw new UnsupportedOperationException();
                }
            };
            RetrogradeSolver solver = new RetrogradeSolver(graph, Meter.unlimited(1), seed % 3, complete);
            for (int node = 0; node < graph.size(); node++) {
                try {
                    assertEquals(expected[node], solver.value(graph.keys[node]));
                } catch (UnsupportedOperationException e) {
                    failures++;
                }
            }
        }
        assertThat(failures).isPositive();
    }
}
