package whowins.solve.retrograde;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static whowins.solve.retrograde.NaiveAnalysis.NOBODY;

import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;
import whowins.solve.RandomGraph;
import whowins.solve.RandomGraph.Move;
import whowins.solve.RuleGraph;

/** Lists need each position's moves three times, so fewer calls on the graph show that diagonals were stored. */
class DiagonalStorageTest {
    private static final int CALLS_FOR_LISTS = 3;

    /** A graph whose keys are its nodes, with a chosen width of key. */
    private record Narrowed(RandomGraph graph, int keyBits, AtomicLong calls) implements GameGraph {
        @Override
        public boolean isNumbered() {
            return false;
        }

        @Override
        public boolean hasMoverBit() {
            return graph.moverBit;
        }

        @Override
        public boolean hasEndings() {
            return true;
        }

        @Override
        public int ending(long key) {
            return graph.ending(key);
        }

        @Override
        public long result(long key, int ending) {
            return graph.result(key, ending);
        }

        @Override
        public void moves(long key, MoveSink sink) {
            calls.addAndGet(graph.moves.get((int) key).isEmpty() ? 0 : 1);
            graph.moves(key, sink);
        }

        @Override
        public int compare(long a, long b) {
            return graph.compare(a, b);
        }

        @Override
        public GameGraph fork() {
            return this;
        }
    }

    /** Odd and even nodes step round a ring by their own amounts, which may repeat. A few moves are missing or stray. */
    private static RandomGraph ring(Random random, int size, int degree, int longestStep, boolean moverBit) {
        RandomGraph graph = new RandomGraph(random, size, RandomGraph.Keys.DENSE, moverBit);
        int[][] steps = new int[2][];
        for (int side = 0; side < 2; side++) {
            steps[side] = random.ints(degree, -longestStep, longestStep + 1).toArray();
        }
        int endingsKept = 1 + random.nextInt(8);
        for (int node = 0; node < size; node++) {
            if (node == 0 || random.nextInt(endingsKept) > 0) {
                graph.endings[node] = GameGraph.NO_ENDING;
            }
            for (int i = 0; i < degree; i++) {
                int child = Math.floorMod(node + steps[node % 2][i], size);
                if (random.nextInt(20) > 0) {
                    addMove(graph, node, random.nextInt(100) == 0 ? random.nextInt(size) : child, i % 4 == 3);
                }
            }
        }
        return graph;
    }

    private static void addMove(RandomGraph graph, int node, int child, boolean againIfFree) {
        boolean again = graph.moverBit ? (node - child) % 2 == 0 : againIfFree;
        graph.moves.get(node).add(new Move(new int[] {child}, 0, again));
    }

