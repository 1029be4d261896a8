package whowins.engine.saved;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import whowins.solve.TableEntries;

/**
 * An open table file. Numbers are big-endian, and each byte is under a checksum (CRC-32C) or is compared.
 *
 * <pre>
 * file        "whowins table\n" | version: 4 bytes | segments | directory | its length: 4 | its checksum: 4
 * directory   rules: 16 | constants: 16 | name, settings: as writeUTF | count: 4 | sections | count: 4 | summaries of the segments
 * section     scope: 16 | root: 16 | content: 1 | count: 4 | words of the format: 8 each
 * summary     id: 8 | section: 4 | records: 4 | least: 8 | greatest: 8 | bytes: 4 | checksum: 4
 * </pre>
 */
record TableFile(FileChannel channel, List<Segment> segments) {
    private static final byte[] MAGIC = "whowins table\n".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = MAGIC.length + Integer.BYTES;
    private static final int TRAILER_BYTES = 2 * Integer.BYTES;

    /** Reads the directory, and refuses a file that is damaged there or is not the owner's. Messages call it by {@code name}. */
    static TableFile of(FileChannel channel, Path name, TableOwner owner) throws IOException {
        long size = channel.size();
        ByteBuffer header = read(channel, 0, (int) Math.min(size, HEADER_BYTES));
        if (size < MAGIC.length || !header.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC))) {
            throw TableFailure.refusal(
                    name, size == 0 ? "is empty, and so no table of whowins" : "is not a table of whowins");
        } else if (size < HEADER_BYTES + TRAILER_BYTES) {
            throw TableFailure.refusal(name, "is damaged: it ends too soon");
        } else if (header.getInt(MAGIC.length) != VERSION) {
            throw TableFailure.refusal(
                    name,
                    "is a table of version " + header.getInt(MAGIC.length) + ", and this whowins reads " + VERSION);
        }
        ByteBuffer trailer = read(channel, size - TRAILER_BYTES, TRAILER_BYTES);
        int length = trailer.getInt();
        long start = size - TRAILER_BYTES - length;
        // Mapped, since a damaged length may be more than the heap holds.
        if (length <= 0
                || start < HEADER_BYTES
                || Segment.checksum(channel.map(FileChannel.MapMode.READ_ONLY, start, length)) != trailer.getInt()) {
            throw TableFailure.refusal(name, "is damaged: it is cut short, or its checksum is wrong");
        }
        DataInputStream in = new DataInputStream(
                new ByteArrayInputStream(read(channel, start, length).array()));
        owner.require(new TableOwner(readFingerprint(in), readFingerprint(in), in.readUTF(), in.readUTF()), name);
        List<Segment> segments = new ArrayList<>();
        long offset = HEADER_BYTES;
        for (Segment.Summary summary : readSummaries(in)) {
            segments.add(new Segment(summary, name, channel, offset));
            offset += summary.bytes();
        }
        if (offset != start) {
            throw TableFailure.refusal(name, "is damaged: its length is wrong");
        }
        return new TableFile(channel, segments);
    }

    static void write(TableOwner owner, List<Segment> segments, OutputStream stream) throws IOException {
        DataOutputStream out = new DataOutputStream(stream);
        out.write(MAGIC);
        out.writeInt(VERSION);
        for (Segment segment : segments) {
            segment.copyTo(out);
        }
        ByteArrayOutputStream directory = new ByteArrayOutputStream();
        writeDirectory(owner, segments, new DataOutputStream(directory));
        directory.writeTo(out);
        out.writeInt(directory.size());
        out.writeInt(Segment.checksum(ByteBuffer.wrap(directory.toByteArray())));
    }

    static ByteBuffer read(FileChannel channel, long offset, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, offset + bytes.position()) < 0) {
                throw new EOFException("it has been cut short");
            }
        }
        return bytes.flip();
    }

    private static List<Segment.Summary> readSummaries(DataInputStream in) throws IOException {
        List<Section> sections = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Fingerprint scope = readFingerprint(in);
            Fingerprint root = readFingerprint(in);
            TableEntries.Content content = TableEntries.Content.ofTag(in.readByte());
            long[] format = new long[in.readInt()];
            for (int i = 0; i < format.length; i++) {
                format[i] = in.readLong();
            }
            sections.add(new Section(scope, root, content, format));
        }
        List<Segment.Summary> summaries = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            summaries.add(new Segment.Summary(
                    in.readLong(),
                    sections.get(in.readInt()),
                    in.readInt(),
                    in.readLong(),
                    in.readLong(),
                    in.readInt(),
                    in.readInt()));
        }
        return summaries;
    }

    private static void writeDirectory(TableOwner owner, List<Segment> segments, DataOutputStream out)
            throws IOException {
        writeFingerprint(owner.rules(), out);
        writeFingerprint(owner.constants(), out);
        out.writeUTF(owner.game());
        out.writeUTF(owner.settings());
        Map<Section, Integer> sections = new LinkedHashMap<>();
        segments.forEach(segment -> sections.putIfAbsent(segment.summary.section(), sections.size()));
        out.writeInt(sections.size());
        for (Section section : sections.keySet()) {
            writeFingerprint(section.scope(), out);
            writeFingerprint(section.root(), out);
            out.writeByte(section.content().tag);
            out.writeInt(section.format().length);
            for (long word : section.format()) {
                out.writeLong(word);
            }
        }
        out.writeInt(segments.size());
        for (Segment segment : segments) {
            Segment.Summary summary = segment.summary;
            out.writeLong(summary.id());
            out.writeInt(Objects.requireNonNull(sections.get(summary.section())));
            out.writeInt(summary.records());
            out.writeLong(summary.least());
            out.writeLong(summary.greatest());
            out.writeInt(summary.bytes());
            out.writeInt(summary.checksum());
        }
    }

    private static Fingerprint readFingerprint(DataInputStream in) throws IOException {
        return new Fingerprint(in.readLong(), in.readLong());
    }

    private static void writeFingerprint(Fingerprint fingerprint, DataOutputStream out) throws IOException {
        out.writeLong(fingerprint.high());
        out.writeLong(fingerprint.low());
    }
}
