package whowins.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One finished run of a bash script, in a folder that is also its {@code $WORK}, on the Java that runs the tests. */
public record Shell(int status, String out, String err) {
    public static Shell run(Path folder, String script) throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        // A file, since a command line that is not ASCII would depend on the locale.
        Path file = Files.writeString(Files.createTempFile(folder, "script", ".sh"), script);
        ProcessBuilder builder = new ProcessBuilder("bash", "-e", file.toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("WORK", folder.toString());
        builder.environment()
                .put("PROJECT", Path.of("..").toAbsolutePath().normalize().toString());
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).as(script).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Shell(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    /** A run that succeeds with this output and no message. */
    static Shell printing(String out) {
        return new Shell(0, out, "");
    }
}
