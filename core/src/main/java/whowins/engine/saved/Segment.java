package whowins.engine.saved;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;

/**
 * An immutable run of records in a file, sorted by their first words, as in a sorted string table. A record is a key and then a value,
 * in words. It is mapped into memory, and its checksum tested, when it is first read.
 *
 * <pre>
 * segment   records | index
 * record    first word, less that of the record before | count of other words | each, zigzag    (all as varints)
 * index     for every 32nd record: the first word of the record before it: 8 bytes | its offset: 4
 * </pre>
 */
final class Segment {
    static final int RECORDS_PER_BLOCK = 32;
    static final int INDEX_ENTRY_BYTES = Long.BYTES + Integer.BYTES;

    /**
     * What a file's directory says of a segment.
     *
     * @param id random, and kept when the segment is copied to the next file
     * @param least the first word of the first record; words are ordered as unsigned
     */
    record Summary(long id, Section section, int records, long least, long greatest, int bytes, int checksum) {}

    /** Hears of a record in the first {@code length} words of an array that is reused. */
    interface Visitor {
        void visit(long[] words, int length);
    }

    final Summary summary;

    private final Path name;
    private final FileChannel channel;
    private final long offset;
    private @Nullable ByteBuffer mapped;
    private long[] words = new long[4];

    /** @param name what messages call the file */
    Segment(Summary summary, Path name, FileChannel channel, long offset) {
        this.summary = summary;
        this.name = name;
        this.channel = channel;
        this.offset = offset;
    }

    static int checksum(ByteBuffer bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.duplicate());
        return (int) checksum.getValue();
    }

    /** The words after the key in a record that starts with it, or null. O(log records), and the records with its first word. */
    long @Nullable [] find(long[] key) {
        if (Long.compareUnsigned(key[0], summary.least) < 0 || Long.compareUnsigned(key[0], summary.greatest) > 0) {
            return null;
        }
        ByteBuffer bytes = verified();
        int blocks = blocks(summary.records);
        int index = summary.bytes - blocks * INDEX_ENTRY_BYTES;
        int block = 0;
        for (int step = Integer.highestOneBit(blocks); step > 0; step /= 2) {
            int next = block + step;
            block = next < blocks && Long.compareUnsigned(bytes.getLong(index + next * INDEX_ENTRY_BYTES), key[0]) < 0
                    ? next
                    : block;
        }
        words[0] = bytes.getLong(index + block * INDEX_ENTRY_BYTES);
        bytes.position(bytes.getInt(index + block * INDEX_ENTRY_BYTES + Long.BYTES));
        while (bytes.position() < index && Long.compareUnsigned(words[0], key[0]) <= 0) {
            int length = readRecord(bytes);
            if (length >= key.length && Arrays.equals(words, 0, key.length, key, 0, key.length)) {
                return Arrays.copyOfRange(words, key.length, length);
            }
        }
        return null;
    }

    void forEach(Visitor visitor) {
        ByteBuffer bytes = verified().position(0);
        words[0] = 0;
        for (int i = 0; i < summary.records; i++) {
            int length = readRecord(bytes);
            visitor.visit(words, length);
        }
    }

    /** Its bytes, once their checksum has been found right. */
    ByteBuffer verified() {
        if (mapped == null) {
            try {
                mapped = checked(channel.map(FileChannel.MapMode.READ_ONLY, offset, summary.bytes));
            } catch (IOException e) {
                throw new TableFailure(Mistake.ofFile("read", name.toString(), e));
            }
        }
        return mapped;
    }

    /** Copies it without a mapping, which would keep the old file on disk until the garbage is collected. */
    void copyTo(OutputStream out) throws IOException {
        out.write(checked(TableFile.read(channel, offset, summary.bytes)).array());
    }

    static int blocks(int records) {
        return (records + RECORDS_PER_BLOCK - 1) / RECORDS_PER_BLOCK;
    }

    private ByteBuffer checked(ByteBuffer bytes) {
        if (checksum(bytes) != summary.checksum) {
            throw TableFailure.refusal(name, "is damaged: its checksum is wrong");
        }
        return bytes;
    }

    private int readRecord(ByteBuffer bytes) {
        words[0] += varint(bytes);
        int length = 1 + (int) varint(bytes);
        if (length > words.length) {
            words = Arrays.copyOf(words, length);
        }
        for (int i = 1; i < length; i++) {
            long zigzag = varint(bytes);
            words[i] = zigzag >>> 1 ^ -(zigzag & 1);
        }
        return length;
    }

    private static long varint(ByteBuffer bytes) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes.get();
            number |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }
}
