package whowins.solve;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a few tasks side by side, the first on the calling thread. */
public final class ForkJoin {
    /** Shared tables are read with plain loads, and only a 64-bit JVM keeps those whole. */
    private static final boolean WHOLE_WORDS = "64".equals(System.getProperty("sun.arch.data.model"));

    private static final class Lane extends Thread {
        private final Runnable task;
        private @Nullable Throwable failure;

        Lane(Runnable task) {
            super("whowins-search");
            this.task = task;
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                failure = e;
            }
        }
    }

    private ForkJoin() {}

    /** Up to so many forks of a graph, for other threads. */
    public static List<GameGraph> forks(GameGraph graph, int wanted) {
        List<GameGraph> forks = new ArrayList<>();
        while (WHOLE_WORDS && forks.size() < wanted) {
            GameGraph fork = graph.fork();
            if (fork == null) {
                break;
            }
            forks.add(fork);
        }
        return forks;
    }

    /** Returns when all have ended, and throws the failure of the first that had one. */
    public static void run(List<? extends Runnable> tasks) {
        List<Lane> others = new ArrayList<>();
        try {
            for (Runnable task : tasks.subList(1, tasks.size())) {
                others.add(new Lane(task));
                others.get(others.size() - 1).start();
            }
            tasks.get(0).run();
        } finally {
            for (int i = 0; i < others.size(); i++) {
                await(others.get(i));
            }
        }
        for (Lane lane : others) {
            if (lane.failure instanceof RuntimeException failure) {
                throw failure;
            }
            if (lane.failure instanceof Error failure) {
                throw failure;
            }
        }
    }

    /** Waits for a thread to end. An interrupt is kept for the caller's own checks. */
    public static void await(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
