package whowins.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Fork/join on a shared pool of daemon threads. The caller runs the first task, and then it and the workers claim the
 * others in order, so nobody waits for a worker that is slow to start. Tasks must not wait for each other.
 */
public final class WorkerPool {
    /** Shared tables are read with plain loads, and only a 64-bit JVM makes those atomic. */
    private static final boolean ATOMIC_LONGS = "64".equals(System.getProperty("sun.arch.data.model"));

    /** Loaded at the first fork, which keeps the executor out of start-up. */
    private static final class Workers implements ThreadFactory, Thread.UncaughtExceptionHandler {
        static final Executor POOL = Executors.newCachedThreadPool(new Workers());

        @Override
        public Thread newThread(Runnable work) {
            Thread thread = new Thread(work, "whowins-worker");
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler(this);
            return thread;
        }

        /** Tasks keep their failures, so this is an idle worker that met a full heap. The pool replaces it. */
        @Override
        public void uncaughtException(Thread thread, Throwable failure) {}
    }

    /** The tasks of one call. It allocates nothing once it is made, so the join holds when the heap is full. */
    private static final class Batch implements Runnable {
        final List<? extends Runnable> tasks;
        final @Nullable Throwable[] failures;
        final AtomicInteger next = new AtomicInteger(1);
        int finished;

        Batch(List<? extends Runnable> tasks) {
            this.tasks = tasks;
            failures = new Throwable[tasks.size()];
        }

        @Override
        public void run() {
            runFrom(next.getAndIncrement());
        }

        void runFrom(int first) {
            for (int task = first; task < failures.length; task = next.getAndIncrement()) {
                try {
                    tasks.get(task).run();
                } catch (RuntimeException | Error failure) {
                    failures[task] = failure;
                }
                synchronized (this) {
                    finished++;
                    notifyAll();
                }
            }
        }

        synchronized void join() {
            boolean interrupted = false;
            while (finished < failures.length) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private WorkerPool() {}

    /** Up to {@code wanted} forks of a graph, for other threads. */
    public static List<GameGraph> forks(GameGraph graph, int wanted) {
        List<GameGraph> forks = new ArrayList<>();
        while (ATOMIC_LONGS && forks.size() < wanted) {
            GameGraph fork = graph.fork();
            if (fork == null) {
                break;
            }
            forks.add(fork);
        }
        return forks;
    }

    /**
     * Runs every task on at most this many threads, the caller's included. Returns when all have ended, and throws the
     * failure of the earliest task that had one. An interrupt does not end the wait, and is kept for the caller.
     */
    public static void run(List<? extends Runnable> tasks, int threads) {
        Batch batch = new Batch(tasks);
        try {
            for (int i = 1; i < Math.min(threads, tasks.size()); i++) {
                Workers.POOL.execute(batch);
            }
        } finally {
            batch.runFrom(0);
            batch.join();
        }
        for (Throwable failure : batch.failures) {
            if (failure instanceof RuntimeException exception) {
                throw exception;
            } else if (failure instanceof Error error) {
                throw error;
            }
        }
    }
}
