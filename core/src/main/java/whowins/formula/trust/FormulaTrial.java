package whowins.formula.trust;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Phrases;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.ValueRange;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.model.AnswerModel;
import whowins.formula.model.SumModel;
import whowins.formula.model.WholeCaseModel;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/**
 * Decides whether a fitted formula may be used. It must agree with search on held-out cases, the solved cases must
 * cover the branches of the rules and of the formula, and it must be locally consistent with the rules in cases too
 * large to solve. Passing is evidence, not proof.
 */
public final class FormulaTrial {
    private static final Allowance ALLOWANCE = new Allowance(400_000, 200 * Ticks.MILLION);
    private static final int LISTED = 60_000;
    private static final long LISTING_WORK = 800 * Ticks.MILLION;
    private static final int DRAWN = 1200;
    private static final long DRAWING_WORK = 1600 * Ticks.MILLION;
    /** Where cases are costly, the drawing takes up to this many times its work to find enough. */
    private static final int OVERRUN = 2;

    private static final int LEAST_FRESH = 150;
    /** How far search must take each value and each length that larger cases exceed. */
    private static final long LEAST_MAGNITUDE = 8;

    private static final int LEAST_LENGTH = 5;
    private static final int INPUTS_EACH_LARGE = 8;
    private static final long LARGE_WORK = 800 * Ticks.MILLION;
    private static final long WORK_EACH_LARGE = 30 * Ticks.MILLION;
    /** So many large cases are tried whatever they cost. */
    private static final int LEAST_LARGE = 24;

    private static final long PROGRESS_WORK = 300 * Ticks.MILLION;
    private static final int VARIED = 3000;
    private static final int SCATTERED = 20_000;
    private static final long SCATTERING_WORK = 700 * Ticks.MILLION;

    private static final String NO_PROGRESS = "play can be endless, and no way was found for its winner to end it";

    private final FormulaContext context;
    private final SolvedCases solved;
    private final @Nullable CoverageTrial coverage;
    private final Random random;
    private String claim = "";
    private int fresh;
    private boolean wantsMore;
    private boolean isHopeless;
    private @Nullable Boolean mayBeEndless;
    /** How many examples the model had when the last formula was fixed. */
    private int fitted;

    public FormulaTrial(FormulaContext context, SolvedCases solved, long seed) {
        this.context = context;
        this.solved = solved;
        coverage = CoverageTrial.of(context, solved, seed);
        random = new Random(seed);
    }

    /** How many new cases the last formula was tried on. */
    public int fresh() {
        return fresh;
    }

    /** Whether the last doubt was a lack of cases, which another trial of the same formula would add. */
    public boolean wantsMore() {
        return wantsMore;
    }

    /** Whether the last doubt was of the solved cases themselves, which no other formula would change. */
    public boolean isHopeless() {
        return isHopeless;
    }

    /** Whether search agrees with the rule in every case, old and new. The new ones join the solved cases. */
    public boolean survives(CandidateFormula rule, AnswerModel model) {
        List<Example> examples = solved.examples();
        int known = examples.size();
        if (!holdsFrom(0, rule)) {
            return false;
        }
        if (!rule.claim().equals(claim)) {
            claim = rule.claim();
            fitted = model.examples().size();
            fresh = 0;
        }
        solved.scatter(SCATTERED, context.meter.quota(SCATTERING_WORK));
        solved.varyRare(VARIED, context.meter.quota(SCATTERING_WORK / 2));
        if (!holdsFrom(known, rule)) {
            return false;
        }
        int scattered = examples.size();
        BoundarySearch boundary = new BoundarySearch(rule, random);
        BooleanSupplier mayGoOn = context.meter.quota(DRAWING_WORK);
        BooleanSupplier mayOverrun = context.meter.quota(OVERRUN * DRAWING_WORK);
        for (int i = 0;
                i < DRAWN
                        && !solved.isComplete()
                        && (examples.size() - scattered < LEAST_FRESH ? mayOverrun : mayGoOn).getAsBoolean();
                i++) {
            int before = examples.size();
            Example drawn = solved.draw(ALLOWANCE, i % 2 == 0 ? boundary::across : theCase -> theCase);
            if (drawn != null && i % 4 == 0) {
                solved.solve(boundary.beside(drawn.values()), ALLOWANCE);
            } else if (drawn != null && i % 2 == 1 && rule.part() == null) {
                solved.follow(drawn, ALLOWANCE);
            }
            if (!holdsFrom(before, rule)) {
                return false;
            }
        }
        int drawn = examples.size();
        model.extend(LISTED, LISTING_WORK);
        if (!holdsFrom(drawn, rule)) {
            return false;
        }
        int listed = examples.size();
        if (coverage != null && !solved.isComplete()) {
            coverage.pursue(
                    () -> model instanceof SumModel && context.rules.parts() != null ? model.examples() : List.of());
        }
        fresh += examples.size() - known;
        return holdsFrom(listed, rule);
    }

