package whowins.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.solve.dfs.DepthFirstSolver;
import whowins.solve.dfs.GrundySearch;
import whowins.solve.dfs.OutcomeSearch;
import whowins.solve.dfs.RemotenessSearch;
import whowins.solve.dfs.ScoreSearch;
import whowins.solve.retrograde.RetrogradeSolver;

/** Games that are very deep, very wide, endless, circular or over their budget. */
class SolverLimitsTest {
    private static final List<BiFunction<GameGraph, Meter, Solver>> COMPLETE = List.of(
            SolverUnderTest.ALL_OUTCOMES::solver,
            SolverUnderTest.SCORE::solver,
            SolverUnderTest.GRUNDY::solver,
            SolverUnderTest.REMOTENESS::solver,
            (graph, meter) -> new RetrogradeSolver(graph, meter, 2, true));

    private static Meter atMost(long positions) {
        return new Meter(positions, Meter.UNLIMITED, 2, () -> false, null);
    }

    @Test
    void honoursTheLimitOfPositionsExactly() {
        GameGraph graph = RuleGraph.subtraction(1, 2);
        for (var solver : COMPLETE) {
            Solver enough = solver.apply(graph, atMost(100));
            enough.value(99);
            assertEquals(100, enough.positions());
            assertThrows(
                    OutOfBudget.class, () -> solver.apply(graph, atMost(100)).value(100));
        }
    }

    @Test
    void stopsALineThatNeverEnds() {
        for (var solver : COMPLETE) {
            assertThrows(
                    OutOfBudget.class,
                    () -> solver.apply(RuleGraph.subtraction(-1), atMost(100)).value(0));
        }
    }

    @Test
    void goesAMillionMovesDeep() {
        long value = new RemotenessSearch(RuleGraph.subtraction(1), Meter.unlimited(1)).value(1_000_001);
        assertEquals(1, Remoteness.outcome(value));
        assertEquals(1_000_001, Remoteness.moves(value));
        Solver outcomes = new OutcomeSearch(RuleGraph.subtraction(1, 2, 3), Meter.unlimited(2), true);
        assertEquals(-1, outcomes.value(1_000_000));
        assertEquals("dense, 2 bits", outcomes.table());
    }

    @Test
    void takesTurnsAlongAChainOfWidePositions() {
        DepthFirstSolver solver = new GrundySearch(
                RuleGraph.subtraction(LongStream.rangeClosed(1, 300).toArray()), Meter.unlimited(2));
        solver.helpAtOnce();
        for (int heap = 30_000; heap >= 0; heap--) {
            assertEquals(heap % 301, solver.value(heap));
        }
        assertEquals(30_001, solver.positions());
    }

    @Test
    void refusesAScoreThatOverflows() {
        GameGraph graph = new RuleGraph(2, (left, sink) -> {
            if (left > 0) {
                sink.move(left - 1, Long.MAX_VALUE, true);
            }
        });
        Solver solver = new ScoreSearch(graph, Meter.unlimited(1));
        assertEquals(Long.MAX_VALUE - 1, solver.value(1));
        assertThatThrownBy(() -> solver.value(2)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void showsARealCycle() {
        int cycles = 0;
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            RandomGraph graph = RandomGraph.of(random, 200, false).withMoves(random, 4, 100, 3, true);
            try {
                List.of(SolverUnderTest.values())
                        .get(seed % 5)
                        .solver(graph, Meter.unlimited(1))
                        .value(graph.keys[0]);
            } catch (CycleFound repetition) {
                cycles++;
                int[] cycle =
                        Arrays.stream(repetition.cycle()).mapToInt(graph::node).toArray();
                assertThat(cycle).isNotEmpty().doesNotHaveDuplicates();
                for (int i = 0; i < cycle.length; i++) {
                    assertThat(graph.playable(cycle[i]))
                            .extracting(RandomGraph.Move::child)
                            .contains(cycle[(i + 1) % cycle.length]);
                }
            }
        }
        assertThat(cycles).isGreaterThan(250);
    }
}
