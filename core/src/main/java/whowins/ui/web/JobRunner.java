package whowins.ui.web;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.Budget;
import whowins.BudgetException;
import whowins.facade.CommandFacade;
import whowins.ui.report.FailureJson;
import whowins.ui.report.JsonWriter;

/**
 * Runs one job, and returns the last line of its reply. A job has no side effects, so one that ran out of memory because
 * of other jobs is retried once there is room. Only one that ran out by itself reports a failure.
 */
final class JobRunner implements Callable<String> {
    /** In characters. A table of a million cells fits. */
    private static final int LONGEST_RESULT = 20_000_000;

    private static final int MOST_PRINTED = 4_000_000;

    /** @param longest the most time that a request may ask for
     * @param reruns held from a job's first rerun to its end, so that jobs cannot evict each other for ever */
    record Shared(Budget limits, Duration longest, Consumer<Throwable> bugs, MemoryGuard heap, ReentrantLock reruns) {}

    private final Shared shared;
    private final Routes.Handler task;
    private final RequestForm form;
    private BoundedText printed = new BoundedText(MOST_PRINTED);
    private volatile long positions;
    private volatile boolean cancelled;

    JobRunner(Shared shared, Routes.Handler task, RequestForm form) {
        this.shared = shared;
        this.task = task;
        this.form = form;
    }

    long positions() {
        return positions;
    }

    /** The work sees this at its next poll. A runner that waits for room needs an interrupt too. */
    void cancel() {
        cancelled = true;
    }

    @Override
    public String call() throws InterruptedException {
        try {
            String outcome = attempt();
            while (outcome == null) {
                awaitTurn();
                outcome = attempt();
            }
            return outcome;
        } finally {
            if (shared.reruns.isHeldByCurrentThread()) {
                shared.reruns.unlock();
            }
        }
    }

    /** Null when it must be retried, because other jobs held the memory. */
    private @Nullable String attempt() {
        MemoryGuard.Lease lease = shared.heap.enter();
        try {
            printed = new BoundedText(MOST_PRINTED);
            Budget budget = limits().withCancellation(() -> cancelled || lease.poll())
                    .withProgress(stored -> {
                        positions = stored;
                        lease.report(stored);
                    });
            PageJob job = new PageJob(form, budget, printed);
            String result = JsonWriter.of(
                    new BoundedText(LONGEST_RESULT), json -> json.object("result", () -> task.run(job, json)));
            // A search that is told to stop may report what it has so far.
            return lease.wasRevoked() && shared.heap.leaveOutOfMemory(lease) ? null : result;
        } catch (RuntimeException | Error thrown) {
            if (lease.wasRevoked() || thrown instanceof OutOfMemoryError) {
                return shared.heap.leaveOutOfMemory(lease)
                        ? null
                        : afterOutput(FailureJson.outOfMemory(MemoryGuard.LIMIT_BYTES, positions));
            }
            Throwable failure = CommandFacade.published(thrown);
            boolean lackedMemory =
                    failure instanceof BudgetException stop && stop.limit() == BudgetException.Limit.MEMORY;
            return lackedMemory && shared.heap.leaveOutOfMemory(lease)
                    ? null
                    : afterOutput(FailureJson.of(failure, shared.bugs));
        } finally {
            shared.heap.leave(lease);
        }
    }

    private Budget limits() {
        long seconds = form.integer("timeout", 1, Math.max(1, shared.longest.toSeconds()), 0);
        return seconds == 0 ? shared.limits : shared.limits.withTimeout(Duration.ofSeconds(seconds));
    }

    /** Puts a line with the output so far before the line of a failure. */
    private String afterOutput(String failure) {
        String output = printed.toString();
        return output.isEmpty()
                ? failure
                : JsonWriter.of(json -> json.object(
                                "progress",
                                () -> json.put("positions", positions).put("output", output)))
                        + "\n" + failure;
    }

    private void awaitTurn() throws InterruptedException {
        positions = 0;
        if (!shared.reruns.isHeldByCurrentThread()) {
            shared.reruns.lockInterruptibly();
        }
        shared.heap.awaitRoom();
    }
}
