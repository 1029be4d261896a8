package whowins.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import whowins.ui.web.RequestTarget;

/** What {@code fuzz/run} starts. Jazzer finds its methods by name, so the build does not depend on Jazzer. */
public final class Fuzz {
    static final Map<String, Target> TARGETS = Map.of(
            "rules", new RulesTarget(),
            "input", new InputTarget(),
            "words", new WordsTarget(),
            "matrix", new MatrixTarget(),
            "heap", new HeapTarget(),
            "request", new RequestTarget());

    private static final Duration PATIENCE = Duration.ofMillis(200);

    private Fuzz() {}

    /** Writes the seeds into the folder that the argument names. */
    public static void main(String[] arguments) throws IOException {
        List<byte[]> seeds = target().seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(arguments[0], "seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        target().answers(bytes, PATIENCE);
    }

    private static Target target() {
        return Objects.requireNonNull(
                TARGETS.get(System.getProperty("target")), () -> "expected one of " + TARGETS.keySet());
    }
}
