package whowins.solve.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.oracle.NaiveMinimax;
import whowins.oracle.Plain;
import whowins.oracle.PlainGraph;
import whowins.solve.LotteryGraph;
import whowins.solve.LotteryGraph.Outcome;

class CyclicScoreSearchTest {
    private static final long SEEDS = 10 * Long.getLong("seeds", 60);

    private final Meter meter = Meter.unlimited(1);

    @Test
    void agreesWithValueIterationFromEveryRootAlsoAfterAFailure() {
        List<String> kinds = new ArrayList<>();
        for (long seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 0x9e3779b97f4a7c15L);
            boolean moverBit = random.nextInt(5) > 0;
            int sign = moverBit ? random.nextInt(3) - 1 : 0;
            LongSupplier gains = seed % 4 == 0
                    ? () -> random.nextInt(20) == 0 ? random.nextInt(-3, 4) : 0
                    : () -> sign * Math.max(0L, random.nextInt(-3, 5));
            LotteryGraph graph = new LotteryGraph(4 + random.nextInt(25), moverBit).filled(random, 0, 5, gains);
            CyclicScoreSearch search = new CyclicScoreSearch(graph, meter, sign);
            for (int node : graph.nodes(random)) {
                if (seed % 2 == 0 && isStopped(search, graph, node, random)) {
                    kinds.add("stopped");
                }
                kinds.add(compare(search, graph.from(node), sign, "seed " + seed + ", node " + node));
            }
        }
        for (String kind : List.of("stopped", "refused", "infinite", "cyclic", "acyclic")) {
            assertThat(kinds.stream().filter(kind::equals).count()).as(kind).isGreaterThan(SEEDS / 5);
        }
    }

    private boolean isStopped(CyclicScoreSearch search, LotteryGraph graph, int node, Random random) {
        graph.beforeMoves = key -> {
            if (random.nextInt(15) == 0) {
                throw new UnsupportedOperationException();
            }
        };
        try {
            meter.within(Allowance.ofWork(random.nextInt(3000)), () -> search.score(node / 2, node % 2));
            return false;
        } catch (OutOfBudget | UnsupportedOperationException stop) {
            return true;
        } finally {
            graph.beforeMoves = key -> {};
        }
    }

    private static String compare(CyclicScoreSearch search, PlainGraph plain, int sign, String where) {
        int node = plain.root();
        Long score = search.score(node / 2, node % 2);
        if (!plain.hasValue(sign)) {
            assertThat(score).as(where).isNull();
            return "refused";
        }
        Map<Integer, Object> values = NaiveMinimax.values(plain, sign == 0 ? (Object) 0L : Plain.infinity(sign));
        if (values.get(node) instanceof Double) {
            assertThat(score).as(where).isEqualTo(sign * CyclicScoreSearch.INFINITE);
            return "infinite";
        }
        assertThat(score).as(where).isEqualTo(values.get(node));
        int hurrier = sign != 0 ? -sign : Long.signum(score);
        if (hurrier != 0 && plain.repeats()) {
            assertThat(search.length(node / 2, node % 2))
                    .as(where)
                    .isEqualTo(NaiveMinimax.lengths(plain, values, hurrier).get(node));
        }
        return plain.repeats() ? "cyclic" : "acyclic";
    }

    @Test
    void aCycleMayBeOfAnyLengthButAScoreMayNotOverflow() {
        int size = 200_000;
        LotteryGraph graph = new LotteryGraph(size, true);
        for (int key = 1; key < size; key++) {
            graph.choices.get(key).add(List.of(new Outcome(key - 1, key % 2 == 0 ? 3 : 0, false, 1)));
        }
        graph.choices.get(1).add(List.of(new Outcome(size - 1, 0, true, 1)));

        assertThat(new CyclicScoreSearch(graph, meter, 1).score(size - 2, 0)).isEqualTo(3L * (size - 2) / 2);
        graph.results[0] = Long.MAX_VALUE - 10;
        assertThatThrownBy(() -> new CyclicScoreSearch(graph, meter, 1).score(size - 2, 0))
                .isInstanceOf(ArithmeticException.class);
    }
}
