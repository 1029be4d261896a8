package whowins.formula.infer;

import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Judge;
import whowins.engine.Session;
import whowins.engine.explain.Explanation;
import whowins.engine.game.CompiledGame;
import whowins.engine.tables.SolverOption;
import whowins.formula.FormulaContext;
import whowins.formula.Target;
import whowins.input.shape.GivenShapes;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.prove.smt.SmtSolver;

/**
 * Answers a case by search or by trusted formulas, and gives the two turns of growing length: a short search, the plain formulas,
 * a longer search, the other formulas, and a search with the work that is left. All of it runs on one thread, so that the same
 * cases are declined on every machine.
 */
public final class InferringSolver implements AutoCloseable {
    /** All the work of a run, unless the caller has a time limit. */
    private static final long USUAL_WORK = 16_000 * Ticks.MILLION;

    /** Likewise for positions: a larger table takes seconds to grow, which is not counted. */
    private static final long USUAL_POSITIONS = 40_000_000;

    private static final Allowance FIRST_SEARCH = new Allowance(1_000_000, 100 * Ticks.MILLION);
    private static final Allowance SECOND_SEARCH = new Allowance(4_000_000, 1_200 * Ticks.MILLION);

    /** What a search may take once there is a formula, and all such searches together. */
    private static final Allowance GLANCE = new Allowance(50_000, 10 * Ticks.MILLION);

    private static final long ALL_GLANCES_WORK = 30 * Ticks.MILLION;
    private static final Allowance SETTING_UP = Allowance.ofWork(1_000 * Ticks.MILLION);

    /** The share of the work that may go by before the search for formulas ends. */
    private static final double FORMULA_SHARE = 0.68;

    /** Each move copies a position of so many values, and a short search of those only fills memory. */
    private static final int BULKY = 300_000;

    private static final int FEW_VALUES = 4;
    private static final long SEED = 1;

    /** The two ways to put one question to a case. */
    private record Question<T>(
            AskedCase asked, Function<CaseAnalysis, T> bySearch, Function<TrustedPlan, T> byFormulas) {}

    private final Session session;
    private final Meter meter;
    private final FormulaContext context;
    private final FormulaPortfolio portfolio;
    private final Function<FormulaContext, List<OutputPlan>> planner;
    private final Consumer<FormulaResult> listener;
    private final long start;
    private final long budget;
    private @Nullable List<OutputPlan> plans;

    /** The formulas that have answered, which no others may replace. */
    private @Nullable TrustedPlan inUse;

    private long glancing;
    private long secondSearching;
    private @Nullable String failure;
    private String outgrown = "";

    private InferringSolver(
            CompiledGame game,
            Meter meter,
            SmtSolver smt,
            Function<FormulaContext, List<OutputPlan>> planner,
            Consumer<FormulaResult> listener) {
        this.meter = meter;
        this.planner = planner;
        this.listener = listener;
        session = new Session(game, meter, SolverOption.ONE_THREAD);
        context = new FormulaContext(game, meter, smt);
        portfolio = new FormulaPortfolio(context, SEED);
        start = meter.work();
        budget = isTimed() ? meter.timeLimitInTicks() : USUAL_WORK;
    }

    /** Answers a judge's input. The listener hears of the formula once, before the first answer that rests on it. */
    public static void judge(
            CompiledGame game,
            CaseReader reader,
            Writer out,
            Meter meter,
            SmtSolver smt,
            Consumer<FormulaResult> listener) {
        try (InferringSolver solver = new InferringSolver(game, meter, smt, OutputPlan::of, listener)) {
            Judge.run(solver.session, reader, out, solver::output);
        }
    }

    /** The whole explanation of a position if search can give it, and otherwise the answer alone. */
    public static Explanation solve(
            CompiledGame game, List<String> position, Meter meter, SmtSolver smt, Consumer<FormulaResult> listener) {
        try (InferringSolver solver =
                new InferringSolver(game, meter, smt, context -> List.of(OutputPlan.ofAnswer(context)), listener)) {
            CaseAnalysis analysis = CaseArguments.analyseInput(solver.session, position);
            return game.kind().hasIntegerValues() && FormulaPortfolio.applies(game)
                    ? solver.explain(analysis)
                    : analysis.explain();
        }
    }

    @Override
    public void close() {
        session.close();
        context.close();
    }

    private List<String> output(Case givens, long caseNumber) {
        if (!FormulaPortfolio.applies(context.game)) {
            return session.analyse(givens).output(caseNumber);
        }
        outgrown = "";
        CaseAnalysis analysis =
                mayGoWithoutSetUp() ? attempt(SETTING_UP, () -> session.analyse(givens)) : session.analyse(givens);
        if (analysis == null) {
            session.validate(givens);
        }
        AskedCase asked = new AskedCase(analysis == null ? givens : analysis.theCase(), analysis, caseNumber);
        return answer(new Question<>(asked, solved -> solved.output(caseNumber), plan -> plan.formulas.output(asked)));
    }

