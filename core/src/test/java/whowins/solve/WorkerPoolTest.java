package whowins.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerPoolTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void runsEachTaskOnceAndThrowsTheEarliestFailure(int threads) {
        Queue<Integer> ran = new ConcurrentLinkedQueue<>();
        List<Runnable> tasks = IntStream.range(0, 100)
                .<Runnable>mapToObj(task -> () -> {
                    ran.add(task);
                    if (task % 30 == 29) {
                        throw new OutOfMemoryError("task " + task);
                    }
                })
                .toList();

        assertThatThrownBy(() -> WorkerPool.run(tasks, threads))
                .isInstanceOf(OutOfMemoryError.class)
                .hasMessage("task 29");
        assertThat(ran)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, 100).boxed().toList());
    }

    @Test
    void waitsForAWorkerThroughAFailureAndAnInterrupt() {
        Thread caller = Thread.currentThread();
        Semaphore begun = new Semaphore(0);
        AtomicBoolean ended = new AtomicBoolean();
        Runnable first = () -> {
            begun.acquireUninterruptibly();
            caller.interrupt();
            throw new IllegalStateException("first");
        };
        Runnable second = () -> {
            begun.release();
            while (caller.getState() != Thread.State.WAITING || !isJoining(caller)) {
                Thread.onSpinWait();
            }
            ended.set(true);
        };

        assertThatThrownBy(() -> WorkerPool.run(List.of(first, second), 2)).hasMessage("first");
        assertThat(Thread.interrupted()).isTrue();
        assertThat(ended).isTrue();
    }

    private static boolean isJoining(Thread thread) {
        return List.of(thread.getStackTrace()).stream()
                .anyMatch(frame -> frame.getMethodName().equals("join"));
    }
}
