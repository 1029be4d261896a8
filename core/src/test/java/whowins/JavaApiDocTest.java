package whowins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaApiDocTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\n(.*?)```\\s+```text\n(.*?)```");
    private static final String IMPORTS =
            "import whowins.*; import java.io.*; import java.time.*; import java.util.*; import java.util.concurrent.atomic.*;";

    @Test
    void everyExampleCompilesAndPrintsWhatThePageSaysAndNothingElse(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("../docs/java-api.md")).replace("\r\n", "\n");
        List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
        assertThat(examples).isNotEmpty().hasSize((int)
                page.lines().filter("```java"::equals).count());

        StringBuilder source = new StringBuilder(IMPORTS + "public class Examples {\n");
        for (int i = 0; i < examples.size(); i++) {
            source.append("public static void example" + i + "() {\n"
                    + examples.get(i).group(1) + "}\n");
        }
        Path file = Files.writeString(folder.resolve("Examples.java"), source + "}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, "-proc:none", file.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            for (int i = 0; i < examples.size(); i++) {
                assertThat(printed(loader.loadClass("Examples"), "example" + i))
                        .as(examples.get(i).group(1))
                        .isEqualToNormalizingNewlines(examples.get(i).group(2));
            }
        }
    }

    private static String printed(Class<?> examples, String method) throws ReflectiveOperationException {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        System.setOut(new PrintStream(bytes, true, UTF_8));
        System.setErr(System.out);
        try {
            examples.getMethod(method).invoke(null);
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return bytes.toString(UTF_8);
    }
}
