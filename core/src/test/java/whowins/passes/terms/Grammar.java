package whowins.passes.terms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Random texts from a context-free grammar, in which {@code $name} stands for one of that name's alternatives. */
public final class Grammar {
    private static final Pattern NAME = Pattern.compile("\\$(\\w+)");

    private final Map<String, List<String>> alternatives = new HashMap<>();

    /** Each line is a name, a colon and alternatives between {@code ¦}. A name may have several lines. */
    public Grammar(String lines) {
        lines.lines().forEach(line -> {
            String[] halves = line.split(":", 2);
            List<String> own = alternatives.computeIfAbsent(halves[0].strip(), name -> new ArrayList<>());
            Arrays.stream(halves[1].split("¦", -1)).map(String::strip).forEach(own::add);
        });
    }

    /** Past the depth, a name that has alternatives without names takes one of those. */
    public String expand(String template, int depth, SplittableRandom random) {
        return NAME.matcher(template).replaceAll(name -> {
            List<String> all = Objects.requireNonNull(alternatives.get(name.group(1)), name.group());
            List<String> leaves =
                    all.stream().filter(each -> !each.contains("$")).toList();
            List<String> choices = leaves.isEmpty() || (depth > 0 && random.nextInt(5) > 0) ? all : leaves;
            return Matcher.quoteReplacement(expand(choices.get(random.nextInt(choices.size())), depth - 1, random));
        });
    }
}
