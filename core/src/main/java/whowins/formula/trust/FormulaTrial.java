package whowins.formula.trust;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Phrases;
import whowins.engine.CaseAnalysis;
import whowins.explore.Allowance;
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

/** Tries a formula on cases that it has never seen, as large as search can solve, and then far beyond by consistency. */
public final class FormulaTrial {
    private static final Allowance ALLOWANCE = Allowance.timed(400_000, 200 * FormulaContext.MILLISECOND);
    private static final int LISTED = 60_000;
    private static final long LISTING_NANOS = 800 * FormulaContext.MILLISECOND;
    private static final int DRAWN = 1200;
    private static final long DRAWING_NANOS = 1600 * FormulaContext.MILLISECOND;
    /** On a slow machine the drawing goes on, for at most this many times as long, until there are enough. */
    private static final int OVERTIME = 2;

    private static final int LEAST_FRESH = 150;
    /** How far search must take each value and each length that larger cases exceed. */
    private static final long LEAST_MAGNITUDE = 8;

    private static final int LEAST_LENGTH = 5;
    private static final int INPUTS_EACH_LARGE = 8;
    private static final long LARGE_NANOS = 800 * FormulaContext.MILLISECOND;
    private static final long NANOS_EACH_LARGE = 30 * FormulaContext.MILLISECOND;
    /** So many large cases are tried however slow the machine. */
    private static final int LEAST_LARGE = 24;

    private static final long PROGRESS_NANOS = 300 * FormulaContext.MILLISECOND;
    private static final int VARIED = 3000;
    private static final long LEAST_WORK = 600_000;
    private static final int SCATTERED = 20_000;
    private static final long SCATTERING_NANOS = 700 * FormulaContext.MILLISECOND;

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
    /** How many examples the reading had when the last formula was fixed. */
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

    /** Whether the last doubt was for want of cases, which another trial of the same formula adds to. */
    public boolean wantsMore() {
        return wantsMore;
    }

    /** Whether the last doubt was of the solved cases themselves, which no other formula would change. */
    public boolean isHopeless() {
        return isHopeless;
    }

    /** Whether search agrees with the rule in every case, old and new. The new ones stay in the solved. */
    public boolean survives(CandidateFormula rule, AnswerModel reading) {
        List<Example> examples = solved.examples();
        int known = examples.size();
        if (!holdsFrom(0, rule)) {
            return false;
        }
        if (!rule.claim().equals(claim)) {
            claim = rule.claim();
            fitted = reading.examples().size();
            fresh = 0;
        }
        solved.scatter(SCATTERED, context.timer(SCATTERING_NANOS, LEAST_WORK));
        solved.varyRare(VARIED, context.timer(SCATTERING_NANOS / 2, LEAST_WORK / 2));
        if (!holdsFrom(known, rule)) {
            return false;
        }
        int scattered = examples.size();
        BoundarySearch boundary = new BoundarySearch(rule, random);
        BooleanSupplier hasTime = context.timer(DRAWING_NANOS);
        BooleanSupplier hasOvertime = context.timer(OVERTIME * DRAWING_NANOS);
        for (int i = 0;
                i < DRAWN
                        && !solved.isComplete()
                        && (examples.size() - scattered < LEAST_FRESH ? hasOvertime : hasTime).getAsBoolean();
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
        reading.extend(LISTED, LISTING_NANOS);
        if (!holdsFrom(drawn, rule)) {
            return false;
        }
        int listed = examples.size();
        if (coverage != null && !solved.isComplete()) {
            coverage.pursue(() ->
                    reading instanceof SumModel && context.rules.parts() != null ? reading.examples() : List.of());
        }
        fresh += examples.size() - known;
        return holdsFrom(listed, rule);
    }

    /** Why a formula that search agrees with is still not to be trusted; or null. */
    public @Nullable String doubt(CandidateFormula rule, AnswerModel reading, @Nullable FittedFormula guess) {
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
        List<Example> examples = reading.examples();
        List<Case> large = coverage.large().stream()
                .map(theCase -> context.attempt(Meter.UNLIMITED, Meter.UNLIMITED, () -> context.open(theCase)))
                .filter(Objects::nonNull)
                .flatMap(analysis -> reading.inputs(analysis).stream().limit(INPUTS_EACH_LARGE))
                .toList();
        if (guess != null
                && !new BranchEvidence(
                                new CompiledFormula(context, guess.route(), reading.extra()), reading.variables())
                        .areBorneOut(examples, fitted, large)) {
            wantsMore = true;
            return "too few solved cases reach one of its branches";
        }
        // A whole case's vars follow from its givens, but a summand's formula may read nothing else.
        List<Variable> inputs = reading.variables().stream()
                .filter(each -> each.kind() == Variable.Kind.GIVEN || !(reading instanceof WholeCaseModel))
                .toList();
        String shortfall = large.isEmpty()
                ? "no large case could be drawn to compare the solved ones with"
                : shortfall(inputs, examples.stream().map(Example::values).toList(), large);
        isHopeless = shortfall != null;
        return shortfall;
    }

    /** Whether the rules show a trusted formula to be wrong in one case. */
    public boolean refutes(CandidateFormula rule, CaseAnalysis analysis, long nanos) {
        return coverage != null && ConsistencyCheck.refutes(rule, analysis, coverage.tracer(), nanos);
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
            BooleanSupplier hasTime = context.timer(LARGE_NANOS);
            for (int i = 0; i < cases.size() && (i < LEAST_LARGE || hasTime.getAsBoolean()); i++) {
                Case drawn = cases.get(i);
                boolean crosses = i % 2 == 1 && cases != coverage.flips();
                CaseAnalysis probe = context.attempt(
                        Meter.UNLIMITED,
                        NANOS_EACH_LARGE,
                        () -> context.open(crosses ? boundary.across(drawn) : drawn));
                if (probe != null && refutes(rule, probe, NANOS_EACH_LARGE)) {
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
        return !mayBeEndless || RankingCheck.isShown(rule, analysis, PROGRESS_NANOS);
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
            context.meter.poll();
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
