package whowins.prove.smt;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import whowins.base.Meter;

/** Finds models of a condition without quantifiers by rejection sampling. That is far cheaper than a solver, and they are small. */
public final class ModelSampler {
    private static final int[] SPREADS = {1, 2, 4, 8, 16, 32, 64};
    private static final long TICKS_PER_DRAW = 30;

    private final SmtTerm condition;
    private final List<SmtTerm> variables;
    private final TermProgram program;
    private final Meter meter;
    private final Random random = new Random(1);

    public ModelSampler(SmtTerm condition) {
        this.condition = condition;
        meter = condition.table.meter();
        variables = SmtTerm.variables(List.of(condition));
        program = new TermProgram(List.of(condition), meter);
    }

    /** Up to so many distinct models, from draws that spread ever further from a centre. */
    public List<Assignment> near(Assignment centre, int wanted, int draws) {
        long[] middle = variables.stream()
                .mapToLong(each -> centre.valueOf(each).longValue())
                .toArray();
        Set<Assignment> found = new LinkedHashSet<>();
        for (int stage = 0; stage < SPREADS.length; stage++) {
            for (int i = 0;
                    i < draws / SPREADS.length && found.size() < Math.max(1, wanted * (stage + 1) / SPREADS.length);
                    i++) {
                draw(middle, SPREADS[stage], found);
            }
        }
        return new ArrayList<>(found);
    }

    /** A model in which each variable is near 0 or near an end of its range, if one is found. */
    List<Assignment> atEdges(int draws) {
        Set<Assignment> found = new LinkedHashSet<>();
        for (int i = 0; i < draws && found.isEmpty(); i++) {
            long[] corner = variables.stream()
                    .map(SmtTerm::range)
                    .mapToLong(
                            range -> (random.nextBoolean() ? range.high() : range.clamp(BigInteger.ZERO)).longValue())
                    .toArray();
            draw(corner, SPREADS[i % 3], found);
        }
        return new ArrayList<>(found);
    }

    private void draw(long[] centre, int spread, Set<Assignment> found) {
        meter.spend(TICKS_PER_DRAW * centre.length);
        for (int i = 0; i < centre.length; i++) {
            TermRange range = variables.get(i).range();
            long below = Math.min(spread, distance(range.low().longValue(), centre[i]));
            long above = Math.min(spread, distance(centre[i], range.high().longValue()));
            program.set(variables.get(i), centre[i] + random.nextLong(-below, above + 1));
        }
        program.run();
        if (program.get(condition) != 0) {
            Map<SmtTerm, BigInteger> values = new HashMap<>();
            variables.forEach(each -> values.put(each, each.range().clamp(BigInteger.valueOf(program.get(each)))));
            Assignment model = new Assignment(values);
            if (!found.contains(model) && model.satisfies(condition)) {
                found.add(model);
            }
        }
    }

    private static long distance(long low, long high) {
        return high - low < 0 ? Long.MAX_VALUE : high - low;
    }
}
