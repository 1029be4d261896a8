package whowins.solve.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static whowins.base.FractionBounds.ANY_BITS;
import static whowins.base.FractionBounds.EXACT_BITS;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Allowance;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.oracle.NaiveExpectation;
import whowins.oracle.NoAnswer;
import whowins.oracle.Plain;
import whowins.oracle.PlainGraph;
import whowins.solve.LotteryGraph;
import whowins.solve.LotteryGraph.Outcome;
import whowins.solve.components.Component;
import whowins.solve.components.ComponentSearch;
import whowins.solve.components.NodeIndex;

/** For a longer run, set {@code -Dseeds} and {@code -DfirstSeed}. */
class ChanceSearchTest {
    private static final long SEEDS = Long.getLong("seeds", 60);
    private static final long FIRST_SEED = Long.getLong("firstSeed", 0);
    private static final EndlessPayoff DRAW = new EndlessPayoff(0, false);

    enum Stakes {
        WINS,
        FINAL_SCORES,
        GAINS_OF_ONE_PLAYER,
        ANY_GAINS
    }

    private record RandomGame(LotteryGraph graph, EndlessPayoff endless, List<Integer> nodes) {
        static RandomGame of(long seed, Stakes stakes) {
            Random random = new Random(seed * 0x9e3779b97f4a7c15L);
            boolean moverBit = stakes == Stakes.GAINS_OF_ONE_PLAYER || random.nextInt(4) > 0;
            int sign = stakes == Stakes.GAINS_OF_ONE_PLAYER
                    ? 2 * random.nextInt(2) - 1
                    : moverBit ? random.nextInt(3) - 1 : 0;
            LongSupplier gains = switch (stakes) {
                case WINS, FINAL_SCORES -> () -> 0;
                case GAINS_OF_ONE_PLAYER -> () -> sign * Math.max(0L, random.nextInt(-6, 4));
                case ANY_GAINS -> () -> random.nextInt(-3, 4);
            };
            int lotteries = stakes == Stakes.ANY_GAINS ? 9 : 2 + random.nextInt(6);
            LotteryGraph graph = new LotteryGraph(5 + random.nextInt(moverBit ? 16 : 6), moverBit)
                    .filled(random, lotteries, stakes == Stakes.WINS ? 1 : 5, gains);
            return new RandomGame(
                    graph, new EndlessPayoff(sign, sign != 0 && stakes != Stakes.WINS), graph.nodes(random));
        }

        /** Of the nodes that have one. */
        Map<Integer, FractionBounds> values() {
            Map<Integer, FractionBounds> values = new HashMap<>();
            Object forever = endless.isInfinite() ? Plain.infinity(endless.sign()) : (Object) (long) endless.sign();
            for (int node : nodes) {
                PlainGraph plain = graph.from(node);
                if (!values.containsKey(node) && plain.hasValue(endless.sign())) {
                    NaiveExpectation.ofTurns(plain, forever)
                            .forEach((at, value) -> values.put(
                                    at,
                                    value instanceof Double
                                            ? FractionBounds.infinity(Plain.compare(value, 0L))
                                            : FractionBounds.of(Plain.fraction(value))));
                }
            }
            return values;
        }
    }

    private final Meter meter = Meter.unlimited(1);

