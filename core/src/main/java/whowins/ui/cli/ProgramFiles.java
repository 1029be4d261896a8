package whowins.ui.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files that a command line may name. It errs towards too many, since the list only keeps them from being
 * overwritten: any word may be shell text, a flag with a value, or a list of paths.
 */
final class ProgramFiles {
    private static final Pattern SHELL_WORD =
            Pattern.compile("(?:'[^']*+'|\"[^\"]*+\"|\\\\.|[^\\s;|&<>(),`'\"\\\\])++");
    private static final Pattern QUOTING = Pattern.compile("'([^']*)'|\"([^\"]*)\"|\\\\(.)");
    private static final Pattern VARIABLE = Pattern.compile("^~(?=/)|\\$\\{?(\\w+)}?");

    /** As in {@code python3 -m main} and {@code java Main}. */
    private static final List<String> IMPLIED_EXTENSIONS = List.of("", ".py", ".js", ".class");

    private ProgramFiles() {}

    /** The named files that exist in the working folder, on the PATH, or in a folder that the command names. */
    static List<Path> namedIn(List<String> command) {
        Set<String> names = new LinkedHashSet<>();
        command.forEach(word -> collect(word, names));
        List<String> folders = new ArrayList<>(List.of(variable("PATH").split(File.pathSeparator, -1)));
        names.stream().filter(name -> new File(name).isDirectory()).forEach(folders::add);
        List<File> files = new ArrayList<>();
        for (String name : names) {
            for (String ending : IMPLIED_EXTENSIONS) {
                files.add(new File(name + ending));
                folders.forEach(folder -> files.add(new File(folder, name + ending)));
            }
        }
        return files.stream().filter(File::isFile).map(File::toPath).toList();
    }

    private static void collect(String text, Set<String> names) {
        if (!names.add(text)) {
            return;
        }
        names.add(VARIABLE.matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(variable(Objects.requireNonNullElse(found.group(1), "HOME")))));
        SHELL_WORD
                .matcher(text)
                .results()
                .forEach(word -> collect(QUOTING.matcher(word.group()).replaceAll("$1$2$3"), names));
        for (String part : text.replaceFirst("^(-\\w|@)", "").split("[=:]", -1)) {
            collect(part, names);
        }
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }
}
