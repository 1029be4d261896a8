package whowins.formula.trust;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Phrases;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.formula.AffineVariation;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.PrintedValue;
import whowins.formula.SolvedCases;
import whowins.formula.ValueRange;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.model.AnswerModel;
import whowins.formula.model.SumModel;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.prove.ProofResult;

/**
 * Decides whether a fitted formula may be used. Unless it is proved, it must agree with search on held-out cases, the solved cases must cover the
 * branches of the rules and of the formula, and it must be locally consistent with the rules in cases too large to solve. Passing
 * is evidence, not proof.
 */
public final class FormulaTrial {
    /** How far search must take each value and each length that larger cases exceed. */
    private static final long LEAST_MAGNITUDE = 8;

    private static final int LEAST_LENGTH = 5;
    private static final int INPUTS_EACH_LARGE = 8;
    private static final long LARGE_WORK = 25 * Ticks.MILLION;
    private static final long WORK_EACH_LARGE = 5 * Ticks.MILLION;

    /** So many large cases are tried whatever they cost. */
    private static final int LEAST_LARGE = 24;

    private static final int RARE_LARGE = 24;
    private static final int MEDIUM = 60;
    private static final long PROGRESS_WORK = 300 * Ticks.MILLION;

    /** A dearer formula had more chances to fit by luck, and so gets more tests. */
    private static final int PLAIN_COST = 10;

    private static final int MORE_EFFORT = 5;
    private static final int ROUNDS = 3;
    private static final int FRESH_PER_COST = 100;
    private static final int ERRORS_EXPECTED = 3;
    private static final Allowance SUSPECT = new Allowance(400_000, 100 * Ticks.MILLION);

    private static final String NO_PROGRESS = "play can be endless, and no way was found for its winner to end it";

    /** How a trial ends. */
    public enum Status {
        TRUSTED,
        /** Trusted, though few cases could be solved. */
        TRUSTED_THINLY,
        /** Search has found a case that it gets wrong. */
        REFUTED,
        DOUBTED,
        /** Doubted for what the solved cases lack, which no other formula would change. */
        HOPELESS
    }

    /**
     * The end of a trial.
     *
     * @param fresh how many cases the formula met only after it was fixed
     * @param doubt empty unless it is doubted
     */
    public record Finding(Status status, int fresh, String doubt) {}

    private final FormulaContext context;
    private final SolvedCases solved;
    private final long seed;
    private final Random random;
    private final ProofTrial proofs;
    private @Nullable ProofResult proof;
    private Optional<CoverageTrial> traced = Optional.empty();
    private boolean hasInstrumented;
    private boolean hasJudged;
    private @Nullable Boolean mayBeEndless;

    public FormulaTrial(FormulaContext context, SolvedCases solved, long seed) {
        this.context = context;
        this.solved = solved;
        this.seed = seed;
        random = new Random(seed);
        proofs = new ProofTrial(context);
    }

    /**
     * Runs all the tests. The cases that it solves join the others.
     *
     * @param guess the fitted function from which the rule follows, if there is one
     */
    public Finding judge(CandidateFormula rule, AnswerModel model, @Nullable FittedFormula guess) {
        int known = solved.examples().size();
        int fitted = model.examples().size();
        HeldOutTest test = new HeldOutTest(solved, rule, random);
        // A formula that never changes its answer may have missed a rare one, and where one has failed the pattern is
        // subtle.
        int effort = hasJudged || rule.cost() > PLAIN_COST || rule.cost() == 0 ? MORE_EFFORT : 1;
        hasJudged = true;
        Finding byProver = askProver(rule, test);
        if (byProver != null) {
            return byProver;
        }
        for (int round = 1; round <= ROUNDS; round++, effort = MORE_EFFORT) {
            int before = solved.examples().size();
            if (!test.holds()
                    || !test.passes(model, solved.isScarce() ? 1 : effort)
                    || !cover(model, test)
                    || (guess != null
                            && model instanceof SumModel
                            && !model.task().misses(guess, model.examples()).isEmpty())) {
                return new Finding(Status.REFUTED, 0, "");
            }
            int fresh = Math.max(
                    solved.examples().size() - known,
                    rule.cost() > PLAIN_COST ? model.examples().size() - fitted : 0);
            boolean isLast = round == ROUNDS
                    || solved.isScarce()
                    || (round > 1 && solved.examples().size() == before);
            Finding finding = solved.isWhole()
                    ? new Finding(Status.TRUSTED, fresh, "")
                    : weigh(rule, model, guess, fitted, fresh, effort, isLast);
            if (finding != null) {
                return finding;
            }
        }
        throw new IllegalStateException("the last round decides");
    }

