package whowins.export.imperative;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import whowins.base.Source;

/**
 * What one target language writes by hand, from a resource of named sections. A section starts with {@code @KIND NAME}, and its
 * text is the rest of that line, or else the lines up to the next section.
 *
 * <ul>
 *   <li>{@code inline}: a native function as an expression, with {@code $0} and on for its arguments
 *   <li>{@code define}: a definition, which is printed if the program or another such definition names it
 *   <li>{@code text}: anything else that the printer asks for
 * </ul>
 */
public final class Prelude {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");

    private final Map<String, Map<String, String>> sections = new HashMap<>();

    public Prelude(Class<?> owner) {
        for (String section : Source.bundled(owner, "prelude.txt").text().split("(?m)^@", -1)) {
            String[] words = section.split("\\s", 3);
            if (words.length == 3) {
                sections.computeIfAbsent(words[0], kind -> new LinkedHashMap<>())
                        .put(words[1], words[2].strip());
            }
        }
    }

    public Map<String, String> all(String kind) {
        return sections.getOrDefault(kind, Map.of());
    }

    public String text(String name) {
        return Objects.requireNonNull(all("text").get(name), name);
    }

    public static Set<String> words(String code) {
        return WORD.matcher(code).results().map(match -> match.group()).collect(Collectors.toSet());
    }

    /** The definitions of these names and of all that they name, in the resource's order, in which none names a later one. */
    List<String> definitions(Set<String> wanted) {
        Set<String> needed = new HashSet<>(wanted);
        List<String> names = new ArrayList<>(all("define").keySet());
        Collections.reverse(names);
        List<String> definitions = new ArrayList<>();
        for (String name : names) {
            if (needed.contains(name)) {
                definitions.add(0, Objects.requireNonNull(all("define").get(name)));
                needed.addAll(words(definitions.get(0)));
            }
        }
        return definitions;
    }
}
