package whowins.spark;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.nio.ByteBuffer;

/**
 * Many records for one partition, which Spark shuffles as one value: its cost for each value is far above that of a move. Numbers
 * are varints, and a key's first word is its difference from the key before. The keys lie apart from the other fields, so that they
 * can be read ahead.
 */
final class KeyBlock {
    private final Output keys = new Output(64, -1);
    private final Output out = new Output(64, -1);
    private long head;
    private int index;

    KeyBlock key(long[] key) {
        keys.writeVarInt(key.length, true);
        keys.writeVarLong(key[0] - head, false);
        head = key[0];
        for (int i = 1; i < key.length; i++) {
            keys.writeVarLong(key[i], false);
        }
        return this;
    }

    /** A row's place in its file. Those of one block must not descend. */
    KeyBlock index(int row) {
        out.writeVarInt(row - index, true);
        index = row;
        return this;
    }

    KeyBlock number(long number) {
        out.writeVarLong(number, false);
        return this;
    }

    KeyBlock flag(boolean flag) {
        out.writeBoolean(flag);
        return this;
    }

    int size() {
        return keys.position() + out.position();
    }

    byte[] toBytes() {
        return ByteBuffer.allocate(Integer.BYTES + size())
                .putInt(keys.position())
                .put(keys.getBuffer(), 0, keys.position())
                .put(out.getBuffer(), 0, out.position())
                .array();
    }

    /** Reads the fields of a block in the order in which they were written. */
    static final class Cursor {
        private static final int BATCH = 64;

        private final Input keys;
        private final Input in;
        private final long[][] batch = new long[BATCH][];
        private int batched;
        private int taken;
        private long head;
        private int index;

        Cursor(byte[] block) {
            int end = Integer.BYTES + ByteBuffer.wrap(block).getInt();
            keys = new Input(block, Integer.BYTES, end - Integer.BYTES);
            in = new Input(block, end, block.length - end);
        }

        boolean hasNext() {
            return taken < batched || keys.position() < keys.limit() || in.position() < in.limit();
        }

        /** The next key, which is about to be looked up in the table. Valid until the next call. */
        long[] key(KeyTable table) {
            if (taken == batched) {
                for (batched = 0; batched < BATCH && keys.position() < keys.limit(); batched++) {
                    int length = keys.readVarInt(true);
                    long[] key = batch[batched] != null && batch[batched].length == length
                            ? batch[batched]
                            : new long[length];
                    head += keys.readVarLong(false);
                    key[0] = head;
                    for (int i = 1; i < length; i++) {
                        key[i] = keys.readVarLong(false);
                    }
                    batch[batched] = key;
                }
                taken = 0;
                table.prefetch(batch, batched);
            }
            return batch[taken++];
        }

        int index() {
            index += in.readVarInt(true);
            return index;
        }

        long number() {
            return in.readVarLong(false);
        }

        boolean flag() {
            return in.readBoolean();
        }
    }
}
