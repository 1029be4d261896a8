package whowins.formula;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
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

/**
 * The training and test set: cases with their answers by search. A mistake in the rules is thrown wherever it is met.
 */
public final class SolvedCases {
    private static final int LISTED_FAILURES = 3;
    /** So many are listed even where that takes up to three times the work. */
    private static final int LEAST_LISTED = 200;

    private static final long LISTED_POSITIONS = 300_000;
    private static final Allowance SCATTERED = new Allowance(3_000, 4 * Ticks.MILLION);
    private static final int MOST_CHANGES = 3;
    private static final int MOST_VALUES_TO_VARY = 24;
    private static final SampleScale NEAR = new SampleScale(32, 8);

    private final FormulaContext context;
    private final Answer goal;
    private final CasesInPlay inPlay;
    private final Random random;
    private final CaseExplorer<Example> explorer;
    private final List<Example> examples = new ArrayList<>();
    private int failures;
    private long largest;
    private long listingWork;

    public SolvedCases(FormulaContext context, Answer goal, long seed) {
        this.context = context;
        this.goal = goal;
        random = new Random(seed);
        inPlay = new CasesInPlay(context.solver, seed);
        explorer = new CaseExplorer<>(
                context.solver,
                seed,
                theCase -> context.solver.ask(
                        theCase,
                        analysis -> new Example(analysis.theCase(), answer(analysis), context.space.size(theCase))));
    }

    public Answer goal() {
        return goal;
    }

    /** In the order of solving. Each holds its case's vars too. */
    public List<Example> examples() {
        return examples;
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
        return explorer.coverage().complete();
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
                        && (i < LEAST_LISTED ? mayOverrun : mayGoOn).getAsBoolean();
                i++) {
            // One case may have to fill a dropped table again, which costs what all those before it did.
            long before = context.meter.work();
            VisitedCase<Example> visit = explorer.listNext(new Allowance(LISTED_POSITIONS, work + listingWork));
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
        inPlay.from(example.values(), allowance).forEach(theCase -> solve(theCase, allowance));
    }

    /** Solves many small random cases. */
    public void scatter(int cases, BooleanSupplier mayGoOn) {
        for (int i = 0; i < cases && !isComplete() && mayGoOn.getAsBoolean(); i++) {
            keep(explorer.drawSmall(SCATTERED));
        }
    }

    /** Solves cases a few changes away from small ones with the rarest answer, whose border few random cases touch. */
    public void varyRare(int cases, BooleanSupplier mayGoOn) {
        List<Example> rare = examples.stream()
                .filter(example -> context.space.values(example.values()) <= MOST_VALUES_TO_VARY)
                .collect(Collectors.groupingBy(
                        example -> goal == Answer.WINNER ? example.answer() : Long.signum(example.answer()),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
        for (int i = 0; i < cases && !rare.isEmpty() && !isComplete() && mayGoOn.getAsBoolean(); ) {
            Case varied = rare.get(random.nextInt(rare.size())).values();
            for (int change = 0; change < MOST_CHANGES && varied != null; change++, i++) {
                varied = generator().neighbour(varied, NEAR);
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

    private @Nullable Example keep(@Nullable VisitedCase<Example> visit) {
        Example example = visit == null || visit.repeat() ? null : visit.answer();
        if (example != null) {
            examples.add(example);
            largest = Math.max(largest, example.size());
        }

        return example;
    }

    private long answer(CaseAnalysis analysis) {
        return switch (goal) {
            case GRUNDY ->
                analysis.valuation()
                        .grundy(analysis.position(), context.rules.starts().span());
            case VALUE -> analysis.value().asLong();
            default -> analysis.winner();
        };
    }
}
