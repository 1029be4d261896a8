package whowins.solve.dfs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import whowins.base.Meter;
import whowins.solve.RandomGraph;
import whowins.solve.Solver;
import whowins.solve.SolverUnderTest;

class DepthFirstSolverTest {
    private static void assertAgrees(
            SolverUnderTest kind, RandomGraph graph, Solver solver, Meter meter, int... roots) {
        long[] expected = kind.values(graph);
        boolean[] reached = new boolean[graph.size()];
        for (int root : roots) {
            assertEquals(expected[root], solver.value(graph.keys[root]));
            int reachable = graph.reach(root, reached);
            assertThat(solver.positions())
                    .isBetween(kind == SolverUnderTest.OUTCOME ? 1L : reachable, (long) reachable);
            assertEquals(solver.positions(), meter.positions());
        }
        for (int node = 0; node < graph.size(); node++) {
            assertEquals(expected[node], solver.value(graph.keys[node]));
        }
        assertEquals(graph.size(), solver.positions());
        solver.release();
        assertEquals(0, meter.positions());
        assertEquals(expected[roots[0]], solver.value(graph.keys[roots[0]]));
    }

    @ParameterizedTest
    @EnumSource
    void agreesWithItsTwinOnSmallGraphs(SolverUnderTest kind) {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            int size = 1 + random.nextInt(300);
            RandomGraph graph = kind.graph(random, size, seed % 10 == 0 ? 200 : 5, 1 + random.nextInt(size));
            Meter meter = Meter.unlimited(1);
            assertAgrees(kind, graph, kind.solver(graph, meter), meter, random.nextInt(size), size - 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void agreesWithItsTwinUnderContention(SolverUnderTest kind) {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(31L * seed + kind.name().hashCode());
            int size = 50_000;
            RandomGraph graph = kind.graph(random, size, 10, seed % 2 == 0 ? 30 : 1000);
            graph.beforeMoves = key -> threads.add(Thread.currentThread());
            Meter meter = Meter.unlimited(2 + seed);
            DepthFirstSolver solver = kind.solver(graph, meter);
            solver.helpAtOnce();
            assertAgrees(kind, graph, solver, meter, size - 1, size - 2, size - 3);
        }
        assertThat(threads).hasSizeGreaterThan(1).filteredOn(Thread::isAlive).containsOnly(Thread.currentThread());
    }

    @ParameterizedTest
    @EnumSource
    void staysRightWhenTheGraphThrows(SolverUnderTest kind) {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            RandomGraph graph = kind.graph(random, 5_000, 12, 50);
            Set<Long> refused = ConcurrentHashMap.newKeySet();
            graph.beforeMoves = key -> {
                if (graph.node(key) % 97 == 0 && refused.add(key)) {
                    throw new UnsupportedOperationException();
                }
            };
            Meter meter = Meter.unlimited(3);
            DepthFirstSolver solver = kind.solver(graph, meter);
            solver.helpAtOnce();
            long[] expected = kind.values(graph);
            for (int node = graph.size() - 1; node >= 0; ) {
                try {
                    assertEquals(expected[node], solver.value(graph.keys[node]));
                    node--;
                } catch (UnsupportedOperationException e) {
                    assertThat(meter.positions()).isLessThanOrEqualTo(solver.positions());
                }
            }
            assertThat(refused).isNotEmpty();
            assertEquals(graph.size(), solver.positions());
        }
    }
}
