package whowins.formula.infer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Phrases;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.learn.Learner;
import whowins.formula.model.AnswerModel;
import whowins.formula.model.SumModel;
import whowins.formula.model.WholeCaseModel;
import whowins.formula.trust.FormulaTrial;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.GameKind;

/**
 * Counterexample-guided inductive synthesis of a formula: solve some cases, fit a formula, test it on new cases, and
 * fit again with those that it got wrong. Small expressions are tried before large ones.
 */
public final class FormulaSearch {
    /** The most work that a search does, unless the caller has a time limit. */
    private static final long USUAL_WORK = 16_000 * Ticks.MILLION;
    /** The share of the caller's own time limit that it may take. */
    private static final double SHARE = 0.75;

    private static final Allowance FIRST_ALLOWANCE = new Allowance(20_000, 50 * Ticks.MILLION);
    private static final int LISTED = 1200;
    private static final int LISTED_OF_ONE_INT = 15_000;
    private static final int LISTED_FOR_A_PERIOD = 45_000;
    private static final long LISTING_WORK = 700 * Ticks.MILLION;
    private static final int SCATTERED = 2000;
    private static final int DRAWN = 1200;
    private static final long DRAWING_WORK = 900 * Ticks.MILLION;
    private static final long LARGEST_HINT = 1000;
    private static final int MOST_HINTS = 6;
    private static final int TRIALS_PER_STAGE = 4;
    private static final int ROUNDS_PER_TRIAL = 3;

    private final FormulaContext context;
    private final SolvedCases solved;
    private final FormulaTrial trial;
    private final Map<AnswerModel, Learner> learners = new LinkedHashMap<>();
    private final Map<String, String> doubted = new LinkedHashMap<>();
    private @Nullable CandidateFormula rule;

    FormulaSearch(FormulaContext context, Answer goal, long seed) {
        this.context = context;
        solved = new SolvedCases(context, goal, seed);
        trial = new FormulaTrial(context, solved, seed);
    }

    /** Looks for a formula for what the rules print. */
    public static FormulaResult find(CompiledGame game, Meter meter, long seed) {
        if (!game.kind().hasIntegerValues() || game.rules().givens().isEmpty()) {
            throw Mistake.inInput(whyNoFormula(game.kind()));
        }
        try (FormulaContext context = new FormulaContext(game, meter)) {
            long limit = meter.timeLimitInTicks();
            return new FormulaSearch(context, goal(game), seed)
                    .run(limit == Meter.UNLIMITED ? USUAL_WORK : (long) (SHARE * limit));
        }
    }

    private static String whyNoFormula(GameKind kind) {
        if (!kind.isSequential()) {
            return "a formula is sought only for a game of turns, and in this one the players move at once";
        } else if (!kind.hasIntegerValues()) {
            return "a formula is sought only for a value that is an int, and this game's is "
                    + (kind.chance()
                            ? "a fraction, as it has chance"
                            : kind.hasOrdinalScores() ? "a " + kind.valueType() : "infinite where play is endless");
        }
        return "this game has no `given`, so there is one case and no pattern; `solve` answers it";
    }

    /** The answer from which most of what the rules print follows. */
    public static Answer goal(CompiledGame game) {
        List<Expr> printed = game.rules().prints().stream()
                .flatMap(print -> Stream.concat(Stream.ofNullable(print.condition()), Stream.of(print.value())))
                .toList();
        Set<Answer> asked = Uses.of(printed).answers();
        if (asked.contains(Answer.GRUNDY) && game.kind().hasGrundyValues()) {
            return Answer.GRUNDY;
        }
        return game.rules().scored()
                        && (asked.contains(Answer.VALUE)
                                || asked.contains(Answer.TOTALS)
                                || asked.contains(Answer.BEST))
                ? Answer.VALUE
                : Answer.WINNER;
    }

    /** The formula that is trusted, once the search has run. */
    @Nullable
    CandidateFormula rule() {
        return rule;
    }

    /** Why the last formula that fitted was not trusted; null if none fitted. */
    @Nullable
    String doubt() {
        return doubted.values().stream().reduce((earlier, later) -> later).orElse(null);
    }

    SolvedCases solved() {
        return solved;
    }

    FormulaTrial trial() {
        return trial;
    }

    /** Throws a mistake in the rules, wherever it meets one. */
    FormulaResult run(long work) {
        CandidateFormula found = context.meter.attempt(Allowance.ofWork(work), this::search, OutOfBudget.Limit.ENDLESS);
        rule = found;
        List<String> observations = found != null ? List.of() : observations();
        String proof = found != null && solved.isComplete()
                ? "true of every case there is ("
                        + Phrases.number(solved.examples().size()) + ")"
                : null;
        context.solver.forget();
        return new FormulaResult(
                found == null ? null : found.claim(),
                proof,
                solved.examples().size(),
                trial.fresh(),
                solved.completeTo(),
                solved.largest(),
                observations);
    }

