package whowins.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.collections4.IteratorUtils;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function0;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;
import whowins.base.Mistake;
import whowins.engine.method.GameValue;

/**
 * The steps of the solution as Spark jobs. The partitions of a layer are by a hash of the key, and its files keep them, so a task
 * reads the partition that it needs, and only moves are shuffled. A task holds one partition in memory.
 */
final class LayerSteps {
    /** A partition may exceed its planned size by this factor, and by any while it has few keys. */
    private static final int SLACK = 3;

    private static final int FEW_KEYS = 64;
    private static final int SAMPLES_OF_A_PARTITION = 100;

    private final JavaSparkContext spark;
    private final StepTasks tasks;

    LayerSteps(JavaSparkContext spark, StepTasks tasks) {
        this.spark = spark;
        this.tasks = tasks;
    }

    JavaRDD<KeyedValue> only(long[] key) {
        return spark.parallelize(List.<long[]>of(key), 1).map(each -> new KeyedValue(each, 0));
    }

    JavaRDD<KeyedValue> none() {
        return spark.parallelize(List.of(), 1);
    }

    /** The distinct children of a layer. One shuffle, of a key for each move. */
    JavaRDD<KeyedValue> children(Layer layer, int partitions, long plannedWords) {
        int expected = (int) Math.min(layer.tally().positions() / partitions, plannedWords);
        StepTasks tasks = this.tasks;
        return shuffle(
                        send(layer.files(), partitions, () -> {
                            KeyRules rules = tasks.newRules();
                            return (row, index, outbox) -> sendChildren(row.key(), rules, outbox, tasks);
                        }),
                        partitions)
                .mapPartitions(blocks -> {
                    KeyTable table = new KeyTable(expected);
                    while (blocks.hasNext()) {
                        for (KeyBlock.Cursor in = records(blocks.next()); in.hasNext(); ) {
                            long[] key = in.key(table);
                            table.put(key, 0);
                            if (table.words() > SLACK * plannedWords && table.size() > FEW_KEYS) {
                                tasks.report(TaskFault.Cause.PARTITION_TOO_LARGE, key);
                                return Collections.emptyIterator();
                            }
                        }
                    }
                    return table.sorted();
                });
    }

    /**
     * A layer with its values, by negamax from those of the next. The moves are generated again, which is cheaper than to store
     * them. Each goes to its child's partition with the parent's row number, and comes back as that number and a value: the parent's
     * key never travels.
     */
    JavaRDD<KeyedValue> values(Layer layer, Layer next) {
        StepTasks tasks = this.tasks;
        JavaPairRDD<Integer, byte[]> moves = send(layer.files(), next.partitions(), () -> {
            KeyRules rules = tasks.newRules();
            return (row, index, outbox) -> {
                try {
                    rules.moves(row.key(), (child, gain, again) -> {
                        outbox.send(child).index(index).number(gain).flag(again);
                        return false;
                    });
                    return true;
                } catch (Mistake | StackOverflowError failure) {
                    return tasks.report(TaskFault.Cause.MISTAKE, row.key());
                }
            };
        });
        JavaRDD<Tuple2<Integer, byte[]>> replies = shuffle(moves, next.partitions())
                .mapPartitionsWithIndex(
                        (partition, blocks) -> {
                            ParquetRows.Scan rows = tasks.scan(next.file(partition));
                            KeyTable children = new KeyTable(rows.size());
                            rows.forEachRemaining(row -> children.put(row.key(), row.value()));
                            return IteratorUtils.transformedIterator(blocks, block -> reply(block, children, tasks));
                        },
                        false);
        return shuffle(JavaPairRDD.fromJavaRDD(replies), layer.partitions())
                .mapPartitionsWithIndex(
                        (partition, blocks) -> fold(tasks.scan(layer.file(partition)), blocks, tasks), false);
    }

    /** The positions of all the layers, each once, in ascending order: a sample sort. */
    JavaRDD<KeyedValue> merged(List<Layer> layers, int partitions) {
        List<String> files =
                layers.stream().flatMap(layer -> layer.files().stream()).toList();
        long rows =
                layers.stream().mapToLong(layer -> layer.tally().positions()).sum();
        int expected = (int) (rows / partitions);
        Broadcast<long[][]> bounds = spark.broadcast(splitters(files, rows, partitions));
        return shuffle(
                        send(files, partitions, () -> {
                            long[][] sorted = bounds.value();
                            return (row, index, outbox) -> {
                                int found = Arrays.binarySearch(sorted, row.key(), Arrays::compareUnsigned);
                                outbox.send(row.key(), found < 0 ? ~found : found)
                                        .number(row.value());
                                return true;
                            };
                        }),
                        partitions)
                .mapPartitions(blocks -> {
                    KeyTable table = new KeyTable(expected);
                    while (blocks.hasNext()) {
                        for (KeyBlock.Cursor in = records(blocks.next()); in.hasNext(); ) {
                            table.put(in.key(table), in.number());
                        }
                    }
                    return table.sorted();
                });
    }

