package whowins.solve.ranges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.solve.CycleFound;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.Solver;
import whowins.solve.dfs.GrundySearch;
import whowins.solve.dfs.OutcomeSearch;
import whowins.solve.dfs.ScoreSearch;

/** Each solver against the same moves made one by one, on seeded random graphs of ranges. */
class RangeSearchTest {
    private static final int SEEDS = 150;
    private static final int KEY_BITS = 10;

    /** Moves go down, by each family's stride. */
    private static final class Line implements GameGraph {
        record Span(int family, long first, long count, long gain, int anchor) {}

        final int size;
        final long[] strides;
        final boolean[] agains;
        final long[][] arrivals;
        final long[] results;
        final List<List<Span>> ranges = new ArrayList<>();
        final List<List<long[]>> others = new ArrayList<>();

        Line(Random random, int mostGain, boolean isImpartial) {
            size = 20 + random.nextInt(400);
            int families = 1 + random.nextInt(3);
            strides = random.longs(families, 1, 4)
                    .map(stride -> random.nextBoolean() ? stride : -stride)
                    .toArray();
            agains = new boolean[families];
            arrivals = new long[families][size];
            results = random.longs(size, -1 - mostGain, 2 + mostGain).toArray();
            int[] anchors = random.ints(families, -1, 2).toArray();
            int[] widths = random.ints(families, 1, size).toArray();
            boolean isErratic = random.nextBoolean();
            for (int family = 0; family < families; family++) {
                agains[family] = !isImpartial && random.nextInt(5) == 0;
                int gaps = random.nextInt(3) * 4;
                Arrays.setAll(
                        arrivals[family],
                        key -> random.nextInt(10) < gaps ? NO_MOVE : random.nextInt(-mostGain, mostGain + 1));
            }
            for (int key = 0; key < size; key++) {
                ranges.add(new ArrayList<>());
                others.add(new ArrayList<>());
                for (int family = 0; family < families; family++) {
                    long step = Math.abs(strides[family]);
                    long top = key - 1L - (isErratic ? random.nextInt(key + 1) / 2 : family);
                    long count = top < 0
                            ? 0
                            : Math.min(top / step + 1, isErratic ? random.nextInt(key + 1) : widths[family]);
                    if (count > 0) {
                        long first = strides[family] < 0 ? top : top - (count - 1) * step;
                        ranges.get(key)
                                .add(new Span(
                                        family,
                                        first,
                                        count,
                                        random.nextInt(-mostGain, mostGain + 1),
                                        anchors[family]));
                    }
                }
                for (int more = key == 0 ? 0 : random.nextInt(5) - 2; more > 0; more--) {
                    others.get(key)
                            .add(random.longs(isImpartial ? random.nextInt(4) : 1, 0, key)
                                    .toArray());
                }
            }
        }

        @Override
        public void moves(long key, MoveSink sink) {
            for (Span span : ranges.get((int) key)) {
                for (long i = 0; i < span.count; i++) {
                    long child = span.first + i * strides[span.family];
                    long arrival = arrival(child, span.family);
                    if (arrival != NO_MOVE && sink.move(child, span.gain + arrival, agains[span.family])) {
                        return;
                    }
                }
            }
            giveOthers(key, sink);
        }

        @Override
        public void rangedMoves(long key, MoveSink sink) {
            for (Span span : ranges.get((int) key)) {
                for (long index : new long[] {0, span.count - 1}) {
                    sink.rangeEnd(span.family, span.count, span.anchor);
                    sink.move(span.first + index * strides[span.family], span.gain, agains[span.family]);
                }
            }
            giveOthers(key, sink);
        }

        private void giveOthers(long key, MoveSink sink) {
            for (long[] parts : others.get((int) key)) {
                if (parts.length == 1 ? sink.move(parts[0], 0, false) : sink.split(parts, parts.length, 0, false)) {
                    return;
                }
            }
        }

        @Override
        public long arrival(long key, int family) {
            return arrivals[family][(int) key];
        }

        @Override
        public int keyBits() {
            return KEY_BITS;
        }

        @Override
        public boolean isNumbered() {
            return false;
        }

        @Override
        public boolean hasMoverBit() {
            return false;
        }

        @Override
        public boolean hasEndings() {
            return true;
        }

        @Override
        public int ending(long key) {
            return key % 37 == 36 ? 0 : NO_ENDING;
        }

        @Override
        public long result(long key, int ending) {
            return results[(int) key];
        }

        @Override
        public int compare(long a, long b) {
            return Long.compare(a, b);
        }

        @Override
        public GameGraph fork() {
            return null;
        }
    }

    @Test
    void outcomes() {
        agree(0, false, OutcomeRanges::new, (graph, meter) -> new OutcomeSearch(graph, meter, false));
    }

    @Test
    void scores() {
        agree(1000, false, ScoreRanges::new, ScoreSearch::new);
    }

    @Test
    void grundyValues() {
        agree(0, true, GrundyRanges::new, GrundySearch::new);
    }

    @Test
    void aCycleIsReportedWithItsKeys() {
        Line graph = new Line(new Random(1), 5, false);
        graph.others.get(1).add(new long[] {2});
        graph.others.get(2).add(new long[] {1});
        assertThatThrownBy(() -> new ScoreRanges(graph, Meter.unlimited(1)).value(2))
                .isInstanceOfSatisfying(
                        CycleFound.class, found -> assertThat(found.cycle()).containsExactlyInAnyOrder(1, 2));
    }

    private static void agree(
            int mostGain,
            boolean isImpartial,
            BiFunction<GameGraph, Meter, Solver> folding,
            BiFunction<GameGraph, Meter, Solver> plain) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Line graph = new Line(random, mostGain, isImpartial);
            Solver solver = folding.apply(graph, Meter.unlimited(1));
            Solver twin = plain.apply(graph, Meter.unlimited(1));
            for (int key : random.ints(graph.size, 0, graph.size).toArray()) {
                assertThat(solver.value(key)).as("seed %d, key %d", seed, key).isEqualTo(twin.value(key));
            }
        }
    }
}
