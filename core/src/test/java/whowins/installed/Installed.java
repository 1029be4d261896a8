package whowins.installed;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Finds the other programs that some tests need. */
public final class Installed {
    private Installed() {}

    /**
     * The first of these names on the PATH. Without one the test is skipped aloud, or fails where {@code .ci/run} has
     * promised the program.
     */
    public static Path program(String tests, String debianPackage, String... names) {
        return onPath(names)
                .findFirst()
                .orElseGet(() -> lacking(tests + " need " + names[0] + " on the PATH (Debian: " + debianPackage + ")"));
    }

    /** The same for a program that {@code .ci/run} cannot always install, so that its lack is never a failure. */
    public static Path optionalProgram(String tests, String name) {
        return onPath(name).findFirst().orElseGet(() -> skipped(tests + " need " + name + " on the PATH"));
    }

    /** Likewise, the first {@code python3} that can import a module. Debian's packages serve only its own Python. */
    public static Path pythonWith(String tests, String module) {
        return onPath("python3")
                .filter(python -> imports(python, module))
                .findFirst()
                .orElseGet(() -> lacking(
                        tests + " need a python3 with " + module + " on the PATH (Debian: python3-" + module + ")"));
    }

    private static boolean imports(Path python, String module) {
        try {
            return new ProcessBuilder(python.toString(), "-c", "import " + module)
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<Path> onPath(String... names) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable);
    }

    private static Path lacking(String why) {
        return Boolean.getBoolean("whowins.tools.required") ? fail(why) : skipped(why);
    }

    private static Path skipped(String why) {
        System.err.println("SKIPPED: " + why);
        return abort(why);
    }
}
