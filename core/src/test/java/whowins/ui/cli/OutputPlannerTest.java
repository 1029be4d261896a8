package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every command that writes a file has in common. */
@EnabledOnOs(OS.LINUX)
class OutputPlannerTest {
    private static final String RULES = "given n: 1..100\nmove for k in 1..min(3, n): n -= k\n";

    @TempDir
    Path folder;

    @BeforeEach
    void layOut() throws IOException {
        Path rules = Files.writeString(folder.resolve("a.game"), RULES);
        Files.createLink(folder.resolve("hard"), rules);
        Files.createSymbolicLink(folder.resolve("soft.png"), rules);
        Files.createSymbolicLink(folder.resolve("dl"), Files.createDirectory(folder.resolve("d")));
        Files.createSymbolicLink(folder.resolve("dangling"), Path.of("d/c"));
        Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        Files.writeString(folder.resolve("my sol.py"), "mine");
    }

    /** Words are separated by commas, and % stands for the folder. */
    private Run run(String words) {
        return Run.of(Stream.of(words.split(",", -1))
                .map(word -> word.replace("%", folder + "/"))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            check,%a.game,--claim,n < 5,--save,%a.game | the rules file
            check,%a.game,--claim,n < 5,--save,%hard | the rules file
            check,%soft.png,--claim,n < 5,--save,%d/../a.game | the rules file
            check,take-three,--against,%a.game,--save,%hard | the rules file of --against
            table,%a.game,n=1..5,--plot,%soft.png | the rules file
            stress,%a.game,--save,%hard,--,true | the rules file
            stress,nim,--save,%my sol.py,--,python3,%my sol.py | the program's command
            stress,nim,--save,%my sol.py,--,sh,-c,exec python3 '%my sol.py'<&0 | the program's command
            stress,nim,--save,%my sol.py,--,sh,-c,cd % && python3 my\\ sol.py | the program's command
            stress,nim,--save,%my sol.py,--,awk,--file=%my sol.py | the program's command
            heap,grundy,--checkpoint,%d/c,--bfile,%dl/c | the file of --checkpoint
            heap,grundy,--checkpoint,%d/c,--csv,%dangling | the file of --checkpoint
            heap,grundy,--bfile,%a.game,--csv,%hard | the file of --bfile
            heap,grundy,--bfile,-,--csv,/dev/stdout | cannot both go to standard output
            check,nim,--save,-,--json | cannot both go to standard output
            heap,grundy,--checkpoint,- | needs a regular file
            heap,grundy,--checkpoint,/dev/null | needs a regular file
            tests,nim,--out,- | needs a folder
            """)
    void refusesAnOutputThatIsSpokenFor(String words, String message) {
        Run run = run(words);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(folder.resolve("a.game")).hasContent(RULES);
        assertThat(folder.resolve("my sol.py")).hasContent("mine");
        assertThat(folder.resolve("d")).isEmptyDirectory();
    }

    @Test
    void testsDoNotReplaceAProgramThatTheyAreToDefeat() throws IOException {
        Path program = Files.createDirectories(folder.resolve("out/test")).resolve("sample-1.out");
        Files.writeString(program, "echo first");
        Run run = run(
                "tests,%a.game,--out,%out,--layout,oj,--force,--time-limit,60,--kill-program,sh %out/test/sample-1.out");
        assertThat(run.err()).contains("the program's command");
        assertThat(program).hasContent("echo first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%no/b.png", "%a.game/b.png", "%d", "%loop", "/dev/fd/999"})
    void findsAnUnwritableOutputBeforeTheWork(String file) {
        Run run = run("heap,grundy,--upto,9,--checkpoint,%begun,--bfile," + file);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot write");
        assertThat(folder.resolve("begun")).doesNotExist();
        // These would hold, and so never come to write.
        assertThat(run("check,%a.game,--claim,n > 0,--save," + file).err()).contains("cannot write");
    }

    @Test
    void aDashPrintsTheCounterexampleAlone() {
        Run run = run("check,%a.game,--claim,n < 5,--save,-");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("5\n");
        assertThat(run.err()).contains("n < 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rwxrwxrwx"})
    void keepsTheModeAndWritesThroughALink(String mode) throws IOException {
        run("heap,grundy,--upto,0,--bfile,%dangling");
        Path file = Files.setPosixFilePermissions(folder.resolve("d/c"), PosixFilePermissions.fromString(mode));
        run("heap,grundy,--upto,1,--bfile,%dangling");
        assertThat(folder.resolve("dangling")).isSymbolicLink();
        assertThat(file).hasContent("0 0\n1 0\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
        assertThat(folder.resolve("d").toFile().list()).containsExactly("c");
    }

    @Test
    void aFullDiskCostsOneOutputAndTheStatus() {
        Run run = run("heap,grundy,--upto,1,--bfile,/dev/full,--csv,%v.csv");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains("0 to 1");
        assertThat(folder.resolve("v.csv")).hasContent("heap,grundy\n0,0\n1,0\n");
    }

    @ParameterizedTest
    @CsvSource({"--bfile,b.txt", "--csv,v.csv", "--plot,p.svg"})
    void aRunThatFallsShortKeepsAFullerFile(String flag, String name) throws IOException {
        String heap = "heap,grundy,--upto,5000," + flag + ",%" + name;
        run(heap);
        byte[] complete = Files.readAllBytes(folder.resolve(name));
        Run run = run(heap + ",--max-positions,100");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains(name + " is kept");
        assertThat(folder.resolve(name)).hasBinaryContent(complete);
    }

    @Test
    void aRunThatFallsShortMayExtendAFile() throws IOException {
        run("heap,grundy,--upto,10,--bfile,%b");
        assertThat(run("heap,grundy,--upto,1e6,--max-positions,100,--bfile,%b").status())
                .isEqualTo(3);
        assertThat(Files.readAllLines(folder.resolve("b"))).hasSizeGreaterThan(50);
    }

    @Test
    void anInputIsAwayWhileItsAnswerIsReplacedSoNoKillCanMismatchThem() throws Exception {
        String tests = "tests,%a.game,--out,%out,--files,2,--force";
        run(tests);
        Path samples = folder.resolve("out/data/sample");
        Path leftOver = Files.createFile(samples.resolve(".whowins-0.tmp"));
        List<String> steps = new ArrayList<>();
        try (WatchService watcher = samples.getFileSystem().newWatchService()) {
            samples.register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_DELETE);
            assertThat(run(tests).status()).isZero();
            Files.createFile(samples.resolve("end"));
            while (!steps.contains("ENTRY_CREATE end")) {
                WatchKey key = watcher.take();
                key.pollEvents().forEach(event -> steps.add(event.kind() + " " + event.context()));
                key.reset();
            }
        }
        assertThat(steps)
                .filteredOn(step -> step.contains(" 1."))
                .containsExactly("ENTRY_DELETE 1.in", "ENTRY_CREATE 1.ans", "ENTRY_CREATE 1.in");
        assertThat(leftOver).doesNotExist();
    }

    @Test
    void testsReplaceALinkAndNotTheTestThatItLeadsTo() throws IOException {
        Path tests = Files.createDirectories(folder.resolve("out/test"));
        Path other = Files.writeString(tests.resolve("mine.in"), "7\n");
        Files.createSymbolicLink(tests.resolve("sample-1.in"), other);
        assertThat(run("tests,%a.game,--out,%out,--layout,oj,--force").status()).isZero();
        assertThat(other).hasContent("7\n");
    }
}
