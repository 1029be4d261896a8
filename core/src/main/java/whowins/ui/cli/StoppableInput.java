package whowins.ui.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import whowins.base.OutOfBudget;

/** An input that gives up waiting at Ctrl-C. A blocked read cannot be interrupted, so a daemon thread makes it. */
final class StoppableInput extends InputStream {
    private static final long POLL_MILLIS = 50;

    private final InputStream in;
    private final BooleanSupplier isStopped;

    StoppableInput(InputStream in, BooleanSupplier isStopped) {
        this.in = in;
        this.isStopped = isStopped;
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (in.available() > 0) {
            return in.read(bytes, offset, length);
        }
        FutureTask<Integer> read = new FutureTask<>(() -> in.read(bytes, offset, length));
        Thread reader = new Thread(read, "whowins-input");
        reader.setDaemon(true);
        reader.start();
        while (!isStopped.getAsBoolean()) {
            try {
                return read.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException waiting) {
                // Nothing has come yet.
            } catch (ExecutionException failure) {
                throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
        throw new OutOfBudget(OutOfBudget.Limit.CANCELLED, "stopped at your request");
    }
}
