package whowins.prove.induction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.prove.encode.MoveFamily;
import whowins.prove.encode.MoveFamily.Binder;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermProgram;

/** Solves sample positions by listing their good moves, and fits terms to the binders of those, one binder after another. */
final class WitnessLearner {
    /** How many values to try for each binder, by their count. */
    private static final int[] BREADTHS = {1, 400, 26, 10, 5};

    private static final int MOST_GOOD_MOVES = 60;
    private static final long TICKS_PER_COMPARISON = 4;

    /** A move, as terms for the binders of its family. */
    record Witness(MoveFamily family, Map<SmtTerm, SmtTerm> binders) {}

    /** A position, with the value of each term there, and for each family the binders' values in its good moves. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Sample(long[] values, List<List<long[]>> good) {}

    private record Fit(Witness witness, double score) {}

    private final List<MoveFamily> families;
    private final List<SmtTerm> goals;
    private final List<TermProgram> programs = new ArrayList<>();
    private final WitnessTerms terms;
    private final Meter meter;
    private final Map<Assignment, Sample> solved = new HashMap<>();

    /** @param isGood whether a move is legal and good */
    WitnessLearner(List<MoveFamily> families, Function<MoveFamily, SmtTerm> isGood, WitnessTerms terms, Meter meter) {
        this.families = families;
        this.terms = terms;
        this.meter = meter;
        goals = families.stream().map(isGood).toList();
        for (int i = 0; i < families.size(); i++) {
            List<SmtTerm> roots = new ArrayList<>(List.of(goals.get(i)));
            families.get(i).binders().forEach(binder -> roots.addAll(List.of(binder.low(), binder.high())));
            programs.add(new TermProgram(roots, meter));
        }
    }

    /** A witness that serves the first of some positions and as many others as may be; null if that has no good move in sight. */
    @Nullable
    Witness fit(List<Assignment> positions) {
        List<Sample> samples = positions.stream()
                .map(each -> solved.computeIfAbsent(each, this::solve))
                .toList();
        List<Fit> fits = new ArrayList<>();
        for (int family = 0; family < families.size(); family++) {
            Fit fit = samples.get(0).good.get(family).isEmpty() ? null : fit(family, samples);
            if (fit != null) {
                fits.add(fit);
            }
        }
        return fits.stream()
                .max(Comparator.comparingDouble(Fit::score))
                .map(Fit::witness)
                .orElse(null);
    }

    /** Whether some good move was found in a position. */
    boolean seesMove(Assignment position) {
        return solved.computeIfAbsent(position, this::solve).good.stream().anyMatch(moves -> !moves.isEmpty());
    }

    private @Nullable Fit fit(int family, List<Sample> samples) {
        List<Binder> binders = families.get(family).binders();
        List<List<long[]>> open = new ArrayList<>(
                samples.stream().map(sample -> sample.good.get(family)).toList());
        Map<SmtTerm, SmtTerm> chosen = new HashMap<>();
        for (int binder = 0; binder < binders.size(); binder++) {
            int place = binder;
            long[][] allowed = open.stream()
                    .map(moves -> moves.stream()
                            .mapToLong(move -> move[place])
                            .distinct()
                            .sorted()
                            .toArray())
                    .toArray(long[][]::new);
            int term = bestTerm(samples, allowed);
            if (term < 0) {
                return null;
            }
            chosen.put(binders.get(binder).variable(), terms.term(term));
            for (int i = 0; i < open.size(); i++) {
                long value = samples.get(i).values[term];
                open.set(
                        i,
                        open.get(i).stream()
                                .filter(move -> move[place] == value)
                                .toList());
            }
        }
        return new Fit(new Witness(families.get(family), chosen), (double)
                open.stream().filter(moves -> !moves.isEmpty()).count());
    }

    /** Of those with an allowed value in the first sample, the one that has one most often; or -1. An operation must earn its place. */
    private int bestTerm(List<Sample> samples, long[][] allowed) {
        long[] first = samples.get(0).values;
        int best = -1;
        double most = Double.NEGATIVE_INFINITY;
        meter.spend(TICKS_PER_COMPARISON * first.length);
        for (int term = 0; term < first.length; term++) {
            if (Arrays.binarySearch(allowed[0], first[term]) >= 0) {
                meter.spend(2 * TICKS_PER_COMPARISON * samples.size());
                double score = -0.6 * terms.cost(term);
                for (int i = 0; i < allowed.length; i++) {
                    score += Arrays.binarySearch(allowed[i], samples.get(i).values[term]) >= 0 ? 1 : 0;
                }
                best = score > most ? term : best;
                most = Math.max(most, score);
            }
        }
        return best;
    }

    private Sample solve(Assignment position) {
        long[] values = terms.valuesAt(position);
        List<List<long[]>> good = new ArrayList<>();
        for (int family = 0; family < families.size(); family++) {
            programs.get(family).set(position);
            List<long[]> found = new ArrayList<>();
            list(family, new long[families.get(family).binders().size()], 0, values, found);
            good.add(found);
        }
        return new Sample(values, good);
    }

    private void list(int family, long[] move, int next, long[] termValues, List<long[]> found) {
        TermProgram program = programs.get(family);
        program.run();
        if (next == move.length) {
            if (program.get(goals.get(family)) != 0) {
                found.add(move.clone());
            }
            return;
        }
        Binder binder = families.get(family).binders().get(next);
        int breadth = BREADTHS[Math.min(move.length, BREADTHS.length - 1)];
        for (long value : choices(program.get(binder.low()), program.get(binder.high()), breadth, termValues)) {
            if (found.size() < MOST_GOOD_MOVES) {
                move[next] = value;
                program.set(binder.variable(), value);
                list(family, move, next + 1, termValues, found);
            }
        }
    }

    /** A whole range if it is short, and otherwise the values that the simplest terms have in it. */
    private static long[] choices(long low, long high, int breadth, long[] termValues) {
        if (high < low
                || BigInteger.valueOf(high).subtract(BigInteger.valueOf(low)).compareTo(BigInteger.valueOf(breadth))
                        < 0) {
            return LongStream.rangeClosed(low, high).toArray();
        }
        Set<Long> values = new LinkedHashSet<>();
        for (int i = 0; i < termValues.length && values.size() < breadth; i++) {
            if (low <= termValues[i] && termValues[i] <= high) {
                values.add(termValues[i]);
            }
        }
        return values.stream().mapToLong(Long::longValue).toArray();
    }
}
