package whowins.engine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.lang.syntax.ErrorHints;

/** Where rules come from: the bundled games, and users' files. */
public final class RulesFiles {
    public static final int MAX_BYTES = 1 << 20;

    private static final String FOLDER = "/whowins/games/";

    private RulesFiles() {}

    /** The founding games, then the others by name. */
    public static List<String> bundledNames() {
        return resource("index.txt").text().lines().toList();
    }

    public static Source bundled(String name) {
        if (!bundledNames().contains(name)) {
            throw Mistake.inInput("there is no bundled game called `" + Phrases.printable(name) + "`"
                            + ErrorHints.nearest(name, bundledNames()))
                    .withNote("`whowins games` lists them. For rules of your own, give the path of a .game file.");
        }
        return resource(name + ".game");
    }

    /** A bundled game's opening comment. */
    public static String summary(String name) {
        return bundled(name).text().lines().findFirst().orElse("#").substring(1).strip();
    }

    /** Holds rules that come from no file to the limit of one. */
    public static void requireWithinLimit(String rules) {
        if (rules.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw Mistake.inInput("the rules are larger than the limit of " + Phrases.count(MAX_BYTES, "byte"));
        }
    }

    public static Source read(Path file) {
        return Source.read(file, MAX_BYTES);
    }

    /**
     * The bundled game of this name, or else the file at this path.
     *
     * @param notes is told that the bundled game was used, where the user may have meant a file
     * @throws Mistake if a bundled game and a file of other rules have this very name
     */
    public static Source find(String nameOrPath, Consumer<String> notes) {
        Path file = file(nameOrPath);
        if (file == null) {
            return unlessShadowed(nameOrPath, notes);
        } else if (looksLikePath(nameOrPath, file)) {
            return read(file);
        }
        // A compiled solution often stands beside the rules, under their name.
        boolean isFile = Files.isRegularFile(file);
        if ((!isFile || Files.isExecutable(file)) && Files.isRegularFile(Path.of(nameOrPath + ".game"))) {
            throw Mistake.inInput("`" + Phrases.printable(nameOrPath) + "` is no game. Did you mean "
                    + Phrases.printable(nameOrPath) + ".game?");
        }
        return isFile ? read(file) : bundled(nameOrPath);
    }

    /** The file that {@link #find} would read, or null for a bundled game. */
    public static @Nullable Path file(String nameOrPath) {
        try {
            Path file = Path.of(nameOrPath);
            return looksLikePath(nameOrPath, file) || !bundledNames().contains(nameOrPath) ? file : null;
        } catch (InvalidPathException wrong) {
            throw Mistake.inInput("cannot read " + nameOrPath + ": " + wrong.getReason());
        }
    }

    private static boolean looksLikePath(String name, Path file) {
        return name.contains(".") || file.getParent() != null;
    }

    private static Source unlessShadowed(String name, Consumer<String> notes) {
        Source bundled = bundled(name);
        for (String local : List.of(name, name + ".game")) {
            Path file = Path.of(local);
            if (!Files.isRegularFile(file)) {
                continue;
            }
            String text = opening(file);
            boolean isProgram = Files.isExecutable(file) && (text.startsWith("#!") || text.contains("\0"));
            if (lines(text).equals(lines(bundled.text())) || (isProgram && local.equals(name))) {
                continue;
            }
            // Rules with a mistake in them are still rules, so this does not parse. A judge's input has no such line.
            if (local.equals(name)
                    && lines(text).stream().anyMatch(line -> line.matches("\\s*(given|move|both)\\b.*"))) {
                throw Mistake.inInput("`" + name + "` is both a bundled game and a file here with other rules")
                        .withNote("For the file, write ./" + name + ". For the bundled game, rename the file.");
            }
            notes.accept("using the bundled game " + name + ", not the file " + local
                    + " here, which differs. For the file, write ./" + local);
        }
        return bundled;
    }

    /** As much of a file as rules can be; nothing, if it cannot be read. */
    private static String opening(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new Source(file.toString(), new String(in.readNBytes(MAX_BYTES), StandardCharsets.UTF_8)).text();
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static List<String> lines(String text) {
        return text.lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static Source resource(String file) {
        return Source.bundled(RulesFiles.class, FOLDER + file);
    }
}
