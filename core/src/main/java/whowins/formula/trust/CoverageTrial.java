package whowins.formula.trust;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.SaturatingMath;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.explore.CaseGenerator;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.coverage.BranchCoverage;
import whowins.formula.coverage.CoverageGoal;
import whowins.formula.coverage.PlayTrace;
import whowins.formula.coverage.PlayTracer;
import whowins.formula.learn.Example;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;

/**
 * Requires the solved cases to cover every branch of the rules that large cases may take. It traces solved and large
 * cases, and closes gaps by search-based test generation. The count of large cases is fixed, so costly rules are
 * declined more often, and never trusted more.
 */
public final class CoverageTrial {
    private static final int EARLY_STARTS = 400;
    private static final int EARLY_PLAYOUTS = 100;
    private static final int SHORT_PLAY = 40;
    private static final int LONG_PLAY = 300;
    /** Beyond any solved play, so that a counter is seen to go on. */
    private static final int LONGEST_PLAY = 2000;

    /** For each way to close a gap: all get a short turn before any gets a long one. */
    private static final long[] TRACING_WORK = {20 * Ticks.MILLION, 400 * Ticks.MILLION};

    private static final int TRACES_PER_LOOK = 8;
    private static final int SMALL_LATE = 1500;
    private static final int LONGEST_LATE = 16;
    private static final long AIMING_WORK = 2000 * Ticks.MILLION;
    private static final Allowance AIMED = new Allowance(400_000, 200 * Ticks.MILLION);
    private static final int EVALUATIONS = 1500;
    private static final int AIMED_NEIGHBOURS = 150;

    private static final int LARGE = 120;
    private static final int LARGE_PLAY = 6;
    private static final int LONGEST_PLAYS = 8;
    private static final int LONGEST_LIST = 240;
    private static final int SHORT_LIST = 8;
    private static final long WORK_PER_STEP = 200 * Ticks.MILLION;
    private static final int STRETCHED = 16;
    private static final int MOST_APPROACHED = 24;
    private static final int APPROACH_EVALUATIONS = 150;
    private static final int MOST_FLIPS = 12;
    private static final int FLIPS_PER_GOAL = 3;
    private static final int FLIP_EVALUATIONS = 100;
    private static final int MOST_VALUES_TO_FLIP = 40;

    private final FormulaContext context;
    private final SolvedCases solved;
    private final CaseGenerator generator;
    private final Random random;
    private final CaseTracer tracer;
    private final BranchCoverage coverage;
    private final List<Case> large = new ArrayList<>();
    private final List<Case> flips = new ArrayList<>();
    private long leastSize;
    private int traced;
    private boolean isSettled;

    /** Null where the rules are too long to compile with their probes. */
    public static @Nullable CoverageTrial of(FormulaContext context, SolvedCases solved, long seed) {
        try {
            return new CoverageTrial(context, solved, seed);
        } catch (Mistake | OutOfBudget tooLong) {
            return null;
        }
    }

    private CoverageTrial(FormulaContext context, SolvedCases solved, long seed) {
        this.context = context;
        this.solved = solved;
        generator = solved.generator();
        random = new Random(seed);
        PlayTracer instrumented = new PlayTracer(context.game, context.space, context.meter);
        tracer = new CaseTracer(context, solved.target(), instrumented, random);
        coverage = new BranchCoverage(context.game, instrumented, context.meter);
    }

    public CaseTracer tracer() {
        return tracer;
    }

    /** Unsolved cases with numbers up to the full bounds, and lists of some hundreds. */
    List<Case> large() {
        return large;
    }

    /** Unsolved cases at and beside places where a branch flips. */
    List<Case> flips() {
        return flips;
    }

