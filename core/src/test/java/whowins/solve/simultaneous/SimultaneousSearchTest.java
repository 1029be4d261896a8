package whowins.solve.simultaneous;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.function.LongUnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.solve.CycleFound;
import whowins.solve.matrix.Optimality;

class SimultaneousSearchTest {
    private final Meter meter = Meter.unlimited(1);

    /** Play falls from each position to some of the {@code reach} below it, and ends at 0. */
    private static class RandomGame extends StatedGraph {
        final long[][][] children;
        final long[][][] gains;

        RandomGame(long seed, int size, int reach, int choices, long scale) {
            Random random = new Random(seed);
            children = new long[size][0][0];
            gains = new long[size][0][0];
            for (int key = 1; key < size; key++) {
                int columns = 1 + random.nextInt(choices);
                children[key] = new long[1 + random.nextInt(choices)][columns];
                gains[key] = new long[children[key].length][columns];
                for (int i = 0; i < children[key].length; i++) {
                    for (int j = 0; j < columns; j++) {
                        children[key][i][j] = Math.max(0, key - 1 - random.nextInt(reach));
                        gains[key][i][j] = random.nextLong(-scale, scale + 1);
                    }
                }
            }
        }

        @Override
        int rows(long key) {
            return children[(int) key].length;
        }

        @Override
        int columns(long key) {
            return children[(int) key][0].length;
        }

        @Override
        long child(long key, int row, int column) {
            return children[(int) key][row][column];
        }

        @Override
        long gain(long key, int row, int column) {
            return gains[(int) key][row][column];
        }
    }

    /** Matching pennies for {@code stake}, then on to the next position, until 0. */
    private static StatedGraph pennies(LongUnaryOperator next, int choices, long stake) {
        return new StatedGraph() {
            @Override
            int rows(long key) {
                return key == 0 ? 0 : choices;
            }

            @Override
            int columns(long key) {
                return choices;
            }

            @Override
            long child(long key, int row, int column) {
                return next.applyAsLong(key);
            }

            @Override
            long gain(long key, int row, int column) {
                return row == column ? stake : 0;
            }
        };
    }

    private static void assertEncloses(BoundedValue estimate, BigFraction truth) {
        BigFraction distance = estimate.value().subtract(truth).abs();
        assertThat(distance.subtract(BigFraction.from(estimate.error())).signum())
                .isNotPositive();
    }

    @Test
    void everyPositionMeetsTheDefinitionOfItsValue() {
        for (int seed = 0; seed < 40; seed++) {
            RandomGame game = new RandomGame(seed, 9, 4, 4, 3);
            SimultaneousSearch search = new SimultaneousSearch(game, meter);
            for (int key = 8; key > 0; key--) {
                BigFraction[][] cells = new BigFraction[game.rows(key)][game.columns(key)];
                for (int i = 0; i < cells.length; i++) {
                    for (int j = 0; j < cells[i].length; j++) {
                        cells[i][j] =
                                search.value(game.child(key, i, j)).value().add(game.gain(key, i, j));
                    }
                }
                StrategyPair strategies = search.strategies(key);
                assertThat(strategies.exact()).isTrue();
                Optimality.check(cells, search.value(key).value(), strategies.first(), strategies.second());
            }
            assertThat(search.strategies(0).first()).isEmpty();
        }
    }

    @Test
    void boundsEncloseTheExactValue() {
        for (int seed = 0; seed < 200; seed++) {
            long scale = new long[] {1, 5, 1000, 1L << 60}[seed % 4];
            StageIndex positions = new StageIndex(new RandomGame(seed, 8, 4, 5, scale), meter);
            IntervalInduction intervals = new IntervalInduction(positions, meter);
            ExactInduction exact = new ExactInduction(positions, intervals, meter);
            RoundedInduction rounded = new RoundedInduction(positions, 128, meter);
            for (int key = 0; key < 8; key++) {
                int id = positions.id(key);
                assertThat(exact.solve(id, 30_000) && intervals.solve(id) && rounded.solve(id))
                        .isTrue();
                assertEncloses(intervals.estimate(id), exact.value(id));
                assertThat(intervals.estimate(id).error()).isLessThan(1e-12 * scale);
                assertEncloses(
                        new BoundedValue(rounded.value(id), rounded.error().doubleValue()), exact.value(id));
            }
        }
    }