    /** Why a formula that search agrees with is still not to be trusted; or null. */
    public @Nullable String doubt(CandidateFormula rule, AnswerModel model, @Nullable FittedFormula guess) {
        wantsMore = fresh < LEAST_FRESH;
        if (solved.isComplete()) {
            return null;
        } else if (wantsMore) {
            return "search could solve only " + Phrases.count(fresh, "new case") + " to try it on";
        }
        String uncovered = coverage == null ? "the rules are too long to trace" : coverage.doubt();
        if (coverage == null || uncovered != null) {
            isHopeless = true;
            return uncovered;
        }
        String contradiction = contradiction(rule, coverage);
        if (contradiction != null) {
            return contradiction;
        }
        List<Example> examples = model.examples();
        List<Case> large = coverage.large().stream()
                .map(theCase -> context.attempt(Meter.UNLIMITED, Meter.UNLIMITED, () -> context.open(theCase)))
                .filter(Objects::nonNull)
                .flatMap(analysis -> model.inputs(analysis).stream().limit(INPUTS_EACH_LARGE))
                .toList();
        if (guess != null
                && !new BranchEvidence(new CompiledFormula(context, guess.route(), model.extra()), model.variables())
                        .areBorneOut(examples, fitted, large)) {
            wantsMore = true;
            return "too few solved cases reach one of its branches";
        }
        // A whole case's vars follow from its givens, but a summand's formula may read nothing else.
        List<Variable> inputs = model.variables().stream()
                .filter(each -> each.kind() == Variable.Kind.GIVEN || !(model instanceof WholeCaseModel))
                .toList();
        String shortfall = large.isEmpty()
                ? "no large case could be drawn to compare the solved ones with"
                : shortfall(inputs, examples.stream().map(Example::values).toList(), large);
        isHopeless = shortfall != null;
        return shortfall;
    }

    /** Whether the rules show a trusted formula to be wrong in one case. */
    public boolean refutes(CandidateFormula rule, CaseAnalysis analysis, long work) {
        return coverage != null && ConsistencyCheck.refutes(rule, analysis, coverage.tracer(), work);
    }

    /** Why a trusted formula still says too little of one case; or null. */
    public @Nullable String doubtAt(CandidateFormula rule, CaseAnalysis analysis, boolean traces) {
        if (coverage == null || solved.isComplete()) {
            return null;
        }
        return !makesProgress(rule, analysis) ? NO_PROGRESS : traces ? coverage.doubtAt(analysis) : null;
    }

    /** What the rules say against a formula in cases too large to solve; or null. */
    private @Nullable String contradiction(CandidateFormula rule, CoverageTrial coverage) {
        BoundarySearch boundary = new BoundarySearch(rule, random);
        for (List<Case> cases : List.of(coverage.flips(), coverage.large())) {
            BooleanSupplier mayGoOn = context.meter.quota(LARGE_WORK);
            for (int i = 0; i < cases.size() && (i < LEAST_LARGE || mayGoOn.getAsBoolean()); i++) {
                Case drawn = cases.get(i);
                boolean crosses = i % 2 == 1 && cases != coverage.flips();
                CaseAnalysis probe = context.attempt(
                        Meter.UNLIMITED, WORK_EACH_LARGE, () -> context.open(crosses ? boundary.across(drawn) : drawn));
                if (probe != null && refutes(rule, probe, WORK_EACH_LARGE)) {
                    return "the rules contradict it at " + quote(probe);
                } else if (probe != null && !makesProgress(rule, probe)) {
                    return NO_PROGRESS + " at " + quote(probe);
                }
            }
        }
        return null;
    }

    private boolean makesProgress(CandidateFormula rule, CaseAnalysis analysis) {
        if (mayBeEndless == null) {
            mayBeEndless = EndlessPlaySearch.isPossible(context, solved.examples(), random);
        }
        return !mayBeEndless || RankingCheck.isShown(rule, analysis, PROGRESS_WORK);
    }

    /** Why the solved inputs are too small to speak for the large ones; null if they are not. */
    private static @Nullable String shortfall(List<Variable> variables, List<Case> solved, List<Case> large) {
        for (Variable variable : variables) {
            // One case that was solved by a fluke can be as large as any.
            ValueRange reached = ValueRange.reached(variable, solved);
            ValueRange wanted = ValueRange.of(variable, large);
            if (wanted.magnitude() > reached.magnitude() && reached.magnitude() < LEAST_MAGNITUDE) {
                return "search took `" + variable + "` only to " + Phrases.number(reached.magnitude());
            } else if (wanted.longest() > ValueRange.of(variable, solved).longest()
                    && reached.longest() < LEAST_LENGTH) {
                return "search took `" + variable + "` only to a length of " + reached.longest();
            }
        }
        return null;
    }

    private boolean holdsFrom(int first, CandidateFormula rule) {
        for (Example example :
                solved.examples().subList(first, solved.examples().size())) {

            if (!Objects.equals(
                    rule.answer(solved.goal(), context.session.analyse(example.values())), example.answer())) {
                return false;
            }
        }
        return true;
    }

    private String quote(CaseAnalysis analysis) {
        String text = context.space.describe(analysis.theCase());
        return text.length() <= 100 ? text : text.substring(0, 100) + "...";
    }
}
