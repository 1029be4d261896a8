package whowins.oracle;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import whowins.base.Source;

/** The bundled games, and the small inputs and answers of those in the corpus. */
public final class Corpus {
    private static final Path GAMES = Path.of("src/main/resources/whowins/games");
    private static final Path DATA = Path.of("src/test/resources/corpus");

    private Corpus() {}

    public static List<String> bundled() {
        try (Stream<Path> files = Files.list(GAMES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".game"))
                    .map(name -> name.replace(".game", ""))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> withAnswers() {
        return bundled().stream()
                .filter(game -> Files.exists(DATA.resolve(game + ".ans")))
                .toList();
    }

    /** The position that the page offers for a game. */
    public static String example(String game) {
        Properties examples = new Properties();
        try (Reader in = Files.newBufferedReader(Path.of("src/main/resources/whowins/ui/web/examples.properties"))) {
            examples.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return examples.getProperty(game + ".position", "");
    }

    public static Source rules(String game) {
        return Source.read(GAMES.resolve(game + ".game"), Integer.MAX_VALUE);
    }

    /** {@code extension} is {@code in} or {@code ans}. */
    public static String data(String game, String extension) {
        return Source.read(DATA.resolve(game + "." + extension), Integer.MAX_VALUE)
                .text();
    }
}
