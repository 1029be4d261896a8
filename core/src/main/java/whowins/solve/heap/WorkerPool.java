package whowins.solve.heap;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Shares short tasks between the calling thread and others. It never waits for a thread that has not begun a task. */
final class WorkerPool {
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "whowins-heap");
        thread.setDaemon(true);
        return thread;
    });

    private WorkerPool() {}

    /** Runs tasks 0 up to {@code count}, and throws what the first of the failed ones threw. */
    static void run(int count, int threads, IntConsumer task) {
        List<CompletableFuture<Boolean>> results = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            results.add(new CompletableFuture<>());
        }
        AtomicInteger next = new AtomicInteger();
        Runnable work = () -> {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    task.accept(i);
                    results.get(i).complete(true);
                } catch (RuntimeException | Error failure) {
                    results.get(i).completeExceptionally(failure);
                }
            }
        };
        for (int i = 1; i < Math.min(threads, count); i++) {
            THREADS.execute(work);
        }
        work.run();
        try {
            results.forEach(CompletableFuture::join);
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }
}