    private @Nullable CandidateFormula search() {
        WholeCaseModel whole = new WholeCaseModel(context, solved);
        boolean isOneInt =
                whole.variables().size() == 1 && whole.variables().get(0).type() == Type.INT;
        solved.list(isOneInt ? LISTED_OF_ONE_INT : LISTED, LISTING_WORK);
        solved.scatter(SCATTERED, context.meter.quota(DRAWING_WORK / 4));
        draw();
        if (solved.examples().isEmpty()) {
            return null;
        }
        SumModel sum = SumModel.of(context, solved);
        if (sum != null) {
            sum.extend(LISTED_OF_ONE_INT, LISTING_WORK);
        }
        // Where the case is one int, its own pattern is the plainer one.
        for (AnswerModel model : sum == null ? List.of(whole) : isOneInt ? List.of(whole, sum) : List.of(sum, whole)) {
            learners.put(
                    model, new Learner(model.variables(), model.isPlayer(), hints(), context.names, context.meter));
        }
        for (Learner.Stage stage : Learner.STAGES) {
            if (isOneInt && stage.equals(Learner.STAGES.get(2))) {
                // A period, or the end of the exceptions, shows only in a run that is many times as long.
                solved.list(LISTED_FOR_A_PERIOD, 2 * LISTING_WORK);
            }
            for (AnswerModel model : learners.keySet()) {
                CandidateFormula found = seek(model, stage);
                if (found != null || trial.isHopeless()) {
                    return found;
                }
            }
        }
        CandidateFormula bySearch = sum == null ? null : sum.ruleBySearch();
        return bySearch != null && trial.survives(bySearch, whole) && isTrusted(bySearch, whole, null)
                ? bySearch
                : null;
    }

    /** Numbers of the rules that a formula may need. */
    private Set<Long> hints() {
        List<Expr> play = new ArrayList<>(Traversal.ofPlay(context.rules));
        Uses.of(play).functions().forEach(function -> play.add(function.body()));
        Case constants = context.game.format().constants();
        Set<Long> numbers = new TreeSet<>();
        play.forEach(root -> Traversal.each(root, expr -> {
            Object value = expr instanceof Expr.Literal literal
                    ? literal.value()
                    : expr instanceof Expr.Read read && read.variable().kind() == Variable.Kind.CONST
                            ? constants.get(read.variable())
                            : null;
            if (expr.type() == Type.INT && value instanceof Long number) {
                numbers.add(Math.abs(number));
            }
        }));
        return numbers.stream()
                .filter(number -> number > 2 && number <= LARGEST_HINT)
                .limit(MOST_HINTS)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void draw() {
        BooleanSupplier mayGoOn = context.meter.quota(DRAWING_WORK);
        for (int i = 0; i < DRAWN && !solved.isComplete() && mayGoOn.getAsBoolean(); i++) {
            Example drawn = solved.draw(FIRST_ALLOWANCE, theCase -> theCase);
            if (drawn != null && i % 3 == 0 && context.rules.parts() == null) {
                solved.follow(drawn, FIRST_ALLOWANCE);
            }
        }
    }

    private @Nullable CandidateFormula seek(AnswerModel model, Learner.Stage stage) {
        Learner learner = Objects.requireNonNull(learners.get(model));
        for (int i = 0; i < TRIALS_PER_STAGE; i++) {
            List<Example> examples = List.copyOf(model.examples());
            FittedFormula guess =
                    examples.isEmpty() ? null : learner.fit(examples, stage, each -> misses(each, model, examples));
            CandidateFormula candidate = guess == null ? null : model.rule(guess);
            if (guess == null || candidate == null || doubted.containsKey(candidate.claim())) {
                return null;
            }
            for (int round = 1;
                    trial.survives(candidate, model)
                            && misses(guess, model, model.examples()).isEmpty();
                    round++) {
                if (isTrusted(candidate, model, guess)) {
                    return candidate;
                } else if (!trial.wantsMore() || round == ROUNDS_PER_TRIAL) {
                    return null;
                }
            }
            doubted.remove(candidate.claim());
        }
        return null;
    }

    private boolean isTrusted(CandidateFormula candidate, AnswerModel model, @Nullable FittedFormula guess) {
        String doubt = trial.doubt(candidate, model, guess);
        if (doubt != null) {
            doubted.put(candidate.claim(), doubt);
        }
        return doubt == null;
    }

    private List<Example> misses(FittedFormula guess, AnswerModel model, List<Example> examples) {
        return new CompiledFormula(context, guess.value(), model.extra()).misses(examples);
    }

    private List<String> observations() {
        List<String> seen = new ArrayList<>(Observations.of(context, solved));
        doubted.forEach((claim, doubt) -> seen.add("`" + claim + "` fits every solved case, but " + doubt));
        learners.forEach((model, learner) -> {
            FittedFormula nearest = learner.nearest();
            if (nearest != null && doubted.isEmpty() && model instanceof WholeCaseModel) {
                seen.add("a partial rule, which is wrong in some cases: "
                        + nearest.claim(solved.goal().name().toLowerCase(Locale.ROOT)));
            }
        });
        return seen;
    }
}
