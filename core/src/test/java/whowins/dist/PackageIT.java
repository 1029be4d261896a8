package whowins.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The zip, unpacked and run as a user would. */
@EnabledOnOs(OS.LINUX)
class PackageIT {
    private static final String VERSION = System.getProperty("whowins.version");
    private static final String NAME = "whowins-" + VERSION;
    private static final String ANSWER = "3566 A\n";

    /** With this option Java fails where it would pass over a class-data archive that does not fit. */
    private static final String JUDGE_WITH_ARCHIVE = "echo 3566 | JAVA_OPTS=-Xshare:on %s judge game31\n";

    @TempDir
    Path work;

    private Path home;

    @BeforeEach
    void unpack() throws Exception {
        home = work.resolve("app");
        assertThat(run("unzip -q \"$PROJECT/target/" + NAME + ".zip\"; mv " + NAME + " app"))
                .isEqualTo(Shell.printing(""));
    }

    @Test
    void runsThroughLinksFromAnAwkwardPathInTheCLocale() throws Exception {
        Shell run = run("""
                export LC_ALL=C
                trap 'rm -rf "é [my] tools"' EXIT
                mv app 'é [my] tools'; mkdir bin
                ln -s '../é [my] tools/bin/whowins' bin/first; ln -s "$WORK/bin/first" bin/whowins
                echo 3566 | PATH=$WORK/bin:$PATH whowins judge game31
                bin/whowins --version
                bin/whowins judge no-such-game
                """);

        assertThat(run.out()).isEqualTo(ANSWER + "whowins " + VERSION + "\n");
        assertThat(run.err()).contains("no-such-game");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void makesItsArchiveOnceAndAgainAfterAMoveOrAnUpgrade() throws Exception {
        String judge = JUDGE_WITH_ARCHIVE.formatted("moved/bin/whowins");
        Shell run = run("""
                mkdir -p jdk/bin; printf '#!/bin/sh\\necho >>"$WORK/starts"; exec "%s/bin/java" "$@"' "$JAVA_HOME" >jdk/bin/java
                chmod +x jdk/bin/java; export JAVA_HOME=$WORK/jdk
                starts() { wc -l <starts; rm starts; }
                """
                + JUDGE_WITH_ARCHIVE.formatted("app/bin/whowins")
                + "starts; mv app moved\n" + judge
                + "starts\n" + judge
                + "starts; touch -t 200001010000 jdk/bin/java\n" + judge
                + "starts; touch -t 203701010000 moved/lib/whowins-*.jar\n" + judge
                + "starts\n" + judge
                + "starts; echo 3566 | JAVA_OPTS=-Xmx64m moved/bin/whowins judge game31; starts");

        // Java is tried first, since it has an option. Making each of the two archives starts it twice more.
        assertThat(run).isEqualTo(Shell.printing("@6\n@6\n@2\n@6\n@6\n@2\n@1\n".replace("@", ANSWER)));
    }

    @Test
    void runsWithAnArchiveFromAReadOnlyFolderWithoutAHome() throws Exception {
        Shell run = run("""
                trap 'chmod -R u+w app' EXIT
                chmod 755 .; chmod -R a-w app; mkdir -m 777 tmp; unset XDG_CACHE_HOME
                export HOME=$WORK/app/missing TMPDIR=$WORK/tmp
                # No folder is read-only to root.
                [[ $UID != 0 ]] || user='setpriv --reuid 65534 --regid 65534 --clear-groups'
                """ + JUDGE_WITH_ARCHIVE.formatted("$user app/bin/whowins")
                + "find . -name '*.jsa' -size +0 | cut -c-14");

        assertThat(run).isEqualTo(Shell.printing(ANSWER + "./tmp/whowins-\n".repeat(2)));
    }

    @Test
    void saysSoWhenJavaIsMissingOrTooOld() throws Exception {
        Shell missing = run("JAVA_HOME=$WORK/none app/bin/whowins games");
        Shell old = run("""
                mkdir -p old/bin
                cat >old/bin/java <<'END'
                #!/bin/sh
                echo 'openjdk version "11.0.2"' >&2; exit 1
                END
                chmod +x old/bin/java; JAVA_HOME=$WORK/old app/bin/whowins games
                """);

        assertThat(missing.err()).contains("cannot find", "Java 17");
        assertThat(old.err()).contains("too old", "Java 17");
        assertThat(List.of(missing.status(), old.status())).containsOnly(2);
    }

    @Test
    void javaFailingToStartIsNoCounterexample() throws Exception {
        Shell run = run("""
                set +e
                for option in -Xmx4gb -Xmx1m -Xss1k -version oops -javaagent:none.jar; do
                    JAVA_OPTS=$option app/bin/whowins games; echo $?
                done
                _JAVA_OPTIONS=-Xmx4gb app/bin/whowins games; echo $?
                (ulimit -v 200000; app/bin/whowins games; echo $?)
                : >app/lib/whowins-%s.jar; app/bin/whowins games; echo $?
                """.formatted(VERSION));

        assertThat(run.out()).isEqualTo("2\n".repeat(9));
        assertThat(run.err()).contains("Java could not start. Look at JAVA_OPTS.", "Invalid maximum heap size");
    }

    @Test
    void leavesTheCollectorToWhoeverNamesOne() throws Exception {
        Shell run =
                run("""
                echo -XX:+UseParallelGC >options
                for setting in {_JAVA_OPTIONS,JAVA_TOOL_OPTIONS}=-XX:+UseG1GC {JAVA_OPTS,JDK_JAVA_OPTIONS}=@options; do
                    echo 3566 | env $setting app/bin/whowins judge game31
                done
                """ + JUDGE_WITH_ARCHIVE.formatted("app/bin/whowins") + "find app -name '*.jsa' -size +0 | wc -l");

        assertThat(run.out()).isEqualTo(ANSWER.repeat(5) + "2\n");
    }

    @Test
    void validatesInTwoGigabytesOfAddressSpaceWithAndWithoutItsArchive() throws Exception {
        Shell run = run("""
                limited() (ulimit -v 2097152; echo 3566 | app/bin/whowins validate game31 || echo $?)
                limited; app/bin/whowins games >/dev/null; limited
                find app -name '*.jsa' -size +0 | wc -l
                """);

        assertThat(run).isEqualTo(Shell.printing("Valid: 1 case.\n42\n".repeat(2) + "2\n"));
    }

    @Test
    void judgesOnTheBaseModuleAloneAndSaysWhatServeLacks() throws Exception {
        Shell run = run("""
                export JAVA_OPTS='--limit-modules java.base'
                echo 3566 | app/bin/whowins judge game31
                timeout 300 app/bin/whowins serve --port 0
                """);

        assertThat(run.out()).isEqualTo(ANSWER);
        assertThat(run.err()).contains("jdk.httpserver");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void completesCommandsAndFlags() throws Exception {
        Shell run = run("""
                set +e; source app/completion/whowins.bash
                offers() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE=$*; _complete_whowins; echo "${COMPREPLY[@]}"; }
                offers whowins ju
                offers whowins solve --max-p
                """);

        assertThat(run.out()).isEqualTo("judge\n--max-positions\n");
    }

    @Test
    void everyLibraryHasItsLicence() throws IOException {
        Path licences = home.resolve("licenses");
        Set<String> listed = new HashSet<>(Set.of("whowins", "whowins-z3"));
        for (MatchResult row : matches("(?m)^\\| (\\S+) \\|.*\\| (`.*`) \\|$", licences.resolve("README.md"))) {
            listed.add(row.group(1));
            for (String text : row.group(2).replace("`", "").split(", ", -1)) {
                assertThat(files(licences.resolve(text))).as(row.group()).isNotEmpty();
            }
        }

        assertThat(files(home.resolve("lib")))
                .map(jar -> jar.replaceFirst("-\\d.*", ""))
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    @Test
    void holdsTheManualTheSourcesAndTheJavadocOfTheApiAlone() throws IOException {
        assertThat(files(home.resolve("docs"))).containsExactlyInAnyOrderElementsOf(files(Path.of("../docs")));
        assertThat(files(home.resolve("editors"))).contains("whowins.vim", "whowins.tmLanguage.json");
        assertThat(home.resolve("bin/whowins.cmd")).content().contains("\r\n");
        try (FileSystem sources = FileSystems.newFileSystem(home.resolve("api/" + NAME + "-sources.jar"));
                FileSystem javadoc = FileSystems.newFileSystem(home.resolve("api/" + NAME + "-javadoc.jar"))) {
            assertThat(files(sources.getPath("/"))).contains("Game.java", "Meter.java");
            assertThat(files(javadoc.getPath("/"))).contains("Game.html").doesNotContain("Meter.html", "Main.html");
        }
    }

    private Shell run(String script) throws IOException, InterruptedException {
        return Shell.run(work, script);
    }

    private static List<MatchResult> matches(String regex, Path file) throws IOException {
        return Pattern.compile(regex).matcher(Files.readString(file)).results().toList();
    }

    private static List<String> files(Path under) throws IOException {
        try (Stream<Path> paths = Files.walk(under)) {
            return paths.filter(Files::isRegularFile)
                    .map(path -> path.getFileName().toString())
                    .toList();
        }
    }
}
