package whowins.ui.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Writer;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import whowins.Budget;
import whowins.ui.report.FailureJson;
import whowins.ui.report.JsonWriter;

/**
 * Runs jobs, at most {@link #AT_ONCE} at a time. A job lives as long as its request: progress is sent while it runs, and
 * when a write fails the client has gone and the job is cancelled. So a closed tab leaves no work or result behind.
 */
final class JobQueue {
    static final int AT_ONCE = 4;

    private static final long PROGRESS_MILLIS = 150;

    /** Long enough for a job that was just cancelled to end. */
    private static final long QUEUE_MILLIS = 2_000;

    /** Only this much is read before a slot is free: too little to fill memory, yet most requests are whole by then. */
    private static final int HEAD_BYTES = 64 << 10;

    private record Started(JobRunner runner, Future<String> outcome) {}

    private final Semaphore slots = new Semaphore(AT_ONCE, true);
    private final JobRunner.Shared shared;

    JobQueue(Budget limits, Duration longest, Consumer<Throwable> bugs) {
        shared = new JobRunner.Shared(limits, longest, bugs, new MemoryGuard(), new ReentrantLock(true));
    }

    void run(Routes.Handler task, InputStream request, HttpReply reply) throws IOException {
        try {
            PushbackInputStream body = new PushbackInputStream(request, HEAD_BYTES);
            body.unread(request.readNBytes(HEAD_BYTES));
            if (!slots.tryAcquire(QUEUE_MILLIS, MILLISECONDS)) {
                throw busy("is busy with " + AT_ONCE + " jobs, which is its limit");
            }
            follow(start(task, body), reply);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** Hands the caller's slot to the job's thread, or releases it if the job does not start. */
    private Started start(Routes.Handler task, InputStream body) throws IOException {
        boolean started = false;
        try {
            JobRunner runner = new JobRunner(shared, task, RequestForm.read(body));
            FutureTask<String> outcome = new FutureTask<>(runner);
            Runnable work = () -> {
                try {
                    outcome.run();
                } finally {
                    slots.release();
                }
            };
            Thread thread = new Thread(work, "whowins-job");
            thread.setDaemon(true);
            thread.start();
            started = true;
            return new Started(runner, outcome);
        } catch (OutOfMemoryError full) {
            throw busy("has no memory free for a request of this size");
        } finally {
            if (!started) {
                slots.release();
            }
        }
    }

    private static RequestRefused busy(String why) {
        return new RequestRefused(
                HttpURLConnection.HTTP_UNAVAILABLE, "the server " + why + "; cancel a job, or try again later");
    }

    private void follow(Started job, HttpReply reply) throws IOException, InterruptedException {
        try {
            Writer lines = reply.lines();
            send(await(job, lines), lines);
        } finally {
            job.runner.cancel();
            job.outcome.cancel(true);
        }
    }

    private String await(Started job, Writer lines) throws IOException, InterruptedException {
        while (true) {
            try {
                try {
                    return job.outcome.get(PROGRESS_MILLIS, MILLISECONDS);
                } catch (TimeoutException running) {
                    send(progress(job.runner.positions()), lines);
                } catch (ExecutionException failed) {
                    if (failed.getCause() instanceof OutOfMemoryError) {
                        return FailureJson.outOfMemory(MemoryGuard.LIMIT_BYTES, job.runner.positions());
                    }
                    return FailureJson.of(failed, shared.bugs());
                }
            } catch (OutOfMemoryError full) {
                // Some job has filled the heap between two polls, and is about to fail. Progress can wait.
                Thread.sleep(PROGRESS_MILLIS);
            }
        }
    }

    private static void send(String json, Writer lines) throws IOException {
        lines.write(json);
        lines.write('\n');
        lines.flush();
    }

    private static String progress(long positions) {
        return JsonWriter.of(json -> json.object("progress", () -> json.put("positions", positions)));
    }
}