    /**
     * Gathers the evidence, and may solve more cases for it.
     *
     * @param parts the parts of a declared sum that were solved alone, each with the values of its case
     */
    void pursue(Supplier<List<Example>> parts) {
        if (isSettled) {
            return;
        }
        List<Example> bySize = new ArrayList<>(solved.examples());
        bySize.sort(Comparator.comparingLong(Example::size));
        leastSize = bySize.get(0).size();
        // A case counts as exhaustive only if those just above it were listed too, so the last third does not.
        long lastEarly = solved.completeTo() - (solved.completeTo() - leastSize + 2) / 3;
        List<Example> early =
                bySize.stream().filter(each -> each.size() <= lastEarly).toList();
        affordable(spread(early, EARLY_STARTS), 2 * TRACING_WORK[0]).forEach(each -> traceEarly(each, 0));
        affordable(spread(early, EARLY_PLAYOUTS), 2 * TRACING_WORK[0]).forEach(each -> traceEarly(each, SHORT_PLAY));
        traceLarge(bySize);
        approachDistant();
        if (!coverage.gaps().isEmpty()) {
            List<Example> late = solved
                    .examples()
                    .subList(traced, solved.examples().size())
                    .stream()
                    .filter(each -> each.size() > lastEarly)
                    .sorted(Comparator.comparingLong(Example::size))
                    .collect(Collectors.toCollection(ArrayList::new));
            // No case may count twice among the witnesses.
            List<Example> longest = late.stream()
                    .sorted(Comparator.comparingLong(each -> -context.space.values(each.values())))
                    .limit(LONGEST_LATE)
                    .toList();
            late.removeAll(longest);
            int small = Math.min(SMALL_LATE, late.size() / 2);
            List<Closing> ways = List.of(
                    new Closing(shuffled(early), each -> traceEarly(each, 0)),
                    // What only a blunder brings about is searched too, in so small a case and so near its start.
                    new Closing(
                            shuffled(early),
                            each -> coverage.addSolved(
                                    tracer.ofAnyPlay(each.values(), LARGE_PLAY), each.values(), true)),
                    new Closing(shuffled(early), each -> traceEarly(each, LONG_PLAY)),
                    new Closing(parts.get(), this::tracePart),
                    new Closing(longest, this::traceLate),
                    new Closing(shuffled(late.subList(0, small)), this::traceLate),
                    new Closing(shuffled(late.subList(small, late.size())), this::traceLate));
            for (long work : TRACING_WORK) {
                ways.forEach(way -> way.run(work));
            }
            aim();
            traceLarge(bySize);
        }
        traced = solved.examples().size();
        isSettled = coverage.gaps().isEmpty();
        if (isSettled) {
            findFlips();
        }
    }

    /** What the solved cases have not shown; null if nothing. */
    @Nullable
    String doubt() {
        return isSettled ? null : coverage.gaps().get(0).reason();
    }

    /** The same, of play from one case. */
    @Nullable
    String doubtAt(CaseAnalysis analysis) {
        return coverage.gapAt(tracer.ofAnyPlay(analysis.theCase(), LARGE_PLAY))
                .map(BranchCoverage.Gap::reason)
                .orElse(null);
    }

    /** One way to close gaps, which goes on where it stopped. */
    private final class Closing {
        private final Iterator<Example> left;
        private final Consumer<Example> tracing;

        Closing(List<Example> examples, Consumer<Example> tracing) {
            left = examples.iterator();
            this.tracing = tracing;
        }

        void run(long work) {
            BooleanSupplier mayGoOn = context.meter.quota(work);
            for (int i = 0;
                    left.hasNext()
                            && mayGoOn.getAsBoolean()
                            && (i % TRACES_PER_LOOK > 0 || !coverage.gaps().isEmpty());
                    i++) {
                tracing.accept(left.next());
            }
        }
    }

    private void traceEarly(Example example, int plies) {
        coverage.addSolved(
                tracer.ofSolved(example.values(), example.size() - leastSize, plies, null), example.values(), true);
    }

    private void tracePart(Example example) {
        Piece part = example.values().select(context.game.traits().state());
        coverage.addSolved(tracer.ofPart(example.values(), part), example.values(), true);
    }

    private PlayTrace traceLate(Example example) {
        Case theCase = example.values();
        PlayTrace trace =
                tracer.ofSolved(theCase, example.size() - leastSize, LONG_PLAY, goal -> !coverage.isMet(goal));
        coverage.addSolved(trace, theCase, false);
        return trace;
    }

    private void traceLarge(List<Example> bySize) {
        BooleanSupplier isCheap = context.meter.quota(WORK_PER_STEP / 4);
        for (int i = 0; i < LARGE; i++) {
            int longest = isCheap.getAsBoolean() ? LONGEST_LIST : SHORT_LIST;
            Case drawn = draw(i, longest);
            if (drawn != null) {
                // A formula may be quadratic, so the case at full length is only traced.
                if (i != LONGEST_PLAYS) {
                    large.add(drawn);
                }
                coverage.addUnsolved(tracer.ofAnyPlay(drawn, i < LONGEST_PLAYS ? LONGEST_PLAY : LARGE_PLAY));
            }
        }
        // A small case with one value stretched keeps its other values small, which a random large one seldom has.
        for (int i = 0; i < STRETCHED; i++) {
            Case small = bySize.get(i % 2 == 0 ? 0 : random.nextInt(1 + bySize.size() / 8))
                    .values();
            CaseCoordinate along = CaseCoordinate.random(context, random);
            for (long step = 4L << (i % 3); step > 0; step <<= 3) {
                Case stretched = context.valid(along.moved(small, random.nextInt(4) == 0 ? -step : step));
                if (stretched != null) {
                    coverage.addUnsolved(tracer.ofAnyPlay(stretched, 1));
                }
            }
        }
    }

