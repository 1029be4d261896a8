package whowins.formula.infer;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.base.Phrases;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.learn.Example;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** Hints for the user when no formula is found, such as the first losing cases and their differences. */
final class Observations {
    private static final int SHOWN = 24;
    private static final int CASES_SHOWN = 8;

    private Observations() {}

    static List<String> of(FormulaContext context, SolvedCases solved) {
        List<Example> smallest = solved.examples().stream()
                .filter(example -> example.size() <= solved.completeTo())
                .sorted(Comparator.comparingLong(Example::size))
                .toList();
        List<Variable> givens = context.freeGivens();
        Answer goal = solved.target().answer();
        if (smallest.isEmpty() || goal == null) {
            return List.of();
        }
        Variable single = givens.size() == 1 && givens.get(0).type() == Type.INT ? givens.get(0) : null;
        if (goal != Answer.WINNER) {
            String name = goal.name().toLowerCase(Locale.ROOT);
            return List.of(
                    single != null
                            ? name + " from "
                                    + context.space.describe(smallest.get(0).values()) + ": "
                                    + shown(
                                            smallest.stream()
                                                    .map(Example::answer)
                                                    .toList(),
                                            SHOWN,
                                            " ")
                            : name + ": "
                                    + shown(
                                            smallest.stream()
                                                    .limit(SHOWN)
                                                    .map(each -> each.answer() + " at "
                                                            + context.space.describe(each.values()))
                                                    .toList(),
                                            CASES_SHOWN,
                                            "; "));
        }
        List<Example> lost = smallest.stream()
                .filter(example -> example.answer() != Values.FIRST)
                .toList();
        String lead = "first fails to win " + Phrases.number(lost.size()) + " of the "
                + Phrases.count(smallest.size(), "smallest case");
        if (lost.isEmpty()) {
            return List.of(lead);
        } else if (single == null) {
            return List.of(lead + ": "
                    + shown(
                            lost.stream()
                                    .limit(SHOWN)
                                    .map(each -> context.space.describe(each.values()))
                                    .toList(),
                            CASES_SHOWN,
                            "; "));
        }
        List<Long> places = lost.stream()
                .map(example -> (Long) example.values().get(single))
                .toList();
        List<Long> steps = IntStream.range(1, places.size())
                .mapToObj(i -> places.get(i) - places.get(i - 1))
                .toList();
        return List.of(
                lead + ": " + single + " = " + shown(places, SHOWN, " "),
                "their differences: " + shown(steps, SHOWN - 1, " "));
    }

    private static String shown(List<?> items, int most, String separator) {
        return items.stream().limit(most).map(Object::toString).collect(Collectors.joining(separator))
                + (items.size() > most ? separator + "..." : "");
    }
}
