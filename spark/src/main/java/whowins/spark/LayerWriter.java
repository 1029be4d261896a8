package whowins.spark;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.parquet.hadoop.ParquetOutputFormat;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Runs a step as a Spark job, and stores its rows as a layer of the work folder. */
final class LayerWriter {
    /** A partition outgrew its plan, and nothing was stored. */
    static final class Overfull extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final JavaSparkContext spark;
    private final LayeredGame game;
    private final WorkFolder folder;
    private final Broadcast<SerializableConfiguration> hadoop;

    LayerWriter(JavaSparkContext spark, LayeredGame game, WorkFolder folder) {
        this.spark = spark;
        this.game = game;
        this.folder = folder;
        hadoop = spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
    }

    Layer write(String place, boolean hasValues, Function<LayerSteps, JavaRDD<KeyedValue>> step) throws IOException {
        CollectionAccumulator<TaskFault> faults = spark.sc().collectionAccumulator();
        // Spark counts each task of a job's last stage once, however often it runs.
        CollectionAccumulator<Tally> tallies = spark.sc().collectionAccumulator();
        JavaRDD<KeyedValue> rows =
                step.apply(new LayerSteps(spark, new StepTasks(game.spec, game.format.description(), hadoop, faults)));
        String draft = folder.newDraft();
        try {
            rows.mapPartitionsToPair(partition -> new TalliedRows(partition, tallies))
                    .saveAsNewAPIHadoopFile(
                            draft,
                            Void.class,
                            KeyedValue.class,
                            ParquetOutputFormat.class,
                            ParquetRows.forWriting(spark.hadoopConfiguration(), game.hasOneWordKeys(), hasValues));
        } finally {
            // A task that gave up leaves later ones short of records, so its fault comes before their failures.
            requireNone(faults.value());
        }
        // Spark would keep them until the driver collects its garbage.
        rows.rdd().cleanShuffleDependencies(false);
        if (tallies.value().size() != rows.getNumPartitions()) {
            throw new IllegalStateException("not every partition was counted once");
        }
        Tally tally = tallies.value().stream().reduce(Tally.NONE, Tally::plus);
        return folder.finish(new Layer(draft, rows.getNumPartitions(), tally), place);
    }

    private void requireNone(List<TaskFault> faults) {
        TaskFault first = faults.stream()
                .min(Comparator.comparing(TaskFault::cause).thenComparing(TaskFault::key, Arrays::compareUnsigned))
                .orElse(null);
        if (first != null) {
            throw first.cause() == TaskFault.Cause.PARTITION_TOO_LARGE ? new Overfull() : first.explain(game);
        }
    }

    /** Rows as Hadoop's pairs, which are counted as they pass. */
    private static final class TalliedRows implements Iterator<Tuple2<@Nullable Void, KeyedValue>> {
        private final Iterator<KeyedValue> rows;
        private final CollectionAccumulator<Tally> tallies;
        private Tally tally = Tally.NONE;
        private boolean isReported;

        TalliedRows(Iterator<KeyedValue> rows, CollectionAccumulator<Tally> tallies) {
            this.rows = rows;
            this.tallies = tallies;
        }

        @Override
        public boolean hasNext() {
            if (!isReported && !rows.hasNext()) {
                tallies.add(tally);
                isReported = true;
            }
            return !isReported;
        }

        @Override
        public Tuple2<@Nullable Void, KeyedValue> next() {
            KeyedValue row = rows.next();
            tally = tally.plus(row);
            return new Tuple2<>(null, row);
        }
    }
}
