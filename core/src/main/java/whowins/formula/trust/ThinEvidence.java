package whowins.formula.trust;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.formula.CandidateFormula;
import whowins.formula.learn.Example;

/**
 * Decides whether few cases are enough, by minimum description length: their answers must take many more bits to list than the
 * formula takes to say. A constant answer takes none, so it is never enough.
 */
final class ThinEvidence {
    /** A unit of cost is about three bits, and answers of neighbouring cases are not independent. */
    private static final int BITS_PER_COST = 4;

    private static final int MARGIN = 16;

    /** The cost of one question about one variable. */
    private static final int PLAINEST = 3;

    private static final int LEAST_ALTERNATIONS = 5;

    private ThinEvidence() {}

    static boolean suffices(CandidateFormula rule, List<Example> examples) {
        return bits(examples) >= BITS_PER_COST * rule.cost() + MARGIN || isParity(rule, examples);
    }

    /** Each value is spelt out once, and then named by its frequency. */
    static double bits(List<Example> examples) {
        Map<Long, Long> counts =
                examples.stream().collect(Collectors.groupingBy(Example::answer, Collectors.counting()));
        return counts.entrySet().stream()
                        .mapToDouble(each -> StrictMath.log1p(Math.abs((double) each.getKey()))
                                + each.getValue() * StrictMath.log((double) examples.size() / each.getValue()))
                        .sum()
                / StrictMath.log(2);
    }

    /** No formula is likelier than the parity of the only int, so an answer that has changed at every step is enough for it. */
    private static boolean isParity(CandidateFormula rule, List<Example> examples) {
        List<Example> bySize = examples.stream()
                .sorted(Comparator.comparingLong(Example::size))
                .toList();
        return rule.context().isOneInt()
                && rule.cost() <= PLAINEST
                && bySize.size() > LEAST_ALTERNATIONS
                && IntStream.range(1, bySize.size())
                        .allMatch(
                                i -> bySize.get(i).answer() != bySize.get(i - 1).answer());
    }
}
