package whowins.ui.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Standard output, which remembers its first failure and drops all bytes from then on, so that a command still reaches
 * its own status and writes its other outputs.
 */
final class StandardOutput extends OutputStream {
    /** Ends work whose output nobody reads. It is unchecked, since a PrintWriter swallows an IOException. */
    static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** As with a C program's buffer, output this short gives the same exit status whenever the reader closes the pipe. */
    private static final int SPARE_BYTES = 4096;

    private final OutputStream target;
    private @Nullable IOException failure;
    private boolean readerLeft;
    private long dropped;
    private boolean abandons;
    private boolean atLineStart = true;

    StandardOutput(OutputStream target) {
        this.target = target;
    }

    /** Whether a write throws {@link Abandoned} once the stream has failed. */
    void setAbandons(boolean abandons) {
        this.abandons = abandons;
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Why output was lost. A reader that closes the pipe, as {@code head} does, is no failure. */
    @Nullable
    IOException failure() {
        return readerLeft ? null : failure;
    }

    boolean isAtLineStart() {
        return atLineStart;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        atLineStart = length == 0 ? atLineStart : bytes[from + length - 1] == '\n';
        if (failure == null) {
            try {
                target.write(bytes, from, length);
                return;
            } catch (IOException e) {
                failure = e;
                readerLeft = isBrokenPipe(e);
            }
        }
        dropped += length;
        if (abandons && (!readerLeft || dropped > SPARE_BYTES)) {
            abandons = false;
            throw new Abandoned();
        }
    }

    /** Java exposes no errno, only a localised message, so this provokes EPIPE on a pipe of its own and compares. */
    private static boolean isBrokenPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), failure.getMessage());
        }
    }
}
