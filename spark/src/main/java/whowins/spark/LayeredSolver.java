package whowins.spark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;
import whowins.base.Phrases;

/**
 * Backward induction on Spark. Layer n has the positions after exactly n moves, so every move leads into the next layer; a position
 * that play reaches at several depths is in several. The layers are found forward until one is empty, valued backward, and merged.
 * A step whose result is in the work folder is skipped. Runs on the driver.
 */
final class LayeredSolver {
    private static final long WORDS_OF_FIRST_PROBE = 600_000;
    private static final long WORDS_OF_LATER_PROBE = 60_000;

    /** A layer is planned to grow as the last did, but by no more than this. */
    private static final double MOST_GROWTH = 8;

    /**
     * Every position once.
     *
     * @param value the mover's, at the start
     * @param moves the length of the longest play
     */
    record Result(Layer solved, long value, int moves) {}

    private final JavaSparkContext spark;
    private final LayeredGame game;
    private final WorkFolder folder;
    private final LayerLimits limits;
    private final Consumer<String> progress;
    private final LayerWriter writer;

    LayeredSolver(
            JavaSparkContext spark,
            LayeredGame game,
            WorkFolder folder,
            LayerLimits limits,
            Consumer<String> progress) {
        this.spark = spark;
        this.game = game;
        this.folder = folder;
        this.limits = limits;
        this.progress = progress;
        writer = new LayerWriter(spark, game, folder);
    }

    /** Refuses most games that layers cannot solve, without Spark. */
    static void probe(LayeredGame game, int mostMoves) {
        requireLength(mostMoves, new PlayProbe(game, WORDS_OF_FIRST_PROBE).search(game.root));
    }

    Result solve() throws IOException {
        List<Layer> layers = forward();
        backward(layers);
        Layer solved = folder.find(WorkFolder.SOLVED);
        if (solved == null) {
            long words = layers.stream().mapToLong(each -> each.tally().words()).sum();
            int partitions = limits.partitions((double) words, spark.defaultParallelism());
            solved = writer.write(WorkFolder.SOLVED, true, steps -> steps.merged(layers, partitions));
            report("merged", solved);
        }
        folder.discard(WorkFolder.POSITIONS);
        return new Result(solved, firstRow(layers.get(0)).value(), layers.size() - 2);
    }

    /** All the layers, of which the last is empty. Those that an earlier run has valued are taken as they are. */
    private List<Layer> forward() throws IOException {
        List<Layer> layers = new ArrayList<>();
        Map<List<Long>, Integer> depths = new HashMap<>();
        for (int depth = 0; ; depth++) {
            Layer layer = folder.find(WorkFolder.values(depth));
            layer = layer != null ? layer : folder.find(WorkFolder.positions(depth));
            boolean isNew = layer == null;
            layer = layer != null ? layer : expand(layers);
            layers.add(layer);
            if (layer.tally().positions() == 0) {
                return layers;
            } else if (isNew) {
                report("forward " + depth, layer);
            }
            // Each layer follows from the one before, so one that comes again will do so for ever.
            Integer same =
                    depths.put(List.of(layer.tally().positions(), layer.tally().digest()), depth);
            if (same != null) {
                throw PlayProbe.repetition()
                        .withNote("The positions after " + Phrases.count(depth, "move") + " are those after " + same
                                + ".");
            }
            boolean probes = isNew && depth >= 8 && Integer.bitCount(depth) == 1;
            requireLength(
                    limits.moves(),
                    (long) depth
                            + (probes
                                    ? new PlayProbe(game, WORDS_OF_LATER_PROBE)
                                            .search(firstRow(layer).key())
                                    : 0));
        }
    }

    private Layer expand(List<Layer> layers) throws IOException {
        int depth = layers.size();
        String place = WorkFolder.positions(depth);
        if (depth == 0) {
            return writer.write(place, false, steps -> steps.only(game.root));
        }
        Layer last = layers.get(depth - 1);
        double words = (double) last.tally().words();
        double growth = Math.min(
                MOST_GROWTH, words / layers.get(Math.max(0, depth - 2)).tally().words());
        for (int planned = limits.partitions(words * growth, spark.defaultParallelism()); ; planned *= 4) {
            int partitions = planned;
            try {
                return writer.write(place, false, steps -> steps.children(last, partitions, limits.partitionWords()));
            } catch (LayerWriter.Overfull overfull) {
                progress.accept("forward " + depth + ": larger than planned, so it gets more partitions");
            }
        }
    }

    /** Replaces each layer with its values. The empty one is kept too, as it marks the end. */
    private void backward(List<Layer> layers) throws IOException {
        for (int depth = layers.size() - 1; depth >= 0; depth--) {
            Layer positions = layers.get(depth);
            Layer next = layers.get(Math.min(depth + 1, layers.size() - 1));
            Layer values = folder.find(WorkFolder.values(depth));
            if (values == null && positions.tally().positions() == 0) {
                values = writer.write(WorkFolder.values(depth), true, LayerSteps::none);
            } else if (values == null) {
                values = writer.write(WorkFolder.values(depth), true, steps -> steps.values(positions, next));
                report("backward " + depth, values);
            }
            layers.set(depth, values);
            folder.discard(WorkFolder.positions(depth));
        }
    }

    private static void requireLength(int moves, long played) {
        if (played > moves) {
            throw LayeredGame.refusal("play can last more than " + Phrases.count(moves, "move") + ", or never end")
                    .withNote("Each move is a layer, which takes two Spark jobs. If play does end, raise --max-moves.");
        }
    }

    private KeyedValue firstRow(Layer layer) {
        for (String file : layer.files()) {
            try (ParquetRows.Scan rows = new ParquetRows.Scan(file, spark.hadoopConfiguration())) {
                if (rows.hasNext()) {
                    return rows.next();
                }
            }
        }
        throw new IllegalStateException("no row in " + layer.folder());
    }

    private void report(String step, Layer layer) {
        progress.accept(step + ": " + Phrases.count(layer.tally().positions(), "position"));
    }
}
