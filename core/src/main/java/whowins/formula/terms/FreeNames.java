package whowins.formula.terms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Variable;

/** The names that a formula may bind or call, given those that the rules have taken. */
public final class FreeNames {
    private final Set<String> taken;
    private final Set<String> functions;
    private final List<String> hiddenCalls = new ArrayList<>();

    /** @param functions those of the names that are the rules' functions */
    public FreeNames(Set<String> taken, Set<String> functions) {
        this.taken = Set.copyOf(taken);
        this.functions = functions;
        for (Builtin builtin : Builtin.values()) {
            String name = builtin.name().toLowerCase(Locale.ROOT);
            if (builtin.isFunction() && functions.contains(name)) {
                hiddenCalls.add(name + "(");
            }
        }
    }

    /** The same, with the names of these variables taken too. */
    public FreeNames without(List<Variable> variables) {
        Set<String> more = new HashSet<>(taken);
        variables.forEach(variable -> more.add(variable.name()));
        return new FreeNames(more, functions);
    }

    /** The stem, with a number after it where it is taken. */
    public String fresh(String stem) {
        String name = stem;
        for (int i = 1; taken.contains(name); i++) {
            name = stem + i;
        }
        return name;
    }

    /** Whether the phrase may call a library function that the rules hide. O(1) unless they hide one. */
    public boolean hides(Phrase phrase) {
        return !hiddenCalls.isEmpty() && hiddenCalls.stream().anyMatch(ProgramText.of(phrase, this)::contains);
    }
}