    /** How the last formula was proved; null if it was not. */
    public @Nullable String proof() {
        if (solved.isWhole()) {
            return "true of every case there is ("
                    + Phrases.number(solved.examples().size()) + ")";
        }
        return proof == null
                ? null
                : proof.method() + ", for every case; "
                        + (isCertain() ? "`whowins prove` shows how" : "`best` follows from it only as far as checked");
    }

    /** Whether all that is printed follows from a proof. Best moves rest on more: positions that are no cases, and a formula of their own. */
    public boolean isCertain() {
        return proof != null && !Uses.of(context.rules.printed()).answers().contains(Answer.BEST);
    }

    /** Null where the tests must decide. The case in which a proof fails is the first of them. */
    private @Nullable Finding askProver(CandidateFormula rule, HeldOutTest test) {
        proof = null;
        if (!test.holds()) {
            return new Finding(Status.REFUTED, 0, "");
        }
        ProofResult result = solved.isWhole() ? null : proofs.attempt(rule);
        proof = result != null && result.status() == ProofResult.Status.PROVED ? result : null;
        Case suspect = result == null ? null : result.theCase();
        CaseAnalysis analysis = suspect == null ? null : context.open(suspect);
        if (result == null || suspect == null || analysis == null) {
            return isCertain() ? new Finding(Status.TRUSTED, 0, "") : null;
        }
        Example example = solved.solve(suspect, SUSPECT);
        if (example != null) {
            solved.follow(example, SUSPECT);
        }
        if (!test.holds()) {
            return new Finding(Status.REFUTED, 0, "");
        }
        return result.status() == ProofResult.Status.REFUTED || (example == null && refutes(rule, analysis, LARGE_WORK))
                ? new Finding(Status.DOUBTED, 0, "the rules contradict it at " + quote(analysis))
                : null;
    }

    /** Whether the rules show a trusted formula to be wrong in one case. */
    public boolean refutes(CandidateFormula rule, CaseAnalysis analysis, long work) {
        return rule.goal() != null
                && coverage()
                        .filter(coverage -> ConsistencyCheck.refutes(rule, analysis, coverage.tracer(), work))
                        .isPresent();
    }

    /** Why a trusted formula still says too little of one case; or null. */
    public @Nullable String doubtAt(CandidateFormula rule, CaseAnalysis analysis, boolean traces) {
        if (solved.isWhole() || isCertain()) {
            return null;
        }
        return !makesProgress(rule, analysis)
                ? NO_PROGRESS
                : traces
                        ? coverage().map(coverage -> coverage.doubtAt(analysis)).orElse(null)
                        : null;
    }

    /** The same of a case that is too large to set up. */
    public @Nullable String doubtUntraced() {
        return isEndless() ? NO_PROGRESS : HiddenThresholds.in(Traversal.ofPlay(context.rules), context, solved);
    }

    /** Empty where the rules are too long to compile with their probes. */
    private Optional<CoverageTrial> coverage() {
        if (!hasInstrumented) {
            traced = Optional.ofNullable(CoverageTrial.of(context, solved, seed));
            hasInstrumented = true;
        }
        return traced;
    }

