package whowins.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.dist.Shell;
import whowins.installed.Installed;

/** Follows each page in bash, in an empty folder. {@code -Dpage=heap.md} picks one page. */
@DisabledOnOs(OS.WINDOWS)
class ManualTest {
    private static final int BUG = 70;
    private static final int NOT_FOUND = 127;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(Stream.of(Path.of("../README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(System.getProperty("page", ".md")))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandPrintsWhatThePageShows(Path page, @TempDir Path folder) throws Exception {
        Path work = Files.createDirectory(folder.resolve("work"));
        Path bin = Files.createDirectory(folder.resolve("bin"));
        installLauncher(bin);
        if (Files.readString(page).contains("import pandas")) {
            // A script, since a link would take a virtual environment's Python out of it.
            Path python = Installed.pythonWith("the manual's scripts", "pandas");
            install(bin.resolve("python3"), "#!/bin/sh\nexec '" + python + "' \"$@\"\n");
        }
        SoftAssertions softly = new SoftAssertions();
        int status = 0;
        for (ManualPage.Step step : ManualPage.steps(Files.readString(page))) {
            if (step instanceof ManualPage.Save file) {
                Files.writeString(work.resolve(file.name()), file.text());
            } else if (step instanceof ManualPage.Type typed) {
                // The subshell hands the last command's status to `echo $?`.
                Shell run = Shell.run(
                        folder,
                        "set +e; exec 2>&1; PATH=$WORK/bin:$PATH; cd work; (exit " + status + ")\n" + typed.command());
                status = run.status();
                softly.assertThat(typed.shown().fits(run.out()) && status != BUG && status != NOT_FOUND)
                        .withFailMessage(
                                "%s shows%n$ %s%n%s%nbut it ends with status %d, and prints%n%s",
                                page, typed.command(), typed.shown().text(), status, run.out())
                        .isTrue();
            }
        }
        softly.assertAll();
    }

    /** The packaged launcher needs the jar, which is built after the tests. */
    private static void installLauncher(Path bin) throws IOException {
        String classpath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        Files.writeString(bin.resolve("classpath"), classpath);
        install(bin.resolve("whowins"), """
                #!/usr/bin/env bash
                exec "$JAVA_HOME/bin/java" -Xlog:disable -XX:+UseSerialGC -XX:-DontCompileHugeMethods -Xss256m -Xmx2g \\
                    -Djava.awt.headless=true $JAVA_OPTS -cp "$(<"$WORK/bin/classpath")" whowins.ui.cli.Main "$@"
                """);
    }

    private static void install(Path program, String script) throws IOException {
        assertThat(Files.writeString(program, script).toFile().setExecutable(true))
                .isTrue();
    }
}
