package whowins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.Writer;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a program that embeds whowins relies on. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EmbeddingTest {
    private static final Budget ANY = Budget.unlimited();
    private static final String TAKE = "given n: 0..1000\nmove take for k in 1..min(%d, n): n -= k";

    @Test
    void thousandsOfGamesLeaveNoClassesBehind() {
        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        solveGames(50);
        System.gc();
        int live = classes.getLoadedClassCount();
        long ever = classes.getTotalLoadedClassCount();

        solveGames(2000);
        System.gc();

        assertThat(classes.getTotalLoadedClassCount() - ever).isGreaterThanOrEqualTo(2000);
        assertThat(classes.getLoadedClassCount() - live).isLessThan(300);
    }

    @Test
    void oneGameServesManyThreadsFromItsFirstUse() throws Exception {
        Game game = Game.parse("take", TAKE.formatted(3));
        List<Callable<Player>> calls = IntStream.range(0, 400)
                .<Callable<Player>>mapToObj(
                        n -> () -> game.solve(List.of("n=" + n), ANY).winner())
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(16);
        try {
            List<Future<Player>> winners = threads.invokeAll(calls);
            for (int n = 0; n < calls.size(); n++) {
                assertThat(winners.get(n).get()).isEqualTo(n % 4 == 0 ? Player.SECOND : Player.FIRST);
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void rulesRecurseAsDeepOnASmallStack() throws Exception {
        Game game = Game.parse("deep", """
                given n: 0..1e9
                def depth(x) = 0 if x == 0 else 1 + depth(x - 1)
                move clear if n > 0: n -= depth(n)
                """);

        assertThat(onSmallStack(() -> game.solve(List.of("190000"), ANY).winner()))
                .isEqualTo(Player.FIRST);
        assertThat(onSmallStack(
                        () -> catchThrowableOfType(MistakeException.class, () -> game.solve(List.of("300000"), ANY))))
                .hasMessageContaining("more than 200,000 calls deep");
    }

    @Test
    void anInterruptStopsASolveAndIsKept() {
        Game game = Game.bundled("wythoff");
        Budget budget = interruptingOnProgress();

        assertCancelled(() -> game.solveAll(List.of("30000", "30000"), budget));
    }

    @Test
    void anEarlierInterruptTakesNothingFromASolution() {
        Solution solution = Game.parse("take", TAKE.formatted(3)).solve(List.of("10"), ANY);
        Thread.currentThread().interrupt();

        assertThat(solution.line()).hasSize(5);
        assertThat(solution.grundy()).hasValue(2);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void anInterruptEndsAWaitForInput() throws Exception {
        Game game = Game.bundled("game31");
        Thread caller = Thread.currentThread();
        try (PipedWriter silent = new PipedWriter();
                PipedReader in = new PipedReader(silent) {
                    @Override
                    public synchronized int read(char[] buffer, int offset, int length) throws IOException {
                        caller.interrupt();
                        return super.read(buffer, offset, length);
                    }
                }) {
            assertCancelled(() -> game.judge("pipe", in, Writer.nullWriter(), ANY));
        }
    }

    @Test
    void anInterruptedAnalysisSavesItsCheckpoint(@TempDir Path folder) {
        Path file = folder.resolve("saved");

        HeapGame.Analysis analysis =
                HeapGame.parse("0.007").withCheckpoint(file).analyse(interruptingOnProgress());

        assertThat(Thread.interrupted()).isTrue();
        assertThat(analysis.stop()).contains(BudgetException.Limit.CANCELLED);
        assertThat(file).isNotEmptyFile();
    }

    private static void solveGames(int count) {
        for (int most = 1; most <= count; most++) {
            assertThat(Game.parse("take", TAKE.formatted(most))
                            .solve(List.of("6"), ANY)
                            .winner())
                    .isEqualTo(6 % (most + 1) == 0 ? Player.SECOND : Player.FIRST);
        }
    }

    private static <T> T onSmallStack(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "small stack", 512 * 1024).start();
        return task.get();
    }

    private static Budget interruptingOnProgress() {
        Thread caller = Thread.currentThread();
        return ANY.withProgress(positions -> caller.interrupt());
    }

    private static void assertCancelled(Runnable call) {
        assertThatExceptionOfType(BudgetException.class)
                .isThrownBy(call::run)
                .extracting(BudgetException::limit)
                .isEqualTo(BudgetException.Limit.CANCELLED);
        assertThat(Thread.interrupted()).isTrue();
    }
}
