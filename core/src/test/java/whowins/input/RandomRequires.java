package whowins.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random conditions on the ints {@code a} and {@code b} and the list {@code xs}. Some overflow, or fail in other ways. */
final class RandomRequires {
    /** What the conditions may read besides the givens. */
    static final String DEFINITIONS = """
            const K = 2, KS = [1, 3], TOP = 9223372036854775807, BOTTOM = -TOP - 1
            var v = a - b
            def twice(n) = 2 * n
            """;

    private final Random random;
    private final List<String> ints = new ArrayList<>(List.of("a", "b"));

    RandomRequires(long seed) {
        random = new Random(seed);
    }

    String condition(int depth) {
        int below = depth - 1;
        return switch (random.nextInt(depth <= 0 ? 5 : 14)) {
            case 0, 1, 2 -> number(2) + relation() + number(1);
            case 3 -> number(1) + relation() + number(0) + relation() + number(1);
            case 4 -> number(1) + oneOf(" in ", " not in ") + list();
            case 5 -> "(" + condition(below) + " and " + condition(below) + ")";
            case 6 -> "(" + condition(below) + " or " + condition(below) + ")";
            case 7 -> "(not " + condition(below) + ")";
            case 8 -> "((" + condition(below) + ") iff (" + oneOf("true", "false", condition(below)) + "))";
            case 9 -> "(" + condition(below) + " if " + condition(0) + " else " + condition(below) + ")";
            case 10 ->
                oneOf(list() + oneOf(" == ", " != ") + "[a, b]", "(a, b) == (" + number(1) + ", " + number(0) + ")");
            case 11 -> {
                String value = number(1);
                String name = declare();
                yield forget("(" + condition(below) + " where " + name + " = " + value + ")");
            }
            default -> {
                String source = list();
                String name = declare();
                String filter = oneOf("", "", " if " + condition(0));
                yield forget(oneOf("all(", "all(", "any(", "not any(") + condition(below) + " for " + name + " in "
                        + source + filter + ")");
            }
        };
    }

    private String number(int depth) {
        int below = depth - 1;
        return switch (random.nextInt(depth <= 0 ? 5 : 13)) {
            case 0 -> ints.get(ints.size() - 1);
            case 1 -> ints.get(random.nextInt(ints.size()));
            case 2, 3 -> "(" + (random.nextInt(8) - 2) + ")";
            case 4 ->
                oneOf("K", "v", "TOP", "BOTTOM", "len(xs)", "sum(xs)", "max(xs)", "xs[0]", "twice(a)", "(K ** 2)");
            case 5, 6, 7 -> "(" + number(below) + oneOf(" + ", " - ", " * ") + number(below) + ")";
            case 8 -> "(" + number(below) + oneOf(" / ", " / ", " % ", " ** ", " << ", " ^ ") + number(below) + ")";
            case 9 -> oneOf("min(", "max(") + number(below) + ", " + number(below) + ")";
            case 10 -> oneOf("abs(", "(-") + number(below) + ")";
            case 11 -> oneOf("len(", "sum(", "min(", "max(") + list() + ")";
            default -> "(" + number(below) + " if " + condition(0) + " else " + number(below) + ")";
        };
    }

    private String list() {
        return switch (random.nextInt(8)) {
            case 0 -> "KS";
            case 1 -> "[" + number(0) + ", " + number(0) + "]";
            case 2 -> "(" + oneOf("0", "1", "len(xs)") + ".." + oneOf("K", "len(xs)") + ")";
            case 3 -> {
                String name = declare();
                yield forget("[" + number(1) + " for " + name + " in xs" + oneOf("", " if " + name + " > 1") + "]");
            }
            default -> "xs";
        };
    }

    private String declare() {
        ints.add("x" + ints.size());
        return ints.get(ints.size() - 1);
    }

    /** Ends the scope of the last name, which this text has used. */
    private String forget(String text) {
        ints.remove(ints.size() - 1);
        return text;
    }

    private String relation() {
        return oneOf(" <= ", " <= ", " < ", " >= ", " > ", " == ", " != ");
    }

    private String oneOf(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
