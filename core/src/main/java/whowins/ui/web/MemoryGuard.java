package whowins.ui.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the running jobs within half of the heap. If they filled it, an OutOfMemoryError could hit any thread, and the
 * one that accepts connections would not recover.
 *
 * <p>Java does not account memory by thread. So the job with the most positions is evicted while the others pause, and
 * the heap that is live afterwards tells whether it was the cause. A wrong guess costs a retry, never an answer.
 */
final class MemoryGuard {
    static final long LIMIT_BYTES = Runtime.getRuntime().maxMemory() / 2;

    /** While other jobs hold no more than this, a job counts as having the memory to itself. */
    private static final long NEGLIGIBLE_BYTES = LIMIT_BYTES / 8;

    private static final long CHECK_EVERY_NANOS = 2_000_000;

    /** A pause is bounded, so that a job still sees its time limit while the evicted one is slow to stop. */
    private static final long PAUSE_MILLIS = 500;

    private static final long MEASURE_EVERY_MILLIS = 1_000;

    /** The serial collector gives back 0, 10, 40 and then 100 per cent of the spare heap, in collections in a row. */
    private static final int COLLECTIONS_TO_SHRINK = 4;

    /** Youngest first, so that a tie evicts the job with the least work to lose. */
    private final List<Lease> running = new ArrayList<>();

    private volatile long checkedAt = System.nanoTime();
    private @Nullable Lease evicted;
    private long collectAbove = LIMIT_BYTES;
    private long restingSize = size();
    private long shortages;
    private long departures;

    /** One run of a job, from {@link #enter} to {@link #leave}. */
    final class Lease {
        private final long sizeAtStart = size();
        private final long shortagesAtStart;
        private volatile long positions;
        private volatile boolean revoked;

        private Lease(long shortagesAtStart) {
            this.shortagesAtStart = shortagesAtStart;
        }

        /** Whether the job must stop. Cheap enough to be asked at every poll. */
        boolean poll() {
            if (!revoked && System.nanoTime() - checkedAt > CHECK_EVERY_NANOS) {
                check(this);
            }
            return revoked;
        }

        boolean wasRevoked() {
            return revoked;
        }

        long positions() {
            return positions;
        }

        void report(long stored) {
            positions = stored;
        }
    }

    synchronized Lease enter() {
        Lease lease = new Lease(shortages);
        running.add(0, lease);
        return lease;
    }

    /** For a run whose work has let go of its memory. It may be called again. */
    synchronized void leave(Lease lease) {
        if (!running.remove(lease)) {
            return;
        }
        departures++;
        if (lease.revoked || size() > lease.sizeAtStart || (running.isEmpty() && size() > restingSize)) {
            shrink();
        }
        if (evicted == lease) {
            evicted = null;
        }
        notifyAll();
    }

    /** As {@link #leave}, for a run that ran out of memory. True when other jobs may have been the cause. */
    synchronized boolean leaveOutOfMemory(Lease lease) {
        // An allocation can fail because of a job that has itself failed and gone by now.
        boolean failedTogether = !lease.revoked && shortages > lease.shortagesAtStart;
        shortages++;
        leave(lease);
        return failedTogether || isCrowded();
    }

    /** Waits until the running jobs hold next to nothing, which their time limit ensures. */
    synchronized void awaitRoom() throws InterruptedException {
        while (isCrowded()) {
            // Measuring stops every thread, so it is done only after a job has ended, and not after each small one.
            long seen = departures;
            long notBefore = System.nanoTime() + MILLISECONDS.toNanos(MEASURE_EVERY_MILLIS);
            while (!running.isEmpty() && (departures == seen || System.nanoTime() - notBefore < 0)) {
                wait(MEASURE_EVERY_MILLIS);
            }
        }
    }

    private boolean isCrowded() {
        return !running.isEmpty() && used() > NEGLIGIBLE_BYTES && live() > NEGLIGIBLE_BYTES;
    }

    private synchronized void check(Lease asking) {
        if (evicted == null && used() > collectAbove && live() > LIMIT_BYTES) {
            running.stream().max(Comparator.comparingLong(Lease::positions)).ifPresent(this::evict);
        }
        long resumeAt = System.nanoTime() + MILLISECONDS.toNanos(PAUSE_MILLIS);
        try {
            while (evicted != null && !asking.revoked && System.nanoTime() - resumeAt < 0) {
                wait(PAUSE_MILLIS);
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
        if (!asking.revoked) {
            checkedAt = System.nanoTime();
        }
    }

    private void evict(Lease lease) {
        evicted = lease;
        lease.revoked = true;
    }

    /** The live bytes, measured by a full collection. The margin keeps a job near the limit from collecting for ever. */
    private long live() {
        System.gc();
        long live = used();
        collectAbove = live > LIMIT_BYTES ? LIMIT_BYTES : Math.max(LIMIT_BYTES, live + LIMIT_BYTES / 4);
        return live;
    }

    /** Gives spare memory back to the system, which Java does only as it collects, and an idle server never would. */
    private void shrink() {
        for (int i = 0; i < COLLECTIONS_TO_SHRINK; i++) {
            // A heap that is this well used would not shrink, and is slow to collect.
            if (live() > size() / 3) {
                break;
            }
        }
        if (running.isEmpty()) {
            restingSize = size();
        }
    }

    private static long size() {
        return Runtime.getRuntime().totalMemory();
    }

    private static long used() {
        return size() - Runtime.getRuntime().freeMemory();
    }
}
