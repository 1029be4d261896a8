package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import whowins.dist.Shell;

/** What only a process of its own shows: redirections, pipes, signals, a small heap and the working folder. */
@EnabledOnOs(OS.LINUX)
class StreamsTest {
    @TempDir
    Path work;

    /** {@code unread} runs whowins into a pipe that has no reader, and prints its status. */
    private Shell run(String script) throws IOException, InterruptedException {
        Files.writeString(work.resolve("classpath"), System.getProperty("java.class.path"));
        return Shell.run(work, """
                set +e
                start=("$JAVA_HOME/bin/java" -Xmx64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "$(<classpath)" whowins.ui.cli.Main)
                whowins() { "${start[@]}" "$@"; }
                mkfifo unread
                unread() (exec 8<>unread 9>unread 8<&-; whowins "$@" >&9; echo $?)
                """ + script);
    }

    @Test
    void aClosedPipeChangesNoStatusAndCostsNoOtherOutput() throws Exception {
        Shell run = run("""
                unread check take-three --claim 'winner == first' --save wrong.in; cat wrong.in
                unread heap 0.77 --upto 1e5 --bfile - --csv x.csv; wc -l <x.csv
                unread heap grundy --max-positions 100
                echo 3566 | unread validate game31
                printf '3566\\n7\\n' | unread judge game31
                yes 3566 | unread judge game31
                """);
        assertThat(run.out()).isEqualTo("1\n4\n0\n100002\n3\n42\n2\n141\n");
    }

    @Test
    void aFullDiskIsReported() throws Exception {
        Shell run = run("""
                whowins check take-three --claim 'winner == first' --save wrong.in >/dev/full; echo $?; cat wrong.in
                yes 3566 | whowins judge game31 >/dev/full; echo $?
                """);
        assertThat(run.out()).isEqualTo("2\n4\n2\n");
        assertThat(run.err()).contains("cannot write the output");
    }

    @Test
    void appendsToDescriptorsAndWritesIntoAFifo() throws Exception {
        Shell run = run("""
                echo old | tee log >three
                whowins heap grundy --upto 0 --bfile /dev/stdout --csv /dev/fd/3 >>log 3>>three; cat log three
                mkfifo fifo; whowins heap grundy --upto 1 --bfile fifo >/dev/null & timeout 300 cat fifo; wait
                """);
        assertThat(run.out()).isEqualTo("old\n0 0\nold\nheap,grundy\n0,0\n0 0\n1 0\n");
    }

    @Test
    void refusesAnOutputThatAStandardStreamIsRedirectedTo() throws Exception {
        Shell run = run("""
                echo kept >file
                whowins check nim --claim false --save file <file; echo $?
                whowins heap grundy --upto 1 --bfile file >>file; echo $?
                whowins heap grundy --upto 1 --bfile /dev/fd/3 3<file; echo $?; cat file
                """);
        assertThat(run.out()).isEqualTo("2\n2\n2\nkept\n");
    }

    @Test
    void aSignalDuringAWriteLeavesTheOldFileAndNoDraft() throws Exception {
        Shell run = run("""
                mkdir out; echo old >out/b
                "${start[@]}" heap 0.77 --upto 2e9 --bfile out/b &
                until [[ $(find out -name '.whowins-*' -size +0) ]] || ! kill -0 $!; do sleep 0.05; done
                kill -TERM $!; wait $!; echo $?; ls -A out; cat out/b
                """);
        assertThat(run.out()).isEqualTo("143\nb\nold\n");
    }

    @Test
    void refusesAnInputPastTheLimitThoughTheHeapIsSmaller() throws Exception {
        Shell run = run("""
                truncate -s 257M big
                whowins validate nim big; echo $?
                cat big | whowins validate nim; echo $?
                """);
        assertThat(run.out()).isEqualTo("2\n2\n");
        assertThat(run.err().lines()).hasSize(2).allMatch(line -> line.endsWith("limit of 268,435,456 bytes"));
    }

    @Test
    void aLocalFileWithABundledNameIsNeverPassedOverInSilence() throws Exception {
        Shell refused = run("""
                printf 'given n: 0..9\\nmove if n > 0: n -= 1\\n' >take-three
                whowins solve take-three 3; echo $?
                whowins check nim --against take-three; echo $?
                """);
        assertThat(refused.out()).isEqualTo("2\n2\n");
        assertThat(refused.err()).contains("both a bundled game and a file", "./take-three");

        Shell noted = run("mv take-three take-three.game; echo 2 | whowins judge take-three");
        assertThat(noted.out()).isEqualTo("true\n");
        assertThat(noted.err()).contains("using the bundled game take-three, not the file take-three.game");
    }

    @Test
    void aCopyOfTheRulesOrACompiledSolutionIsNoAmbiguity() throws Exception {
        Shell run = run("""
                whowins games take-three | sed 's/$/\\r/' >take-three.game; cp /bin/sh take-three
                echo 2 | whowins judge take-three
                """);
        assertThat(run).isEqualTo(new Shell(0, "true\n", ""));
    }
}
