package whowins.spark;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import whowins.solve.alphabeta.WideGame;

/** The map side of a shuffle: turns the rows of a file into blocks for each partition, lazily and in bounded memory. */
final class Outbox implements Iterator<Tuple2<Integer, byte[]>> {
    private static final int FLUSH_BYTES = 1 << 23;

    /** Writes the records that a row gives rise to. */
    interface Sender {
        /** Returns false to give up the task. */
        boolean send(KeyedValue row, int index, Outbox outbox);
    }

    private final Iterator<KeyedValue> rows;
    private final int source;
    private final Sender sender;
    private final @Nullable KeyBlock[] open;
    private final Queue<Tuple2<Integer, byte[]>> ready = new ArrayDeque<>();
    private int index;
    private boolean hasGivenUp;

    /** The size of the open blocks, but for what was written to {@link #last} since it was {@link #lastSize}. */
    private long bytes;

    private KeyBlock last = new KeyBlock();
    private int lastSize;

    /** @param source the partition that the rows are from, which is the first number of each block */
    Outbox(Iterator<KeyedValue> rows, int source, int partitions, Sender sender) {
        this.rows = rows;
        this.source = source;
        this.sender = sender;
        open = new KeyBlock[partitions];
    }

    /** The block of the partition that the key hashes to, with the key written. */
    KeyBlock send(long[] key) {
        return send(key, (int) (((hash(key) >>> Integer.SIZE) * open.length) >>> Integer.SIZE));
    }

    KeyBlock send(long[] key, int partition) {
        bytes += last.size() - lastSize;
        KeyBlock block = open[partition];
        if (block == null) {
            block = new KeyBlock().number(source);
            open[partition] = block;
        }
        last = block;
        lastSize = block.size();
        return block.key(key);
    }

    static long hash(long[] key) {
        return WideGame.hash(key, 0, key.length);
    }

    @Override
    public boolean hasNext() {
        if (ready.isEmpty()) {
            for (bytes = 0; bytes < FLUSH_BYTES && !hasGivenUp && rows.hasNext(); index++) {
                hasGivenUp = !sender.send(rows.next(), index, this);
            }
            for (int partition = 0; partition < open.length; partition++) {
                KeyBlock block = open[partition];
                if (block != null && !hasGivenUp) {
                    ready.add(new Tuple2<>(partition, block.toBytes()));
                }
                open[partition] = null;
            }
        }
        return !ready.isEmpty();
    }

    @Override
    public Tuple2<Integer, byte[]> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return ready.remove();
    }
}