    /** Fewer keys than partitions, ascending, which cut the rows into about equal ranges. */
    private long[][] splitters(List<String> files, long rows, int partitions) {
        if (partitions == 1) {
            return new long[0][];
        }
        StepTasks tasks = this.tasks;
        List<long[]> sample = new ArrayList<>(spark.parallelize(files, files.size())
                .flatMap(tasks::scan)
                .sample(false, Math.min(1, (double) SAMPLES_OF_A_PARTITION * partitions / rows), 1)
                .map(KeyedValue::key)
                .collect());
        sample.sort(Arrays::compareUnsigned);
        return IntStream.range(1, sample.isEmpty() ? 0 : partitions)
                .mapToObj(cut -> sample.get((int) ((long) cut * sample.size() / partitions)))
                .toArray(long[][]::new);
    }

    /** One task for each file, with a sender of its own. */
    private JavaPairRDD<Integer, byte[]> send(List<String> files, int partitions, Function0<Outbox.Sender> senders) {
        StepTasks tasks = this.tasks;
        return JavaPairRDD.fromJavaRDD(spark.parallelize(files, files.size())
                .mapPartitionsWithIndex(
                        (source, file) -> new Outbox(tasks.scan(file.next()), source, partitions, senders.call()),
                        false));
    }

    /** An integer hashes to itself, so each block reaches the partition that it names. */
    private static JavaRDD<byte[]> shuffle(JavaPairRDD<Integer, byte[]> blocks, int partitions) {
        return blocks.partitionBy(new HashPartitioner(partitions)).values();
    }

    /** The records of an outbox's block, past its source. */
    private static KeyBlock.Cursor records(byte[] block) {
        KeyBlock.Cursor in = new KeyBlock.Cursor(block);
        in.number();
        return in;
    }

    /** It also tries the result of a position without moves, so that a mistake there shows before the way back. */
    private static boolean sendChildren(long[] key, KeyRules rules, Outbox outbox, StepTasks tasks) {
        long[] words = {0};
        try {
            boolean hasMoves = rules.moves(key, (child, gain, again) -> {
                outbox.send(child);
                words[0] += child.length;
                return words[0] > TaskFault.MOST_CHILD_WORDS;
            });
            if (!hasMoves) {
                rules.result(key);
            }
        } catch (Mistake | StackOverflowError failure) {
            return tasks.report(TaskFault.Cause.MISTAKE, key);
        }
        return words[0] <= TaskFault.MOST_CHILD_WORDS || tasks.report(TaskFault.Cause.TOO_MANY_MOVES, key);
    }

    /** For each move of a block, its parent's row and what the move is worth to the mover there. */
    private static Tuple2<Integer, byte[]> reply(byte[] block, KeyTable children, StepTasks tasks) {
        KeyBlock.Cursor in = new KeyBlock.Cursor(block);
        int source = (int) in.number();
        KeyBlock out = new KeyBlock();
        while (in.hasNext()) {
            long[] child = in.key(children);
            long value = children.get(child);
            int parent = in.index();
            try {
                long worth = new GameValue.Score(value)
                        .backedUp(in.number(), 0, in.flag())
                        .asLong();
                out.index(parent).number(worth);
            } catch (ArithmeticException overflow) {
                tasks.report(TaskFault.Cause.POINTS_OVERFLOW, child);
                break;
            }
        }
        return new Tuple2<>(source, out.toBytes());
    }

    /** Each row with its best move's value, or with its result if it has no move. */
    private static Iterator<KeyedValue> fold(ParquetRows.Scan rows, Iterator<byte[]> replies, StepTasks tasks) {
        long[] best = new long[rows.size()];
        boolean[] hasMove = new boolean[rows.size()];
        while (replies.hasNext()) {
            for (KeyBlock.Cursor in = new KeyBlock.Cursor(replies.next()); in.hasNext(); ) {
                int row = in.index();
                long worth = in.number();
                best[row] = hasMove[row] ? Math.max(best[row], worth) : worth;
                hasMove[row] = true;
            }
        }
        KeyRules rules = tasks.newRules();
        return IntStream.range(0, best.length)
                .mapToObj(row -> {
                    long[] key = rows.next().key();
                    return new KeyedValue(key, hasMove[row] ? best[row] : rules.result(key));
                })
                .iterator();
    }
}