    /** Gathers the evidence of coverage, and says whether the formula is right in the cases that were solved for it. */
    private boolean cover(AnswerModel model, HeldOutTest test) {
        if (!solved.isWhole()) {
            coverage()
                    .ifPresent(coverage -> coverage.pursue(() ->
                            model instanceof SumModel && context.rules.parts() != null ? model.examples() : List.of()));
        }
        return test.holds();
    }

    /** Null where more cases may settle it, unless this is the last round. */
    private @Nullable Finding weigh(
            CandidateFormula rule,
            AnswerModel model,
            @Nullable FittedFormula guess,
            int fitted,
            int fresh,
            int effort,
            boolean isLast) {
        boolean isThin = fresh < wantedFresh(rule, guess);
        List<Example> examples = model.examples();
        if (isThin && !(isLast && fresh < HeldOutTest.LEAST_FRESH && ThinEvidence.suffices(rule, solved.rows(0)))) {
            return isLast
                    ? new Finding(
                            Status.DOUBTED,
                            fresh,
                            "search could solve only " + Phrases.count(fresh, "new case") + " to try it on")
                    : null;
        }
        CoverageTrial coverage = coverage().orElse(null);
        String unseen = coverage == null ? "the rules are too long to trace" : unseen(coverage);
        if (coverage == null || unseen != null) {
            return new Finding(Status.HOPELESS, fresh, Objects.requireNonNull(unseen));
        }
        String contradiction = contradiction(rule, coverage, effort);
        if (contradiction != null) {
            return new Finding(Status.DOUBTED, fresh, contradiction);
        }
        List<Case> large = coverage.large().stream()
                .map(context::open)
                .filter(Objects::nonNull)
                .flatMap(analysis -> model.inputs(analysis).stream().limit(INPUTS_EACH_LARGE))
                .toList();
        if (guess != null
                && !solved.isScarce()
                && !new BranchEvidence(
                                new CompiledFormula(context, guess.route(), model.extra()),
                                model.task().variables())
                        .areBorneOut(examples, isThin ? 0 : fitted, large)) {
            return isLast ? new Finding(Status.DOUBTED, fresh, "too few solved cases reach one of its branches") : null;
        }
        // A whole case's vars follow from its givens, but a summand's formula may read nothing else.
        List<Variable> inputs = model instanceof SumModel ? model.task().variables() : context.freeGivens();
        String shortfall = large.isEmpty()
                ? "no large case could be drawn to compare the solved ones with"
                : solved.isScarce() && context.isOneInt()
                        ? null
                        : shortfall(
                                inputs, examples.stream().map(Example::values).toList(), large);
        if (shortfall != null) {
            return isLast || effort > 1 ? new Finding(Status.HOPELESS, fresh, shortfall) : null;
        }
        return new Finding(isThin ? Status.TRUSTED_THINLY : Status.TRUSTED, fresh, "");
    }

    /** A long formula may be a patchwork that is wrong as seldom as the guesses before it were, so the test must be able to see that. */
    private static double wantedFresh(CandidateFormula rule, @Nullable FittedFormula guess) {
        return guess == null || rule.cost() <= PLAIN_COST
                ? HeldOutTest.LEAST_FRESH
                : Math.max(
                        HeldOutTest.LEAST_FRESH + FRESH_PER_COST * (rule.cost() - PLAIN_COST),
                        ERRORS_EXPECTED / guess.rivalsErrorRate());
    }

    /** What the rules may do that no solved case has shown; or null. */
    private @Nullable String unseen(CoverageTrial coverage) {
        String doubt = coverage.doubt();
        if (doubt != null || !(solved.target() instanceof PrintedValue printed)) {
            return doubt;
        }
        // What is traced is the play of the case's own start, or of a few of the cases that it asks about.
        boolean asksElsewhere = !printed.replaced().isEmpty();
        return isEndless()
                ? NO_PROGRESS
                : HiddenThresholds.in(
                        Terms.joined(printed.code(), asksElsewhere ? Traversal.ofPlay(context.rules) : List.of()),
                        context,
                        solved);
    }

