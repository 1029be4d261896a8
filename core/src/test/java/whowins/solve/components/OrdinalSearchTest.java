package whowins.solve.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Random;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.oracle.Plain;
import whowins.solve.CycleFound;
import whowins.solve.LotteryGraph;

class OrdinalSearchTest {
    @Test
    void agreesWithRecursionOrShowsATrueCycle() {
        int cycles = 0;
        int values = 0;
        for (long seed = 0; seed < 200; seed++) {
            Random random = new Random(seed * 0x9e3779b97f4a7c15L);
            LotteryGraph graph = new LotteryGraph(14, seed % 2 == 0).filled(random, 0, 50, () -> 0);
            OrdinalSearch search = new OrdinalSearch(graph, Meter.unlimited(1), Plain::compare);
            for (int node : graph.nodes(random)) {
                if (graph.from(node).repeats()) {
                    assertIsCycle(
                            graph, catchThrowableOfType(CycleFound.class, () -> search.value(node / 2, node % 2)));
                    cycles++;
                } else {
                    assertThat(search.value(node / 2, node % 2)).isEqualTo(minimax(graph, node / 2, node % 2 == 0));
                    values++;
                }
            }
        }
        assertThat(Math.min(cycles, values)).isGreaterThan(500);
    }

    private static long minimax(LotteryGraph graph, int key, boolean isFirsts) {
        return graph.choices.get(key).stream()
                .map(choice ->
                        minimax(graph, choice.get(0).child(), choice.get(0).again() == isFirsts))
                .reduce(isFirsts ? Math::max : Math::min)
                .orElse(graph.results[key]);
    }

    private static void assertIsCycle(LotteryGraph graph, CycleFound found) {
        long[] cycle = found.cycle();
        assertThat(cycle).isNotEmpty();
        for (int i = 0; i < cycle.length; i++) {
            long next = cycle[(i + 1) % cycle.length];
            assertThat(graph.choices.get((int) cycle[i]))
                    .anyMatch(choice -> choice.get(0).child() == next);
        }
    }
}