    private boolean mayGoWithoutSetUp() {
        Rules rules = context.rules;
        List<Expr> needed = Stream.of(
                        rules.requires().stream(), Stream.of(rules.starts()), Stream.ofNullable(rules.between()))
                .flatMap(each -> each)
                .toList();
        return rules.played() == null && !Uses.of(needed).reads(Variable.Kind.VAR);
    }

    private Explanation explain(CaseAnalysis analysis) {
        AskedCase asked = new AskedCase(analysis.theCase(), analysis, 1);
        return answer(new Question<>(asked, CaseAnalysis::explain, plan -> {
            FormulaAnswers answers = plan.formulas.answers(asked);
            long value = FormulaAnswers.required(answers.own(Answer.VALUE));
            boolean knowsGrundy = context.rules.parts() != null
                    || Target.OfAnswer.of(context.game).answer() == Answer.GRUNDY;
            Explanation.Subject subject =
                    new Explanation.Subject(analysis.referee(), analysis.position(), analysis.points());
            return Explanation.ofFormula(
                    subject, value, knowsGrundy ? answers.own(Answer.GRUNDY) : null, meter.elapsedNanos());
        }));
    }

    private <T> T answer(Question<T> question) {
        TrustedPlan known = inUse;
        T answer;
        if (known != null) {
            answer = glance(question, known);
            answer = answer != null ? answer : byFormulas(question, known);
        } else {
            answer = firstSearch(question);
            answer = answer != null ? answer : discover(question, FormulaSearch.Depth.QUICK);
            answer = answer != null ? answer : secondSearch(question);
            answer = answer != null ? answer : discover(question, FormulaSearch.Depth.FULL);
        }
        answer = answer != null ? answer : lastSearch(question);
        if (answer == null) {
            meter.poll();
            String doubt = portfolio.doubt();
            throw new OutOfBudget(
                    OutOfBudget.Limit.METHOD,
                    "no answer: the case is too large to search" + outgrown + ", and "
                            + (failure != null
                                            && (inUse != null || doubt == null || doubt.equals(FormulaSearch.SET_ASIDE))
                                    ? failure
                                    : "no formula was found that can be trusted"
                                            + (doubt == null ? "" : ": one fits, but " + doubt))
                            + ". `whowins pattern` shows what was seen; --timeout gives the search longer.");
        }
        return answer;
    }

    private long left() {
        return Math.max(0, budget - (meter.work() - start));
    }

    private boolean isTimed() {
        return meter.timeLimitInTicks() != Meter.UNLIMITED;
    }

    /** A method that solves parts alone or a proved period is worth waiting for. So is a transformation, unless a number is beyond any table. */
    private <T> @Nullable T firstSearch(Question<T> question) {
        CaseAnalysis analysis = question.asked().analysis();
        if (analysis == null) {
            return null;
        }
        T answer = attempt(
                Allowance.ofWork(left() / 2),
                () -> analysis.valuation().solvesBySuddenDeath(analysis.position())
                        ? question.bySearch().apply(analysis)
                        : null);
        long values = context.space.values(analysis.theCase());
        boolean isBulky = values > BULKY
                && !context.game.kind().sum()
                && GivenShapes.scalars(analysis.position().pieces().get(0).values()) > BULKY;
        answer = answer != null || isBulky
                ? answer
                : shortSearch(() -> question.bySearch().apply(analysis), values);
        boolean isFewLargeNumbers = values <= FEW_VALUES && context.space.size(analysis.theCase()) > USUAL_POSITIONS;
        if (answer == null
                && !isFewLargeNumbers
                && Boolean.TRUE.equals(attempt(
                        FIRST_SEARCH.plus(Ticks.VALUE * values),
                        () -> analysis.valuation().isTransformed(analysis.position())))) {
            answer = secondSearch(question);
        }
        boolean isHeapGame = answer == null
                && attempt(SECOND_SEARCH, () -> analysis.valuation().heapPlay()) != null;
        return isHeapGame ? search(question, Allowance.ofWork(left() / 8)) : answer;
    }