    @Test
    void longFractionsGiveWayToABoundThatLargePointsDoNotBreak() {
        for (long scale : new long[] {9, 1L << 50}) {
            SimultaneousSearch search = new SimultaneousSearch(new RandomGame(1, 200, 3, 5, scale), meter);
            assertThat(search.value(199).error()).isPositive().isLessThanOrEqualTo(SimultaneousSearch.MAX_ERROR);
            assertThat(search.strategies(199).exact()).isFalse();
            int key = 1;
            while (search.value(key).exact()) {
                key++;
            }
            BoundedValue estimate = search.value(key);
            BoundedValue exact = search.exactValue(key);
            assertThat(exact.exact()).isTrue();
            assertEncloses(estimate, exact.value());
        }
    }

    /** Position k is worth 1 - 2^-k. The top one leads to position {@code bits} and, in its last cell, to the next. */
    private static StatedGraph towering(long bits, boolean withSaddlePoint) {
        return new StatedGraph() {
            @Override
            int rows(long key) {
                return key == 0 ? 0 : key == bits + 2 ? 30 : 2;
            }

            @Override
            int columns(long key) {
                return rows(key);
            }

            @Override
            long child(long key, int row, int column) {
                return row != column ? 0 : key < bits + 2 || row == 29 ? key - 1 : bits;
            }

            @Override
            long gain(long key, int row, int column) {
                return key < bits + 2 ? (row == column ? 1 : 0) : withSaddlePoint && row == 0 ? 9 : 0;
            }
        };
    }

    @Test
    void givesUpAsSoonAsSomeChildrenMakeTheEquationsTooLong() {
        for (boolean withSaddlePoint : new boolean[] {false, true}) {
            StageIndex positions = new StageIndex(towering(2500, withSaddlePoint), meter);
            IntervalInduction intervals = new IntervalInduction(positions, meter);
            ExactInduction exact = new ExactInduction(positions, intervals, meter);
            intervals.solve(positions.id(2502));
            assertThat(exact.solve(positions.id(2502), 1000)).isEqualTo(withSaddlePoint);
            assertThat(exact.hasValue(positions.id(2500))).isTrue();
            assertThat(exact.hasValue(positions.id(2501))).isEqualTo(withSaddlePoint);
        }
    }

    @Test
    void aSignIsGivenOnlyOutsideTheError() {
        assertThat(new BoundedValue(BigFraction.of(-1, 4), 0.125).sign()).hasValue(-1);
        assertThat(new BoundedValue(BigFraction.of(1, 4), 0.25).sign()).isEmpty();
        assertThat(new BoundedValue(BigFraction.ZERO, 0).sign()).hasValue(0);
    }

    @Test
    void onlyAFairGameMirrorsItself() {
        for (long stake : new long[] {0, 1, Long.MIN_VALUE}) {
            StageIndex positions = new StageIndex(pennies(key -> key - 1, 2, stake), meter);
            assertThat(SymmetryProof.isOwnImage(positions, positions.id(3))).isEqualTo(stake == 0);
        }
    }

    @Test
    void playMayBeOfAnyDepth() {
        SimultaneousSearch search = new SimultaneousSearch(pennies(key -> key - 1, 1, 2), meter);
        assertThat(search.value(100_000)).isEqualTo(new BoundedValue(BigFraction.of(200_000), 0));
        assertThat(search.positions()).isEqualTo(100_001).isEqualTo(meter.positions());
        search.release();
        assertThat(meter.positions()).isZero();
    }

    @Test
    void aRepeatIsReportedWithItsCycle() {
        SimultaneousSearch search = new SimultaneousSearch(pennies(key -> key == 5 ? 7 : key - 1, 2, 1), meter);
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> search.value(9))
                    .isInstanceOfSatisfying(
                            CycleFound.class, found -> assertThat(found.cycle()).containsExactly(7, 6, 5));
        }
        assertThat(search.value(3).value()).isEqualTo(BigFraction.of(3, 2));
    }

    @Test
    void goesOnAfterTheBudgetStoppedIt() {
        SimultaneousSearch search = new SimultaneousSearch(pennies(key -> key - 1, 3, 1), meter);
        assertThatThrownBy(() -> meter.within(new Allowance(10, Meter.UNLIMITED), () -> search.value(50)))
                .isInstanceOf(OutOfBudget.class);
        assertThat(search.value(50).value()).isEqualTo(BigFraction.of(50, 3));
    }
}
