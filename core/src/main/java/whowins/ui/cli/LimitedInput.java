package whowins.ui.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import whowins.base.Mistake;
import whowins.base.Phrases;

/** Reads a stream up to a limit of bytes. A longer one is a mistake, even where the heap is too small to hold that many. */
final class LimitedInput extends FilterInputStream {
    private final String name;
    private final long limit;
    private long count;

    private LimitedInput(String name, InputStream in, long limit) {
        super(in);
        this.name = name;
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

    /** Both {@code readAllBytes} and {@code transferTo} read through this method alone. */
    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        int read = in.read(bytes, from, length);
        count += Math.max(0, read);
        requireWithin(name, count, limit);
        return read;
    }
}