    /** It gets more for a case of many values, which it must at least read. */
    private <T> @Nullable T shortSearch(Supplier<T> search, long values) {
        // Many cases that each take a little are a reason to look for a formula too.
        long work = meter.work() - start < SECOND_SEARCH.work() ? FIRST_SEARCH.work() : GLANCE.work();
        T answer = attempt(new Allowance(FIRST_SEARCH.positions() + values, work + Ticks.VALUE * values), search);
        // With a position for every few values of a long input, it is likely to be a linear dynamic program.
        if (answer == null && values > FIRST_SEARCH.positions() && meter.positions() > values / 4) {
            answer = attempt(new Allowance(values, 2 * Ticks.VALUE * values), search);
        }
        if (answer == null) {
            session.close();
        }
        return answer;
    }

    /** All the cases share its work, so that many cases which each take a little lead on to the other formulas too. */
    private <T> @Nullable T secondSearch(Question<T> question) {
        long before = meter.work();
        T answer = secondSearching >= SECOND_SEARCH.work()
                ? null
                : search(question, SECOND_SEARCH.withAtMost(SECOND_SEARCH.work() - secondSearching));
        secondSearching += meter.work() - before;
        return answer;
    }

    private <T> @Nullable T lastSearch(Question<T> question) {
        Allowance rest = isTimed() ? Allowance.UNLIMITED : new Allowance(USUAL_POSITIONS, left());
        return question.asked().analysis() != null
                ? search(question, rest)
                : attempt(
                        rest,
                        () -> question.bySearch()
                                .apply(session.analyse(question.asked().values())));
    }

    /** Small cases are always searched, and others for as long as that has wasted little. */
    private <T> @Nullable T glance(Question<T> question, TrustedPlan known) {
        if (glancing > ALL_GLANCES_WORK && context.space.size(question.asked().values()) > known.completeTo()) {
            return null;
        }
        long before = meter.work();
        T answer = search(question, GLANCE);
        glancing += meter.work() - before;
        return answer;
    }

    private <T> @Nullable T search(Question<T> question, Allowance allowance) {
        CaseAnalysis analysis = question.asked().analysis();
        T answer = analysis == null
                ? null
                : attempt(allowance, () -> question.bySearch().apply(analysis));
        if (answer == null) {
            session.close();
        }
        return answer;
    }

    /** Null where the work runs out of budget, or play outgrows 64 bits or the stack: a formula may do without that. */
    private <T> @Nullable T attempt(Allowance allowance, Supplier<@Nullable T> task) {
        try {
            return meter.attempt(allowance, task, OutOfBudget.Limit.ENDLESS);
        } catch (Mistake mistake) {
            if (!mistake.kind().isSizeLimit()) {
                throw mistake;
            }
            outgrown = " (" + mistake.reason() + ")";
            return null;
        }
    }

    /** Null too where the rules fail in some case. That may be none of those that are asked, so search goes on. */
    private <T> @Nullable T discover(Question<T> question, FormulaSearch.Depth depth) {
        List<OutputPlan> all = plans != null ? plans : planner.apply(context);
        plans = all;
        for (OutputPlan plan : all) {
            for (TrustedPlan trusted = complete(plan, all, depth);
                    trusted != null;
                    trusted = complete(plan, all, depth)) {
                T answer = byFormulas(question, trusted);
                if (answer != null) {
                    inUse = trusted;
                    listener.accept(trusted.result());
                    return answer;
                }
                trusted.setAside();
            }
        }
        return null;
    }

    private @Nullable TrustedPlan complete(OutputPlan plan, List<OutputPlan> all, FormulaSearch.Depth depth) {
        try {
            List<FormulaSearch> found = List.of().equals(plans)
                    ? null
                    : portfolio.complete(plan, all, depth, start + (long) (FORMULA_SHARE * budget));
            return found == null ? null : new TrustedPlan(context, plan, found);
        } catch (Mistake inRules) {
            failure = "no formula is sought for rules that fail in another case: " + inRules.reason();
        } catch (OutOfBudget stop) {
            if (stop.limit() != OutOfBudget.Limit.ENDLESS) {
                throw stop;
            }
            failure = "no formula is sought for rules whose play never ends in another case";
        }
        plans = List.of();
        return null;
    }

    private <T> @Nullable T byFormulas(Question<T> question, TrustedPlan plan) {
        String doubt = plan.doubt(question.asked());
        if (plan.isRefuted() && inUse != null) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "no answer: " + doubt + ".");
        }
        // Until a formula has answered, another may be quicker, and so must be left some work.
        Allowance allowance = isTimed() && inUse != null
                ? Allowance.UNLIMITED
                : Allowance.ofWork(inUse != null ? left() : left() / 2);
        T answer = doubt != null
                ? null
                : attempt(allowance, () -> question.byFormulas().apply(plan));
        if (answer == null) {
            failure = doubt != null
                    ? doubt
                    : "what is printed for it does not follow from `"
                            + plan.result().claim() + "`";
        }
        return answer;
    }
}
