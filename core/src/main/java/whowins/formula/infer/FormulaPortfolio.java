package whowins.formula.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.formula.FormulaContext;
import whowins.formula.Target;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.passes.analysis.GameKind;
import whowins.prove.smt.SmtSolver;

/** The searches for one game's formulas: one for each target of each {@link OutputPlan}. */
public final class FormulaPortfolio {
    /** The most work that {@link #find} does, unless the caller has a time limit. */
    private static final long USUAL_WORK = 11_000 * Ticks.MILLION;

    /** The share of the caller's own time limit that it may take. */
    private static final double SHARE = 0.75;

    private final FormulaContext context;
    private final long seed;
    private final Map<Target, FormulaSearch> searches = new LinkedHashMap<>();

    FormulaPortfolio(FormulaContext context, long seed) {
        this.context = context;
        this.seed = seed;
    }

    /** Looks for formulas for what the rules print. */
    public static FormulaResult find(CompiledGame game, Meter meter, long seed, SmtSolver smt) {
        if (!applies(game)) {
            throw Mistake.inInput(whyNoFormula(game.kind()));
        }
        try (FormulaContext context = new FormulaContext(game, meter, smt)) {
            long end = usualEnd(meter);
            return new FormulaPortfolio(context, seed).find(OutputPlan.of(context), end);
        }
    }

    /** The count of work at which a search that starts now gives up. */
    static long usualEnd(Meter meter) {
        long limit = meter.timeLimitInTicks();
        return meter.work() + (limit == Meter.UNLIMITED ? USUAL_WORK : (long) (SHARE * limit));
    }

    static boolean applies(CompiledGame game) {
        return (game.kind().hasIntegerValues() || game.kind().hasOrdinalScores())
                && !game.rules().givens().isEmpty();
    }

    private static String whyNoFormula(GameKind kind) {
        if (!kind.isSequential()) {
            return "a formula is sought only for a game of turns, and in this one the players move at once";
        } else if (!kind.hasIntegerValues() && !kind.hasOrdinalScores()) {
            return "a formula is sought only for a value that is an int, a word or a list, and this game's is "
                    + (kind.chance() ? "a fraction, as it has chance" : "infinite where play is endless");
        }
        return "this game has no `given`, so there is one case and no pattern; `solve` answers it";
    }

    private FormulaResult find(List<OutputPlan> plans, long end) {
        for (FormulaSearch.Depth depth : FormulaSearch.Depth.values()) {
            for (OutputPlan plan : plans) {
                List<FormulaSearch> found = complete(plan, plans, depth, end);
                if (found != null) {
                    return FormulaResult.of(found);
                }
            }
        }
        return searches.values().stream()
                .filter(search -> search.rule() == null)
                .max(Comparator.comparing(search -> search.solved().target().answer() != null
                        && !search.solved().examples().isEmpty()))
                .map(FormulaSearch::result)
                .orElseThrow(() -> Mistake.inInput(
                        "a formula is sought only for ints, letters, bools and players, and lists of them"));
    }

    /**
     * The searches of a plan, once each has a formula; otherwise null. Throws a mistake in the rules.
     *
     * @param end the count of work at which to stop. A plan that is not the last leaves some of it to the others
     */
    @Nullable
    List<FormulaSearch> complete(OutputPlan plan, List<OutputPlan> plans, FormulaSearch.Depth depth, long end) {
        if (depth == FormulaSearch.Depth.QUICK && !plan.equals(plans.get(0))) {
            return null; // It waits until the likeliest plan has had its full search.
        }
        long left = end - context.meter.work();
        long own = plan.equals(plans.get(plans.size() - 1)) ? end : end - left / 4;
        List<FormulaSearch> found = new ArrayList<>();
        for (Target target : plan.targets()) {
            FormulaSearch search = searches.computeIfAbsent(target, key -> new FormulaSearch(context, key, seed));
            try {
                if (search.advance(depth, Math.max(0, own - context.meter.work())) == null) {
                    return null;
                }
            } catch (Mistake inRules) {
                // Where the output asks only about other cases, the case itself need not be playable.
                if (target.answer() == null || asksAboutItself()) {
                    throw inRules;
                }
                return null;
            }
            found.add(search);
        }
        return found;
    }

    /** Why a formula that fitted was not trusted; null if none fitted. */
    @Nullable
    String doubt() {
        return searches.values().stream()
                .filter(search -> search.rule() == null)
                .map(FormulaSearch::doubt)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private boolean asksAboutItself() {
        List<Expr> questions = Traversal.reachable(context.rules.printed()).stream()
                .filter(Expr.Ask.class::isInstance)
                .toList();
        return questions.isEmpty()
                || questions.stream()
                        .anyMatch(ask -> ((Expr.Ask) ask).replaced().isEmpty());
    }
}
