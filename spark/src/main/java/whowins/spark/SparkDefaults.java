package whowins.spark;

import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.KryoSerializer;

/** Spark's settings, where the user has given none. */
final class SparkDefaults {
    private static final String LOOPBACK = "127.0.0.1";
    private static final long USUAL_PARTITION_WORDS = 500_000;

    /** For the table and the sort of a partition that has outgrown its plan, and Spark's own buffers. */
    private static final long HEAP_BYTES_PER_WORD = 400;

    private SparkDefaults() {}

    /** Those of {@code spark-submit}, completed. */
    static SparkConf settings() {
        SparkConf settings = new SparkConf()
                .setIfMissing("spark.master", "local[*]")
                .setIfMissing("spark.app.name", "whowins")
                .setIfMissing("spark.ui.enabled", "false")
                // The bar would break up the lines of progress.
                .set("spark.ui.showConsoleProgress", "false")
                // With these two a map task writes one file, however many partitions there are.
                .setIfMissing("spark.serializer", KryoSerializer.class.getName())
                .setIfMissing("spark.shuffle.sort.bypassMergeThreshold", "0")
                // Rules may recurse deeply, and a board's code has very long methods.
                .setIfMissing("spark.executor.defaultJavaOptions", "-Xss256m -XX:-DontCompileHugeMethods");
        if (isLocal(settings)) {
            settings.setIfMissing("spark.driver.host", LOOPBACK).setIfMissing("spark.driver.bindAddress", LOOPBACK);
        }
        return settings;
    }

    /** What fits the heap that a task has, which an executor is asked for. */
    static long partitionWords(JavaSparkContext spark) {
        int cores = isLocal(spark.getConf())
                ? spark.defaultParallelism()
                : spark.getConf().getInt("spark.executor.cores", 0);
        long heap = spark.parallelize(List.of(cores), 1)
                .map(stated -> Runtime.getRuntime().maxMemory()
                        / (stated > 0 ? stated : Runtime.getRuntime().availableProcessors()))
                .first();
        return Math.min(USUAL_PARTITION_WORDS, heap / HEAP_BYTES_PER_WORD);
    }

    static boolean isLocal(SparkConf settings) {
        return settings.get("spark.master").matches("local(\\[.*])?");
    }

    /** Leaves of the driver's log only what says that a cluster has lost or lacks executors. */
    static void quietenLog() {
        // Spark sets up its default log at its first use, which must not come after this.
        new SparkConf().initializeLogIfNecessary(false, true);
        LoggerContext log = LoggerContext.getContext(SparkConf.class.getClassLoader(), false, null);
        URL settings = Objects.requireNonNull(SparkDefaults.class.getResource("quiet-log4j2.properties"));
        log.setConfigLocation(URI.create(settings.toString()));
    }
}
