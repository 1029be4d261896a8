package whowins.formula;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.explore.CaseExplorer;
import whowins.explore.CaseGenerator;
import whowins.explore.CasesInPlay;
import whowins.explore.VisitedCase;
import whowins.formula.learn.Example;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;

/** The training and test set: cases with their answers by search. A mistake in the rules is thrown wherever it is met. */
public final class SolvedCases {
    private static final int LISTED_FAILURES = 2;

    /** So many are listed even where that takes up to three times the work. */
    private static final int LEAST_LISTED = 200;

    /** With fewer cases than this, one more is worth transformed rules and much work. */
    private static final int SCARCE = 16;

    private static final Allowance WHILE_SCARCE = new Allowance(2_000_000, 1_500 * Ticks.MILLION);
    private static final Allowance AS_WRITTEN = Allowance.ofWork(20 * Ticks.MILLION);
    private static final long LISTED_POSITIONS = 300_000;
    private static final Allowance SCATTERED = new Allowance(3_000, 2 * Ticks.MILLION);
    private static final int MOST_CHANGES = 3;
    private static final int MOST_VALUES_TO_VARY = 24;
    private static final SampleScale NEAR = new SampleScale(32, 8);

    private final FormulaContext context;
    private final Target target;
    private final CasesInPlay inPlay;
    private final Random random;
    private final CaseExplorer<List<Example>> explorer;
    private final List<Example> examples = new ArrayList<>();
    private final List<Example> rows = new ArrayList<>();
    private final List<Integer> firstRows = new ArrayList<>();
    private int failures;
    private long largest;
    private long listingWork;
    private boolean isStretching;
    private @Nullable Case latest;

    public SolvedCases(FormulaContext context, Target target, long seed) {
        this.context = context;
        this.target = target;
        random = new Random(seed);
        inPlay = new CasesInPlay(context.solver, seed);
        explorer = new CaseExplorer<>(context.solver, seed, theCase -> context.solver.ask(theCase, this::solve));
    }

    public Target target() {
        return target;
    }

    /** One for each case, in the order of solving. Where a case has several values, its answer is the first of them. */
    public List<Example> examples() {
        return examples;
    }

    /** One for each value of the target, in the cases from this one on. */
    public List<Example> rows(int firstCase) {
        return rows.subList(firstCase == examples.size() ? rows.size() : firstRows.get(firstCase), rows.size());
    }

    public CaseGenerator generator() {
        return explorer.generator();
    }

    /** Every case of at most this size is solved; -1 where that is so of no size with cases. */
    public long completeTo() {
        return explorer.coverage().throughSize().orElse(-1);
    }

    /** Whether every case there is, is solved. */
    public boolean isComplete() {
        return explorer.isExhausted() && explorer.coverage().complete();
    }

    /** Whether every value of the target in every case there is, is among the rows. */
    public boolean isWhole() {
        return isComplete() && !(target instanceof PrintedValue printed && printed.hasLeftOut());
    }

    /** Whether the list by size has come to cases that are too large while it was still short. */
    public boolean isScarce() {
        return failures > 0 && examples.size() < SCARCE;
    }

    public long largest() {
        return largest;
    }

    /** Solves the next cases in order of size. */
    public void list(int cases, long work) {
        BooleanSupplier mayGoOn = context.meter.quota(work);
        BooleanSupplier mayOverrun = context.meter.quota(3 * work);
        for (int i = 0;
                i < cases
                        && explorer.canList()
                        && failures < LISTED_FAILURES
                        && !isScarce()
                        && (examples.size() < SCARCE
                                || (examples.size() < LEAST_LISTED ? mayOverrun : mayGoOn).getAsBoolean());
                i++) {
            long before = context.meter.work();
            isStretching = examples.size() < SCARCE;
            // One case may have to fill a dropped table again, which costs what all those before it did.
            VisitedCase<List<Example>> visit = explorer.listNext(
                    isStretching ? WHILE_SCARCE : new Allowance(LISTED_POSITIONS, work + listingWork));
            isStretching = false;
            listingWork += visit != null && visit.isTooLarge() ? 0 : context.meter.work() - before;
            failures += visit != null && visit.isTooLarge() ? 1 : 0;
            keep(visit);
        }
    }

    /**
     * Solves a random case, of a scale that rises for as long as search can follow.
     *
     * @param change turns the case that was drawn into the one to solve
     * @return null if that was known already, or too large
     */
    public @Nullable Example draw(Allowance allowance, UnaryOperator<Case> change) {
        return keep(explorer.drawNext(allowance, change));
    }

    /** Solves the cases that a game from this one passes through, when the winner plays well and the loser at random. */
    public void follow(Example example, Allowance allowance) {
        if (!(target instanceof PrintedValue printed && printed.asksOtherCases())) {
            inPlay.from(example.values(), allowance).forEach(theCase -> solve(theCase, allowance));
        }
    }

    /** Solves many small random cases. */
    public void scatter(int cases, BooleanSupplier mayGoOn) {
        for (int i = 0; i < cases && !isComplete() && mayGoOn.getAsBoolean(); i++) {
            keep(explorer.drawSmall(SCATTERED));
        }
    }

    /** The small cases that have the rarest answer. */
    public List<Example> rare() {
        context.meter.spend(Ticks.VALUE * examples.size());
        return examples.stream()
                .filter(example -> context.space.values(example.values()) <= MOST_VALUES_TO_VARY)
                .collect(Collectors.groupingBy(this::outcome, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    /** Solves cases a few changes away from small ones with the rarest answer, whose border few random cases touch. */
    public void varyRare(int cases, BooleanSupplier mayGoOn) {
        List<Example> rare = rare();
        for (int i = 0; i < cases && !rare.isEmpty() && !isComplete() && mayGoOn.getAsBoolean(); i++) {
            Case varied = rare.get(random.nextInt(rare.size())).values();
            boolean isAffine = random.nextInt(3) == 0;
            for (int change = 0; change < MOST_CHANGES && varied != null; change++, i++) {
                varied = isAffine && change == 0
                        ? AffineVariation.of(context, varied, NEAR.length(), random)
                        : generator().neighbour(varied, NEAR);
                if (varied != null) {
                    solve(varied, SCATTERED);
                }
            }
        }
    }

    /** Of a case within its bounds; null if it is known already, is none, or is too large. */
    public @Nullable Example solve(Case theCase, Allowance allowance) {
        return keep(explorer.visit(theCase, allowance));
    }

    private long outcome(Example example) {
        return target.answer() == Answer.WINNER ? example.answer() : Long.signum(example.answer());
    }

    private List<Example> solve(CaseAnalysis analysis) {
        long size = context.space.size(analysis.theCase());
        List<Example> found = isStretching
                ? context.meter.attempt(AS_WRITTEN, () -> target.solve(analysis, size), OutOfBudget.Limit.ENDLESS)
                : target.solve(analysis, size);
        found = found != null
                ? found
                : target.solve(context.solver.transformingSession().analyse(analysis.theCase()), size);
        latest = analysis.theCase();
        return found;
    }

    private @Nullable Example keep(@Nullable VisitedCase<List<Example>> visit) {
        List<Example> found = visit == null || visit.repeat() ? null : visit.answer();
        if (visit == null || found == null) {
            return null;
        }
        Example example = new Example(
                Objects.requireNonNull(latest),
                found.isEmpty() ? -1 : found.get(0).answer(),
                visit.size());
        firstRows.add(rows.size());
        rows.addAll(found);
        examples.add(example);
        largest = Math.max(largest, example.size());
        return example;
    }
}
