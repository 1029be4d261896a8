package whowins.ui.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import whowins.base.Mistake;
import whowins.base.Phrases;

/** A stream that is refused past a limit of bytes, even where the heap is too small to hold that many. */
final class LimitedInput extends InputStream {
    private final String name;
    private final InputStream in;
    private final long limit;
    private long count;

    private LimitedInput(String name, InputStream in, long limit) {
        this.name = name;
        this.in = in;
        this.limit = limit;
    }

    /** Reads to the end. It runs out of memory only on an input that is within the limit. */
    static byte[] readAll(String name, InputStream in, long limit) throws IOException {
        LimitedInput limited = new LimitedInput(name, in, limit);
        try {
            return limited.readAllBytes();
        } catch (OutOfMemoryError full) {
            limited.transferTo(OutputStream.nullOutputStream());
            throw full;
        }
    }

    static void requireWithin(String name, long size, long limit) {
        if (size > limit) {
            throw Mistake.inInput(name + " is larger than the limit of " + Phrases.count(limit, "byte"));
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        int read = in.read(bytes, from, length);
        count += Math.max(0, read);
        requireWithin(name, count, limit);
        return read;
    }
}
