package whowins.solve.simultaneous;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import whowins.base.FractionBounds;
import whowins.base.Meter;
import whowins.oracle.NaiveExpectation;
import whowins.oracle.Plain;
import whowins.solve.LotteryGraph;
import whowins.solve.LotteryGraph.Outcome;
import whowins.solve.MoveSink;

/** Simultaneous games in which chance follows some pairs of choices. */
class LotteriesTest {
    private static final int COLUMNS = 2;

    private final Meter meter = Meter.unlimited(1);

    /** The choices of a position are the cells of its matrix, row by row. */
    private static StatedGraph inRows(LotteryGraph cells) {
        return new StatedGraph() {
            @Override
            public void moves(long key, MoveSink sink) {
                for (int i = 0; i < rows(key); i++) {
                    sink.row();
                }
                cells.moves(key, sink);
            }

            @Override
            int rows(long key) {
                return cells.choices.get((int) key).size() / COLUMNS;
            }

            @Override
            int columns(long key) {
                return COLUMNS;
            }

            @Override
            long child(long key, int row, int column) {
                throw new UnsupportedOperationException();
            }

            @Override
            long gain(long key, int row, int column) {
                throw new UnsupportedOperationException();
            }
        };
    }

    private static LotteryGraph randomCells(Random random, int size, long scale) {
        LotteryGraph cells = new LotteryGraph(size, false);
        List<List<Long>> shapes = List.of(List.of(1L), List.of(2L, 2L), List.of(3L, 3L, 3L), List.of(6L, 2L, 6L, 6L));
        for (int key = 1; key < size; key++) {
            int above = key;
            for (int count = COLUMNS * (1 + random.nextInt(3)); count > 0; count--) {
                cells.choices
                        .get(key)
                        .add(shapes.get(random.nextInt(shapes.size())).stream()
                                .map(odds -> new Outcome(
                                        random.nextInt(above), random.nextLong(-scale, scale + 1), true, odds))
                                .toList());
            }
        }
        return cells;
    }

    @Test
    void everyPrecisionAgreesWithRecursion() {
        for (int seed = 0; seed < 80; seed++) {
            long scale = new long[] {1, 5, 1000, 1L << 58}[seed % 4];
            LotteryGraph cells = randomCells(new Random(seed), 6, scale);
            Map<Integer, Object> values = NaiveExpectation.ofMatrices(cells.from(2 * 5), node -> COLUMNS);
            SimultaneousSearch search = new SimultaneousSearch(inRows(cells), meter);
            StageIndex stages = new StageIndex(inRows(cells), meter);
            IntervalInduction intervals = new IntervalInduction(stages, meter);
            RoundedInduction rounded = new RoundedInduction(stages, 64, meter);
            values.forEach((node, plain) -> {
                FractionBounds value = FractionBounds.of(Plain.fraction(plain));
                int id = stages.id(node / 2);

                assertThat(search.bounds(node / 2, FractionBounds.EXACT_BITS)).isEqualTo(value);
                assertThat(intervals.solve(id) && rounded.solve(id)).isTrue();
                assertThat(intervals.estimate(id).error()).isLessThan(1e-12 * scale);
                for (FractionBounds bounds : List.of(
                        intervals.estimate(id).bounds(), FractionBounds.around(rounded.value(id), rounded.error()))) {
                    assertThat(bounds.isBelow(value) || value.isBelow(bounds)).isFalse();
                }
            });
            assertThat(search.positions()).isEqualTo(values.size());
        }
    }

    @Test
    void aLotteryMirrorsOnlyItsOpposite() {
        for (long stake : new long[] {-1, 1}) {
            LotteryGraph cells = new LotteryGraph(2, false);
            List<Outcome> level = List.of(new Outcome(0, 0, true, 1));
            cells.choices
                    .get(1)
                    .addAll(List.of(
                            level,
                            List.of(new Outcome(0, 1, true, 2), new Outcome(0, 0, true, 2)),
                            List.of(new Outcome(0, stake, true, 2), new Outcome(0, 0, true, 2)),
                            level));
            StageIndex stages = new StageIndex(inRows(cells), meter);

            assertThat(SymmetryProof.isOwnImage(stages, stages.id(1))).isEqualTo(stake == -1);
            assertThat(new SimultaneousSearch(inRows(cells), meter).value(1).value())
                    .isEqualTo(stake == -1 ? BigFraction.ZERO : BigFraction.of(1, 4));
        }
    }
}
