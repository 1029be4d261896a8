package whowins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import whowins.Game;
import whowins.base.Meter;
import whowins.engine.game.Position;
import whowins.engine.saved.SavedTable;
import whowins.lang.ir.Piece;
import whowins.solve.TableEntries;
import whowins.ui.cli.Terminal;

/** The command line, in this JVM. */
class SparkCommandTest {
    private record Run(int status, String out, String err) {}

    @TempDir
    Path folder;

    @Test
    void solvesIntoATableThatCoreReads() throws IOException {
        String rules = rules("given n: 0..9\nmove for k in 1..min(2, n):\n    n -= k\n    gain k\n");
        Path table = folder.resolve("take.table");
        Run first = run(rules, "3", "--table", table.toString());
        assertThat(first.out()).as(first.err()).isEqualTo("""
                first to move: n = 3
                With best play: first wins by 1.

                Solved in layers on Spark; 4 positions, and play lasts up to 3 moves.
                For the player to move, by the points still to come: 3 won, 1 drawn and 0 lost.
                """);
        LayeredGame game =
                LayeredGame.of(GameSpec.of(Game.parse(rules, Files.readString(Path.of(rules))), List.of("3")));
        List<Long> values = SavedTable.use(
                table,
                game.compiled,
                Meter.unlimited(1),
                new SavedTable.Listener() {},
                saved -> LongStream.rangeClosed(0, 4)
                        .mapToObj(n -> saved.scope(game.compiled, game.theCase, false)
                                .find(TableEntries.Content.VALUES, new Position(List.of(Piece.of(n)), 1)))
                        .toList());
        assertThat(values).containsExactly(0L, 1L, 2L, 1L, null);

        Run again = run(rules, "n=3", "--json");
        assertThat(again.err()).doesNotContain("forward", "backward", "merged");
        assertThat(again.out()).isEqualTo("""
                {"winner":"first","value":"1","positions":4,"position":"n = 3","mover":"first",\
                "wins":3,"draws":1,"losses":0,"longestPlay":3}
                """);
    }

    @Test
    void refusesBeforeItMakesAFolder() throws IOException {
        assertRefused(run("pig", "5"), "it has chance");
        assertRefused(run(rules("var n = 1\nboth for a in 0..1 for b in 0..1 if n > 0: n -= 1\n")), "at once");
        assertRefused(run(rules("var w = \"\"\nmove if len(w) < 2: w += \"a\"\nstuck: score w\n")), "words or lists");
        assertRefused(run(rules("var n = 0\nmove: n = 1 - n\n")), "a position can repeat\n  from    `");
        assertRefused(run(rules("var n = 0\nmove: n -= 1\n")), "more than 1,000 moves, or never end");
        assertRefused(run("nim", "heaps=[1000000000]"), "more than 1,000 moves");
        assertRefused(run(rules("var n = 0\nmove: n = 1 / n\n")), "rules.game:2:");
        assertRefused(run("take-three", "x"), "position:1:1: expected n");
        assertRefused(run("take-three", "3", "--all"), "See `whowins-spark --help`.");
        assertRefused(run("take-three", "3", "--set", "k=1"), "cannot set `k`");
        assertRefused(run("take-three", "3", "--partition-size", "0"), "--partition-size must be");
        Path other = Files.writeString(folder.resolve("notes"), "mine");
        assertRefused(run("take-three", "3", "--table", other.toString()), "left as it is");
        assertThat(other).hasContent("mine");
        assertThat(work()).doesNotExist();
    }

    @Test
    void leavesAloneWhatIsNotItsFolder() throws IOException {
        Files.writeString(work(), "mine");
        assertRefused(run("take-three", "3"), "is a file");
        Files.delete(work());
        Path notes = Files.writeString(
                Files.createDirectories(work().resolve("unfinished")).resolve("notes"), "mine");
        assertRefused(run("take-three", "3"), "has other files in it");
        assertThat(notes).hasContent("mine");
        assertThat(work().toFile().list()).containsExactly("unfinished");
    }

    @Test
    void refusesTheFolderOfAnotherJobAndADamagedOne() throws IOException {
        String text = "const most = 2\ngiven n: 0..9, floor: 0..9\nmove for k in 1..most if n - k >= floor: n -= k\n";
        assertThat(run(rules(text), "1", "0").status()).isZero();
        assertRefused(run(rules(text), "2", "0"), "belongs to another position");
        assertRefused(run(rules(text), "1", "1"), "belongs to another position");
        assertRefused(run(rules(text), "1", "0", "--set", "most=3"), "belongs to other settings");
        assertRefused(run(rules(text + "stuck: draw\n"), "1", "0"), "belongs to other rules");

        String commented = rules("# The same.\r\n" + text.replace("\n", "\r\n"));
        Path rows = work().resolve("values/depth=0/part-r-00000.zstd.parquet");
        byte[] bytes = Files.readAllBytes(rows);
        bytes[bytes.length / 2] ^= 1;
        Files.write(rows, bytes);
        assertRefused(run(commented, "1", "0"), "cannot read");
        // Without this, a task reads the file, and not the driver.
        FileUtil.fullyDelete(work().resolve("solved").toFile());
        assertRefused(run(commented, "1", "0"), "cannot read");
        Files.delete(work().resolve("values/depth=1/_summary"));
        assertRefused(run(commented, "1", "0"), "is damaged");

        Path manifest = work().resolve("whowins-job.txt");
        Files.writeString(manifest, Files.readString(manifest).replace("version 1", "version 2"));
        Files.delete(work().resolve(".whowins-job.txt.crc"));
        assertRefused(run(commented, "1", "0"), "another version");
    }

    private static void assertRefused(Run run, String reason) {
        assertThat(run.err()).contains(reason).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    private Path work() {
        return folder.resolve("my work");
    }

    private String rules(String text) throws IOException {
        return Files.writeString(folder.resolve("rules.game"), text).toString();
    }

    private Run run(String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = SparkCommand.statusOf(
                new Terminal(InputStream.nullInputStream(), out, err, false, false),
                Stream.concat(Stream.of("--work", work().toString()), Stream.of(words))
                        .toArray(String[]::new));
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