    @ParameterizedTest
    @EnumSource
    void everyPrecisionAgreesWithTheStoppingGame(Stakes stakes) {
        int fractionsInCycles = 0;
        int withoutFiniteValue = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            RandomGame game = RandomGame.of(seed, stakes);
            Map<Integer, FractionBounds> values;
            try {
                values = game.values();
            } catch (NoAnswer tooLong) {
                continue;
            }
            ChanceSearch search = new ChanceSearch(game.graph, game.endless, meter);
            for (int bits : new int[] {ANY_BITS, 4, 96, EXACT_BITS}) {
                for (int node : game.nodes) {
                    FractionBounds found = search.bounds(node / 2, node % 2, bits);
                    String where = "seed " + seed + ", node " + node + ", " + bits + " bits";
                    double width = bits == ANY_BITS ? 1e-9 : Math.scalb(4.0 * game.graph.size(), -bits);
                    assertEncloses(found, values.get(node), width, where);
                }
            }
            for (int node : game.nodes) {
                FractionBounds value = values.get(node);
                withoutFiniteValue += value == null || value.infinite() != 0 ? 1 : 0;
                boolean isFraction = value != null && value.text().contains("/");
                fractionsInCycles += isFraction && game.graph.from(node).repeats() ? 1 : 0;
            }
        }
        assertThat(fractionsInCycles).isGreaterThan((int) SEEDS);
        assertThat(withoutFiniteValue > SEEDS / 4).isEqualTo(stakes != Stakes.WINS);
    }

    /** In a search it starts from choices that the bounds suggest, which leave it little to do. */
    @Test
    void strategyIterationFindsTheValuesFromAnyStart() {
        for (long seed = FIRST_SEED; seed < FIRST_SEED + 3 * SEEDS; seed++) {
            RandomGame game = RandomGame.of(seed, Stakes.WINS);
            Map<Integer, FractionBounds> values = game.values();
            Map<Integer, BigFraction> found = new HashMap<>();
            Random random = new Random(seed);
            NodeIndex index = new NodeIndex(game.graph, meter);
            ComponentSearch search = new ComponentSearch(index, game.endless.sign(), true) {
                @Override
                protected void grow(int length) {}

                @Override
                protected void end(int node, long key, int ending) {
                    found.put(node, BigFraction.of(result(node, key, ending)));
                }

                @Override
                protected void solve(Component members, boolean allowsEndlessPlay) {
                    int[] start = new int[members.size()];
                    Arrays.setAll(start, i -> random.nextInt(members.firstChoice(i), members.firstChoice(i + 1)));
                    BigFraction[] solved =
                            new StrategyIteration(members, found::get, game.endless, start, meter).solve();
                    for (int member = 0; member < members.size(); member++) {
                        found.put(members.node(member), solved[member]);
                    }
                }
            };
            for (int node : game.nodes) {
                int id = index.node(node / 2, node % 2);
                assertThat(search.solveFrom(id)).isTrue();
                assertThat(found.get(id))
                        .as("seed " + seed)
                        .isEqualTo(values.get(node).exact());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void goesOnAfterTheGraphOrTheMeterThrew(Stakes stakes) {
        int stops = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + SEEDS / 4; seed++) {
            RandomGame game = RandomGame.of(seed, stakes);
            ChanceSearch calm = new ChanceSearch(game.graph, game.endless, meter);
            ChanceSearch search = new ChanceSearch(game.graph, game.endless, meter);
            Random random = new Random(seed);
            for (int bits : new int[] {ANY_BITS, 96, EXACT_BITS}) {
                for (int node : game.nodes) {
                    for (long work = 100; work < 1e7; work *= 3) {
                        game.graph.beforeMoves = key -> {
                            if (random.nextInt(20) == 0) {
                                throw new ArithmeticException();
                            }
                        };
                        try {
                            meter.within(Allowance.ofWork(work), () -> search.bounds(node / 2, node % 2, bits));
                        } catch (OutOfBudget | ArithmeticException stop) {
                            stops++;
                        }
                    }
                    game.graph.beforeMoves = key -> {};
                    assertEncloses(
                            search.bounds(node / 2, node % 2, bits),
                            calm.bounds(node / 2, node % 2, EXACT_BITS),
                            1e-9,
                            "seed " + seed + ", node " + node);
                }
            }
        }
        assertThat(stops).isGreaterThan((int) SEEDS);
    }

    /**
     * First climbs a ladder, and at each rung falls back to its foot with a probability of 1/2. That takes 2^(rungs + 1) - 2
     * moves on average, each of which costs a point; first may also wait, which is endless play.
     */
    @ParameterizedTest
    @ValueSource(ints = {3, 12, 25, 45, 70})
    void solvesAChainThatMixesSlowly(int rungs) {
        for (long cost = 0; cost <= 1; cost++) {
            LotteryGraph graph = new LotteryGraph(2 * rungs + 1, true);
            for (int key = 2; key < graph.size(); key += 2) {
                graph.choices.get(key).add(List.of(new Outcome(key, 0, true, 1)));
                graph.choices
                        .get(key)
                        .add(List.of(new Outcome(key - 2, -cost, true, 2), new Outcome(2 * rungs, -cost, true, 2)));
            }
            graph.results[0] = 1;
            BigFraction moves = BigFraction.of(BigInteger.TWO.pow(rungs + 1)).subtract(2);
            FractionBounds value = FractionBounds.of(BigFraction.ONE.subtract(moves.multiply(cost)));
            ChanceSearch search = new ChanceSearch(graph, new EndlessPayoff(-1, cost > 0), meter);
            long before = meter.work();

            assertEncloses(search.bounds(2L * rungs, 0, ANY_BITS), value, 1e-9 * (1 + cost * moves.doubleValue()), "");
            assertEncloses(search.bounds(2L * rungs, 0, 96), value, 1e-27, "");
            assertThat(search.bounds(2L * rungs, 0, EXACT_BITS)).isEqualTo(value);
            assertThat(meter.work() - before).isLessThan(1_000_000_000L);
        }
    }

    /** Waiting looks as good as the bet, by the values alone. Who makes it depends on who would gain by endless play. */
    @Test
    void aPlayerWhoCanWaitLeavesOnlyForMoreThanEndlessPlay() {
        LotteryGraph graph = new LotteryGraph(5, true);
        graph.results[0] = 1;
        graph.results[2] = -1;
        graph.choices.get(4).add(List.of(new Outcome(3, 0, false, 1)));
        graph.choices.get(3).add(List.of(new Outcome(4, 0, false, 1)));
        graph.choices
                .get(4)
                .add(List.of(new Outcome(0, 0, true, 3), new Outcome(0, 0, true, 3), new Outcome(2, 0, true, 3)));
        Map<EndlessPayoff, String> values = Map.of(
                DRAW,
                "1/3",
                new EndlessPayoff(-1, false),
                "1/3",
                new EndlessPayoff(-1, true),
                "1/3",
                new EndlessPayoff(1, false),
                "1",
                new EndlessPayoff(1, true),
                "infinity");

        values.forEach((endless, value) -> assertThat(new ChanceSearch(graph, endless, meter)
                        .bounds(3, 1, EXACT_BITS)
                        .text())
                .isEqualTo(value));
    }

    /** A fair walk between two walls ends at each with a probability that is linear in the start. */
    @Test
    void solvesTheGamblersRuin() {
        int goal = 400;
        LotteryGraph graph = new LotteryGraph(goal + 1, false);
        for (int key = 1; key < goal; key++) {
            graph.choices.get(key).add(List.of(new Outcome(key - 1, 0, true, 2), new Outcome(key + 1, 0, true, 2)));
        }
        graph.results[goal] = 1;
        ChanceSearch search = new ChanceSearch(graph, DRAW, meter);

        assertEncloses(search.bounds(7, 0, ANY_BITS), FractionBounds.of(BigFraction.of(7, goal)), 1e-9, "");
        assertThat(search.bounds(7, 1, EXACT_BITS)).isEqualTo(FractionBounds.of(BigFraction.of(-7, goal)));
        assertThat(search.positions()).isEqualTo(goal + 1).isEqualTo(meter.positions());
        search.release();
        assertThat(meter.positions()).isZero();
    }

    /** By symmetry, a walk from the middle of a square leaves it by each side alike. Elimination would take far longer. */
    @Test
    void findsManyDigitsInALargeComponent() {
        int side = 25;
        LotteryGraph graph = new LotteryGraph(side * side, false);
        for (int row = 1; row < side - 1; row++) {
            graph.results[row] = 1;
            for (int key = row * side + 1; key < (row + 1) * side - 1; key++) {
                graph.choices
                        .get(key)
                        .add(IntStream.of(key - side, key - 1, key + 1, key + side)
                                .mapToObj(child -> new Outcome(child, 0, true, 4))
                                .toList());
            }
        }
        FractionBounds found = new ChanceSearch(graph, DRAW, meter).bounds(side * side / 2, 0, 64);

        assertEncloses(found, FractionBounds.of(BigFraction.of(1, 4)), 1e-19, "");
        assertThat(meter.work()).isLessThan(1_000_000_000L);
    }

    private static void assertEncloses(FractionBounds found, FractionBounds value, double width, String where) {
        if (found == null || value == null || found.infinite() != 0 || value.infinite() != 0) {
            assertThat(found).as(where).isEqualTo(value);
            return;
        }
        assertThat(Plain.compare(found.low(), value.low())).as(where).isNotPositive();
        assertThat(Plain.compare(found.high(), value.low())).as(where).isNotNegative();
        assertThat(found.high().subtract(found.low()).doubleValue()).as(where).isLessThanOrEqualTo(width);
    }
}
