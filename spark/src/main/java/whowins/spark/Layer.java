package whowins.spark;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A finished folder of Parquet files, one for each partition. It never changes. */
record Layer(String folder, int partitions, Tally tally) implements Serializable {
    /** By the name that Hadoop's output format gives it. */
    String file(int partition) {
        return folder + String.format(Locale.ROOT, "/part-r-%05d.zstd.parquet", partition);
    }

    List<String> files() {
        return IntStream.range(0, partitions).mapToObj(this::file).toList();
    }
}