    /** What the rules say against a formula in cases too large to solve; or null. */
    private @Nullable String contradiction(CandidateFormula rule, CoverageTrial coverage, int effort) {
        if (rule.goal() == null) {
            return null;
        }
        BoundarySearch boundary = new BoundarySearch(rule, random);
        for (List<Case> cases : List.of(coverage.flips(), coverage.large(), largeAndRare(), medium(effort))) {
            BooleanSupplier mayGoOn = context.meter.quota(effort * LARGE_WORK);
            for (int i = 0; i < cases.size() && (i < LEAST_LARGE || mayGoOn.getAsBoolean()); i++) {
                Case drawn = cases.get(i);
                boolean crosses = i % 2 == 1 && cases.equals(coverage.large());
                CaseAnalysis probe = context.attempt(
                        Meter.UNLIMITED,
                        effort * WORK_EACH_LARGE,
                        () -> context.open(crosses ? boundary.across(drawn) : drawn));
                if (probe != null && refutes(rule, probe, effort * WORK_EACH_LARGE)) {
                    return "the rules contradict it at " + quote(probe);
                } else if (probe != null && !makesProgress(rule, probe)) {
                    return NO_PROGRESS + " at " + quote(probe);
                }
            }
        }
        return null;
    }

    /** Cases a little beyond search, whose moves are few enough to try them all. Only that can show a win to be false. */
    private List<Case> medium(int effort) {
        BooleanSupplier mayGoOn = context.meter.quota(effort * LARGE_WORK / 4);
        return IntStream.range(0, effort * MEDIUM)
                .takeWhile(i -> mayGoOn.getAsBoolean())
                .mapToObj(i -> solved.generator().sampleLargest(new SampleScale(8L << (i % 4), 5 + i % 7)))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Small cases with the rarest answer, shifted far. */
    private List<Case> largeAndRare() {
        List<Example> rare = solved.rare();
        return IntStream.range(0, rare.isEmpty() ? 0 : RARE_LARGE)
                .mapToObj(i -> AffineVariation.of(
                        context, rare.get(random.nextInt(rare.size())).values(), 64L << i, random))
                .filter(Objects::nonNull)
                .toList();
    }

    private boolean isEndless() {
        if (mayBeEndless == null) {
            mayBeEndless = EndlessPlaySearch.isPossible(context, solved.examples(), random);
        }
        return mayBeEndless;
    }

    private boolean makesProgress(CandidateFormula rule, CaseAnalysis analysis) {
        return !isEndless() || RankingCheck.isShown(rule, analysis, PROGRESS_WORK);
    }

    /** Why the solved inputs are too small to speak for the large ones; null if they are not. */
    private @Nullable String shortfall(List<Variable> variables, List<Case> solved, List<Case> large) {
        for (Variable variable : variables) {
            // One case that was solved by a fluke can be as large as any.
            ValueRange reached = ValueRange.reached(variable, solved);
            ValueRange wanted = ValueRange.of(variable, large);
            if (wanted.magnitude() > reached.magnitude()
                    && reached.magnitude() < (isLength(variable) ? LEAST_LENGTH : LEAST_MAGNITUDE)) {
                return "search took `" + variable + "` only to " + Phrases.number(reached.magnitude());
            } else if (reached.longest() < LEAST_LENGTH
                    && wanted.longest() > ValueRange.of(variable, solved).longest()) {
                return "search took `" + variable + "` only to a length of " + reached.longest();
            }
        }
        return null;
    }

    private boolean isLength(Variable variable) {
        return context.rules.givens().stream()
                .anyMatch(given ->
                        Uses.of(Traversal.leastLengths(given.input())).globals().contains(variable));
    }

    private String quote(CaseAnalysis analysis) {
        String text = context.space.describe(analysis.theCase());
        return text.length() <= 100 ? text : text.substring(0, 100) + "...";
    }
}
