package whowins.ui.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.Game;

@Timeout(value = 5, unit = MINUTES)
class WatchLoopTest {
    private static final String TAKE = "given n: 0..9\nmove for k in 1..min(n, %s): n -= k\n";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(InputStream.nullInputStream(), out, err, false, false);
    private FutureTask<Integer> watching;

    @TempDir
    Path folder;

    @AfterEach
    void pressCtrlC() throws Exception {
        terminal.interrupt();
        if (watching != null) {
            watching.get();
        }
    }

    @Test
    void runsAgainAfterEachKindOfSaveAndOutlivesAMistake() throws Exception {
        Path rules = save("take.game", "2");
        start(() -> Main.run(terminal, "solve", rules.toString(), "3", "--watch", "--json"));

        assertThat(lastLineAfter(1)).startsWith("{\"winner\":\"second\"");
        save("take.game", "nope");
        assertThat(lastLineAfter(2)).startsWith("{\"error\":{\"kind\":\"mistake\"");
        Files.delete(rules);
        Files.move(save("draft", "3"), rules, StandardCopyOption.ATOMIC_MOVE);
        assertThat(lastLineAfter(3)).startsWith("{\"winner\":\"first\"");
        assertThat(out.toString(UTF_8)).hasLineCount(3);
    }

    @Test
    void watchesTheOtherRulesOfACheck() throws Exception {
        String rules = save("a.game", "2").toString();
        String other = save("b.game", "2").toString();
        start(() -> Main.run(terminal, "check", rules, "--against", other, "--watch", "--json"));

        assertThat(lastLineAfter(1)).contains("\"holds\":true");
        save("b.game", "1 + 2");
        assertThat(lastLineAfter(2)).contains("\"holds\":false");
    }

    @Test
    void aSaveCancelsTheRunInHand() throws Exception {
        Path rules = Files.writeString(folder.resolve("a.game"), "given n: 0..9\nprint sum(i % 7 for i in 1..1e15)\n");
        CountDownLatch loaded = new CountDownLatch(1);
        AtomicInteger runs = new AtomicInteger();
        Command judge = each -> {
            Game game = GameOptions.load(rules.toString(), Map.of(), each);
            loaded.countDown();
            runs.incrementAndGet();
            return new BudgetOptions().spend(each, facade -> {
                facade.judge(game, "input", new StringReader("3"), each.out(), Set.of(), formula -> {});
                return ExitStatus.DONE;
            });
        };
        start(() -> new WatchLoop(List.of(rules), List.of(), () -> judge).run(terminal));

        loaded.await();
        save("a.game", "2");
        while (!out.toString(UTF_8).equals("second\n")) {
            Thread.sleep(10);
        }

        assertThat(runs).hasValue(2);
        assertThat(err.toString(UTF_8)).doesNotContain("no answer");
    }

    @ParameterizedTest
    @CsvSource({"solve nim, is a bundled game", "table ./nosuch.game, no such file", "pattern ., needs a regular file"})
    void refusesWhatCannotBeSaved(String call, String reason) {
        Run run = Run.of((call + " --watch").split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
    }

    private Path save(String name, String most) throws IOException {
        return Files.writeString(folder.resolve(name), TAKE.formatted(most));
    }

    private void start(IntSupplier command) {
        watching = new FutureTask<>(command::getAsInt);
        new Thread(watching).start();
    }

    private String lastLineAfter(int runs) throws InterruptedException {
        while (err.toString(UTF_8)
                        .lines()
                        .filter(line -> line.contains("waiting for"))
                        .count()
                < runs) {
            assertThat(watching.isDone()).as(err.toString(UTF_8)).isFalse();
            Thread.sleep(10);
        }
        return out.toString(UTF_8).lines().reduce((earlier, later) -> later).orElseThrow();
    }
}
