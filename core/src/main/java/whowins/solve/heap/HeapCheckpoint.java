package whowins.solve.heap;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import whowins.base.AtomicFile;
import whowins.base.FileLinks;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.SharedFile;

/**
 * A game's known values in a file. Numbers are big-endian. In misère play the code starts with "misere ".
 *
 * <pre>
 * "whowins heap\n" | version: 4 bytes | length: 4 | code, in ASCII | count: 4 | values: 2 each | CRC-32 of all that: 4
 * </pre>
 */
final class HeapCheckpoint {
    private static final byte[] MAGIC = "whowins heap\n".getBytes(US_ASCII);
    private static final int VERSION = 1;
    private static final int CHUNK = 1 << 15;

    private HeapCheckpoint() {}

    /** Saves the values, unless another run has saved as many: a checkpoint never goes backwards. */
    static void write(Path file, HeapRules rules, GrundySequence sequence) {
        byte[] code = rules.toString().getBytes(US_ASCII);
        byte[] header = ByteBuffer.allocate(MAGIC.length + 2 * Integer.BYTES + code.length)
                .put(MAGIC)
                .putInt(VERSION)
                .putInt(code.length)
                .put(code)
                .array();
        try {
            Path target = FileLinks.follow(file);
            try (AtomicFile draft = AtomicFile.draft(target, out -> encode(header, sequence, out))) {
                if (!draft.commitIfAbsent()) {
                    replaceIfShorter(target, draft, header, length(code, sequence.size));
                }
            }
        } catch (IOException e) {
            throw Mistake.ofFile("write", file.toString(), e);
        }
    }

    private static synchronized void replaceIfShorter(Path file, AtomicFile draft, byte[] header, long length)
            throws IOException {
        SharedFile.update(file, old -> {
            if (!Arrays.equals(Channels.newInputStream(old).readNBytes(header.length), header)) {
                throw SharedFile.refusal(file, "now holds something other than a checkpoint of this game");
            } else if (old.size() < length) {
                draft.commit();
            }
        });
    }

    private static void encode(byte[] header, GrundySequence sequence, OutputStream stream) throws IOException {
        CRC32 checksum = new CRC32();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(stream, checksum));
        out.write(header);
        out.writeInt(sequence.size);
        ByteBuffer chunk = ByteBuffer.allocate(2 * CHUNK);
        for (int from = 0; from < sequence.size; from += CHUNK) {
            int count = Math.min(CHUNK, sequence.size - from);
            chunk.asCharBuffer().put(sequence.values, from, count);
            out.write(chunk.array(), 0, 2 * count);
        }
        out.writeInt((int) checksum.getValue());
    }

    private static long length(byte[] code, int values) {
        return MAGIC.length + 4L * Integer.BYTES + code.length + 2L * values;
    }

    /** Synchronized with saves, since closing a file drops the whole process's locks on it. */
    static synchronized GrundySequence read(Path file, HeapRules rules) {
        CRC32 checksum = new CRC32();
        try (FileChannel channel = FileChannel.open(file)) {
            DataInputStream in = new DataInputStream(
                    new CheckedInputStream(new BufferedInputStream(Channels.newInputStream(channel)), checksum));
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                throw SharedFile.refusal(file, "is not a checkpoint of `whowins heap`");
            }
            int version = in.readInt();
            if (version != VERSION) {
                throw SharedFile.refusal(
                        file, "is a checkpoint of version " + version + ", and this whowins reads " + VERSION);
            }
            byte[] code = in.readNBytes(Math.max(0, in.readInt()));
            int size = in.readInt();
            // The size of what is open: the path may lead to another run's later save by now.
            if (size < 1 || channel.size() != length(code, size)) {
                throw SharedFile.refusal(file, "is damaged: its length is wrong");
            }
            char[] values = readValues(in, size);
            if ((int) checksum.getValue() != in.readInt()) {
                throw SharedFile.refusal(file, "is damaged: its checksum is wrong");
            }
            String owner = new String(code, US_ASCII);
            if (!owner.equals(rules.toString())) {
                throw SharedFile.refusal(file, "belongs to another game, " + Phrases.printable(owner));
            }
            int wrong = firstImpossible(values, rules);
            if (wrong >= 0) {
                throw SharedFile.refusal(
                        file, "is damaged: heap " + Phrases.number(wrong) + " cannot have the value that it gives");
            }
            return new GrundySequence(values);
        } catch (EOFException cut) {
            throw SharedFile.refusal(file, "is damaged: it ends too soon");
        } catch (IOException e) {
            throw Mistake.ofFile("read", file.toString(), e);
        }
    }

    /** The recurrences size their tables by these bounds on a mex. -1 if every value keeps them. */
    private static int firstImpossible(char[] values, HeapRules rules) {
        if (values[0] != rules.terminalValue()) {
            return 0;
        }
        int most = rules.splits() || rules.repeats() ? GrundySequence.MAX_VALUE : rules.leavingOne.length + 1;
        int aboveEveryXor = rules.terminalValue();
        for (int heap = 0; heap < values.length; heap++) {
            if (values[heap] > Math.min(most, aboveEveryXor)) {
                return heap;
            }
            aboveEveryXor = Math.max(aboveEveryXor, Math.max(1, 2 * Integer.highestOneBit(values[heap])));
        }
        return -1;
    }

    private static char[] readValues(DataInputStream in, int size) throws IOException {
        char[] values = new char[size];
        ByteBuffer chunk = ByteBuffer.allocate(2 * CHUNK);
        for (int from = 0; from < size; from += CHUNK) {
            int count = Math.min(CHUNK, size - from);
            in.readFully(chunk.array(), 0, 2 * count);
            chunk.asCharBuffer().get(values, from, count);
        }
        return values;
    }
}
