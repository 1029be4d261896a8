package whowins;

import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.ApiAccess;
import whowins.engine.explain.Explanation;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Rules;
import whowins.prove.smt.SmtSolver;
import whowins.prove.smt.Z3Solver;

/**
 * Runs each call of the API or the facade: starts the budget, and turns inner exceptions into the public ones. The work
 * gets a thread of its own, so that how deep rules may recurse does not depend on the caller's stack.
 */
final class ApiCalls extends ApiAccess<Game, Budget> {
    /** As much as the launcher gives. It is address space: only what the work reaches takes memory. */
    private static final long STACK_BYTES = 256L << 20;

    private static final Allowance FOR_A_STEP = Allowance.ofWork(10_000 * Ticks.MILLION);

    /** Made on first use. Its threads are daemons, and end after a second without work. */
    private static final class Workers {
        static final Executor POOL =
                new ThreadPoolExecutor(0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), task -> {
                    Thread worker = new Thread(null, task, "whowins-question", STACK_BYTES, false);
                    worker.setDaemon(true);
                    return worker;
                });
    }

    @Override
    public <T> T call(Budget budget, Function<Meter, T> work) {
        return run(budget, work);
    }

    @Override
    public Rules rules(Game game) {
        return game.rules();
    }

    @Override
    public Map<String, String> settings(Game game) {
        return game.settings();
    }

    @Override
    public CompiledGame compiled(Game game, Meter meter) {
        return game.compiled(meter);
    }

    @Override
    public <S> S solution(Explanation explanation, Class<S> type) {
        return type.cast(new Solution(explanation));
    }

    @Override
    public Throwable published(Throwable failure) {
        Throwable inner =
                failure instanceof OutOfMemoryError ? Meter.unlimited(1).outOfMemory() : failure;
        return inner instanceof Mistake mistake
                ? new MistakeException(mistake)
                : inner instanceof OutOfBudget stop ? new BudgetException(stop) : inner;
    }

    /** An interrupt reaches the work only through its meter: interrupting its thread would close a checkpoint mid-write. */
    static <T> T run(Budget budget, Function<Meter, T> work) {
        return run(budget, work, false);
    }

    /** For work that may wait on the caller's streams, which only a real interrupt wakes. */
    static <T> T runOnStreams(Budget budget, Function<Meter, T> work) {
        return run(budget, work, true);
    }

    /** For work that may prove something. The solver starts at its first question, and ends with the work. */
    static <T> Function<Meter, T> withSolver(BiFunction<Meter, SmtSolver, T> work) {
        return meter -> {
            try (SmtSolver smt = new Z3Solver()) {
                return work.apply(meter, smt);
            }
        };
    }

    /** For one of many short questions on a meter that lasts. A thread is used again, as starting one costs more than a look-up. */
    static <T extends @Nullable Object> T ask(Meter meter, AtomicBoolean interrupted, Supplier<T> work) {
        interrupted.set(Thread.currentThread().isInterrupted());
        FutureTask<T> task = new FutureTask<>(work::get);
        return published(meter, () -> {
            Workers.POOL.execute(task);
            return await(task, interrupted, () -> {});
        });
    }

    /** For a step of play that solves nothing. Unless the rules recurse, it runs on the caller's own thread. */
    static <T extends @Nullable Object> T step(boolean needsDeepStack, Function<Meter, T> work) {
        Thread caller = Thread.currentThread();
        AtomicBoolean interrupted = new AtomicBoolean();
        Meter meter =
                new Meter(Meter.UNLIMITED, Meter.UNLIMITED, 1, () -> interrupted.get() || caller.isInterrupted(), null);
        Supplier<T> limited = () -> {
            try {
                return meter.within(FOR_A_STEP, () -> work.apply(meter));
            } catch (OutOfBudget stop) {
                throw stop.limit() == OutOfBudget.Limit.POSITIONS
                        ? new OutOfBudget(
                                OutOfBudget.Limit.TIME, "the rules take too long over the moves of this position")
                        : stop;
            }
        };
        try {
            return needsDeepStack ? ask(meter, interrupted, limited) : published(meter, limited);
        } catch (StackOverflowError shallow) {
            // A step may compile deeply nested rules. It has no effects, so it can run again.
            return ask(meter, interrupted, limited);
        }
    }

    private static <T> T run(Budget budget, Function<Meter, T> work, boolean wake) {
        AtomicBoolean interrupted = new AtomicBoolean(Thread.currentThread().isInterrupted());
        Meter meter = budget.start(interrupted::get);
        FutureTask<T> task = new FutureTask<>(() -> work.apply(meter));
        Thread worker = new Thread(null, task, "whowins-call", STACK_BYTES);
        return published(meter, () -> {
            worker.start();
            try {
                return await(task, interrupted, wake ? worker::interrupt : () -> {});
            } catch (UncheckedIOException | Mistake failure) {
                // A stream that is woken by an interrupt fails, but the cause is the interrupt.
                if (interrupted.get()) {
                    meter.poll();
                }
                throw failure;
            }
        });
    }

    private static <T extends @Nullable Object> T published(Meter meter, Supplier<T> work) {
        try {
            return work.get();
        } catch (Mistake mistake) {
            throw new MistakeException(mistake);
        } catch (OutOfBudget stop) {
            throw new BudgetException(stop);
        } catch (OutOfMemoryError full) {
            throw new BudgetException(meter.outOfMemory());
        }
    }

    /** Waits even when interrupted, so that no work outlives its call. */
    private static <T extends @Nullable Object> T await(FutureTask<T> task, AtomicBoolean interrupted, Runnable wake) {
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException e) {
                    interrupted.set(true);
                    wake.run();
                }
            }
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(failed);
        } finally {
            if (interrupted.get()) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