    /** The first few are as large as lists of some length allow, and the next as large as the bounds do. */
    private @Nullable Case draw(int index, int longest) {
        Supplier<@Nullable Case> drawing = index < LONGEST_PLAYS / 2
                ? () -> generator.sampleLargest(new SampleScale(Long.MAX_VALUE, LONGEST_LIST >> (2 * index)))
                : index == LONGEST_PLAYS
                        ? () -> generator.sampleLargest(SampleScale.FULL)
                        : () -> generator.sampleAny(longest);
        long work = index == LONGEST_PLAYS ? 2 * WORK_PER_STEP : WORK_PER_STEP / 20;
        return context.solver.attempt(Allowance.ofWork(work), drawing).value();
    }

    /** A point such as one word of a list is seldom approached by chance. */
    private void approachDistant() {
        coverage.distant().stream()
                .limit(MOST_APPROACHED)
                .forEach(goal -> towards(goal, APPROACH_EVALUATIONS, 1, context.meter.quota(WORK_PER_STEP / 16)));
    }

    /** Solves cases at each gap in turn, until one stays open. */
    private void aim() {
        BooleanSupplier mayGoOn = context.meter.quota(AIMING_WORK);
        for (BranchCoverage.Gap gap : coverage.gaps()) {
            if (!isOpen(gap.goal())) {
                continue;
            }
            solveAround(gap.goal(), towards(gap.goal(), EVALUATIONS, LARGE_PLAY, mayGoOn), mayGoOn);
            if (isOpen(gap.goal())) {
                return;
            }
        }
    }

    /** Solves these cases, and then varies those that meet the goal, so that no one accident speaks for it. */
    private void solveAround(CoverageGoal goal, List<Case> aimed, BooleanSupplier mayGoOn) {
        List<Case> parents = new ArrayList<>(aimed.subList(0, Math.min(1, aimed.size())));
        for (int i = 0; !parents.isEmpty() && i < aimed.size() + AIMED_NEIGHBOURS && mayGoOn.getAsBoolean(); i++) {
            Case parent = parents.get(random.nextInt(parents.size()));
            SampleScale near = new SampleScale(
                    SaturatingMath.plus(context.space.size(parent), SHORT_LIST),
                    (int) context.space.values(parent) + 1);
            Case next = i < aimed.size() ? aimed.get(i) : generator.neighbour(parent, near);
            Example example = next == null ? null : solved.solve(next, AIMED);
            if (example != null && traceLate(example).distance(goal) < 1) {
                parents.add(example.values());
            }
        }
    }

    /** Unsolved cases at or near a goal, sought from the solved case that came nearest. */
    private List<Case> towards(CoverageGoal goal, int evaluations, int plies, BooleanSupplier mayGoOn) {
        Case start = context.valid(coverage.nearest(goal));
        ToDoubleFunction<Case> distance = theCase -> {
            PlayTrace trace = mayGoOn.getAsBoolean() ? tracer.ofAnyPlay(theCase, plies) : new PlayTrace();
            coverage.addUnsolved(trace);
            return trace.distance(goal);
        };
        return start == null
                ? List.of()
                : new BranchFlipSearch(context, generator, random, distance, start).run(evaluations);
    }

    private boolean isOpen(CoverageGoal goal) {
        return coverage.gaps().stream().anyMatch(gap -> gap.goal() == goal);
    }

    /** A branch that small cases take may be taken again at every scale, and a formula has to be right there too. */
    private void findFlips() {
        Map<CoverageGoal, Integer> tries = new HashMap<>();
        int searches = 0;
        BooleanSupplier mayGoOn = context.meter.quota(WORK_PER_STEP / 4);
        for (Case start : shuffled(large)) {
            if (searches < MOST_FLIPS && mayGoOn.getAsBoolean() && context.space.values(start) <= MOST_VALUES_TO_FLIP) {
                PlayTrace trace = tracer.ofAnyPlay(start, 0);
                CoverageGoal goal = trace.goals().stream()
                        .filter(each -> each.isBranch() && trace.distance(each) > 1)
                        .filter(each -> tries.getOrDefault(each, 0) < FLIPS_PER_GOAL)
                        .min(Comparator.comparing(each -> tries.getOrDefault(each, 0)))
                        .orElse(null);
                if (goal != null) {
                    searches++;
                    tries.merge(goal, 1, Integer::sum);
                    flips.addAll(new BranchFlipSearch(
                                    context,
                                    generator,
                                    random,
                                    theCase -> tracer.ofAnyPlay(theCase, 0).distance(goal),
                                    start)
                            .run(FLIP_EVALUATIONS));
                }
            }
        }
    }

    private Stream<Example> affordable(List<Example> examples, long work) {
        BooleanSupplier mayGoOn = context.meter.quota(work);
        return examples.stream().takeWhile(each -> mayGoOn.getAsBoolean());
    }

    /** About so many: the first half of them from the front, and the others evenly from the rest. */
    private static List<Example> spread(List<Example> examples, int count) {
        List<Example> chosen = new ArrayList<>();
        for (int i = 0; i < examples.size(); i += i < count / 2 ? 1 : 1 + 2 * examples.size() / count) {
            chosen.add(examples.get(i));
        }
        return chosen;
    }

    private <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }
}
