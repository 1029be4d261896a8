package whowins.export.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import whowins.base.Source;

/** The declarations of the {@code .lib} resources, as tokens. See this package's comment for their syntax. */
final class LibrarySource {
    private static final Pattern TOKEN =
            Pattern.compile("#.*|\"[^\"]*\"|'.'|\\w+|\\.\\.|::|&&|\\|\\||<<|>>|[-+*/^&|<>=!]=|\\S");
    private static final Map<String, Map<String, Declaration>> FILES = new ConcurrentHashMap<>();

    /**
     * @param kind the first word
     * @param tokens those after the name
     */
    record Declaration(String kind, String name, String comment, List<String> tokens) {}

    private LibrarySource() {}

    static Map<String, Declaration> of(String file) {
        return FILES.computeIfAbsent(file, LibrarySource::read);
    }

    private static Map<String, Declaration> read(String file) {
        Map<String, Declaration> declarations = new HashMap<>();
        String comment = "";
        List<String> tokens = new ArrayList<>();
        for (String line : Source.bundled(LibrarySource.class, file + ".lib")
                .text()
                .lines()
                .toList()) {
            List<String> words = TOKEN.matcher(line)
                    .results()
                    .map(match -> match.group())
                    .filter(word -> !word.startsWith("##"))
                    .toList();
            if (line.startsWith("# ")) {
                comment = line.substring(2);
            } else if (!line.isEmpty() && Character.isLetter(line.charAt(0))) {
                tokens = new ArrayList<>(words.subList(2, words.size()));
                declarations.put(words.get(1), new Declaration(words.get(0), words.get(1), comment, tokens));
                comment = "";
            } else {
                tokens.addAll(words);
            }
        }
        return declarations;
    }
}
