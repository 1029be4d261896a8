package whowins.formula.learn;

import java.util.Set;
import java.util.regex.Pattern;

/** The names that a formula may bind or call, given those that the rules have taken. */
public final class FreeNames {
    private static final Pattern BOUND = Pattern.compile("\\b_[xyi]\\b");
    private static final Pattern CALL = Pattern.compile("(\\w+)\\(");

    private final Set<String> taken;

    public FreeNames(Set<String> taken) {
        this.taken = Set.copyOf(taken);
    }

    /** The stem, with a number after it where it is taken. */
    public String fresh(String stem) {
        String name = stem;
        for (int i = 1; taken.contains(name); i++) {
            name = stem + i;
        }
        return name;
    }

    String bind(String text) {
        return BOUND.matcher(text).replaceAll(found -> fresh(found.group().substring(1)));
    }

    /** Whether the text calls a library function that the rules hide. */
    public boolean hides(String text) {
        return CALL.matcher(text).results().anyMatch(call -> taken.contains(call.group(1)));
    }
}