    private static int bitsFor(int size) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(size - 1);
    }

    /** Compares every value and rank with the twin's. Returns how often the first root's positions gave their moves. */
    private static double check(RandomGraph graph, int keyBits, int forever, int threads, String name) {
        Narrowed narrowed = new Narrowed(graph, keyBits, new AtomicLong());
        Meter meter = Meter.unlimited(threads);
        RetrogradeSolver solver = new RetrogradeSolver(narrowed, meter, forever, true);
        solver.value(0);
        boolean[] reached = new boolean[graph.size()];
        assertEquals(graph.reach(0, reached), solver.positions(), name);
        long open = IntStream.range(0, graph.size())
                .filter(node -> reached[node] && !graph.playable(node).isEmpty())
                .count();
        double calls = (double) narrowed.calls.get() / open;
        long[] values = NaiveAnalysis.values(graph, forever);
        long[] ranks = NaiveAnalysis.ranks(graph, forever, values);
        for (int node = 0; node < graph.size(); node++) {
            assertEquals(values[node], solver.value(node), name);
            assertEquals(ranks[node], solver.rank(node), name);
        }
        assertEquals(graph.size(), meter.positions(), name);
        return solver.table().equals("dense") && open > 2 * Long.SIZE ? calls : CALLS_FOR_LISTS;
    }

    @Test
    void agreesWithItsTwin() {
        int byDiagonals = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            int forever = seed % 3;
            int size = seed % 4 == 0 ? 128 << random.nextInt(3) : 200 + 2 * random.nextInt(200);
            int degree = 2 + random.nextInt(seed % 5 == 0 ? 30 : 4);
            int longestStep = random.nextBoolean() ? size : 4 + random.nextInt(70);
            RandomGraph graph = ring(random, size, degree, longestStep, forever != NOBODY || random.nextBoolean());
            byDiagonals += check(graph, bitsFor(size), forever, 1, "seed " + seed) < CALLS_FOR_LISTS ? 1 : 0;
        }
        assertThat(byDiagonals).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void agreesWithItsTwinOnAnyThreads(int threads) {
        for (int seed = 0; seed < 3; seed++) {
            RandomGraph graph = ring(new Random(seed), 12_000, 5, 12_000, true);
            assertThat(check(graph, 16, seed, threads, "seed " + seed)).isLessThan(CALLS_FOR_LISTS);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void generatesMostMovesOnceWherePositionsHaveMany(int threads) {
        RandomGraph graph = ring(new Random(1), 2_000, 150, 2_000, true);
        assertThat(check(graph, 16, NOBODY, threads, "wide")).isLessThan(1.5);
    }

    /** The sample is one word, so it misses the irregular one in all but one of these graphs. */
    @Test
    void listsTheMovesWhenOneWordIsIrregular() {
        int size = 1 << 10;
        for (int word = 0; word < 4; word++) {
            Random random = new Random(word);
            RandomGraph graph = ring(random, size, 3, size, false);
            for (int i = 0; i < 1_500; i++) {
                addMove(graph, Long.SIZE * word + random.nextInt(Long.SIZE), random.nextInt(size), i % 2 == 0);
            }
            assertThat(check(graph, bitsFor(size), NOBODY, 1, "word " + word)).isGreaterThanOrEqualTo(CALLS_FOR_LISTS);
        }
    }

    /** Two separate games, told apart by the top bit, in which a move takes up to 2,000 from a heap. */
    @Test
    void compressesTheMovesOfALaterRootToo() {
        int most = 2_000;
        GameGraph graph = new RuleGraph(13, (key, sink) -> {
            for (long take = Math.min(most, key % 4_096); take > 0; take--) {
                sink.move(key - take, 0, false);
            }
        });
        RetrogradeSolver solver = new RetrogradeSolver(graph, Meter.unlimited(2), NOBODY, true);
        assertEquals(1, solver.value(4_095));
        assertEquals(4, solver.rank(4_096 + 2 * (most + 1)));
        assertThat(solver.bytes()).isLessThan(solver.positions() * most / 4);
        for (int key = 0; key < 8_192; key++) {
            assertEquals(key % 4_096 % (most + 1) == 0 ? -1 : 1, solver.value(key));
        }
    }

    @Test
    void aDiagonalJoinsAnyTwoKeysOfAnyWidth() {
        Random random = new Random(1);
        for (int trial = 0; trial < 10_000; trial++) {
            int bits = 6 + trial % 26;
            long parent = random.nextLong(1L << bits);
            long child = random.nextLong(1L << bits);
            int diagonal = Diagonal.of(parent, child, random.nextInt(2));
            long near = Diagonal.nearChildren(diagonal, 1L << parent);
            long far = Diagonal.farChildren(diagonal, 1L << parent);
            long word = (parent >>> 6) + Diagonal.wordStep(diagonal) + (near == 0 ? 1 : 0);
            assertEquals(child, WordScan.lowest((int) (word % (1L << (bits - 6))), near | far));
            assertEquals(near == 0 ? 0 : 1L << parent, Diagonal.nearParents(diagonal, 1L << child));
            assertEquals(far == 0 ? 0 : 1L << parent, Diagonal.farParents(diagonal, 1L << child));
        }
    }
}
