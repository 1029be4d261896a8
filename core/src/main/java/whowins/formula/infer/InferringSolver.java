package whowins.formula.infer;

import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.SaturatingMath;
import whowins.base.Ticks;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Judge;
import whowins.engine.Session;
import whowins.engine.explain.Explanation;
import whowins.engine.game.CompiledGame;
import whowins.engine.tables.SolverOption;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Answers a case by a short search, else by a trusted formula, else by a search with the work that is left. All of it
 * runs on one thread, so that the same cases are declined on every machine.
 */
public final class InferringSolver implements AutoCloseable {
    /** All the work of a run, unless the caller has a time limit.  */
    private static final long USUAL_WORK = 18_000 * Ticks.MILLION;
    /** Likewise for positions: a larger table takes seconds to grow, which is not counted. */
    private static final long USUAL_POSITIONS = 40_000_000;
    /** The work that search gets before a formula is sought. */
    private static final long HEAD_START_WORK = 1200 * Ticks.MILLION;

    private static final long HEAD_START_POSITIONS = 3_000_000;
    /** What a search may take once there is a formula, and all such searches together. */
    private static final long GLANCE_WORK = 20 * Ticks.MILLION;

    private static final long GLANCE_POSITIONS = 50_000;
    private static final long ALL_GLANCES_WORK = 600 * Ticks.MILLION;
    private static final long PROBE_WORK = 50 * Ticks.MILLION;
    private static final long ALL_PROBES_WORK = 1500 * Ticks.MILLION;
    private static final double DISCOVERY_SHARE = 0.9;

    private static final long SEED = 1;

    private final Session session;
    private final Meter meter;
    private final FormulaContext context;
    private final Consumer<FormulaResult> listener;
    private final long end;
    private final long start;
    private long glancing;
    private long probing;
    private @Nullable FormulaSearch discovery;
    private @Nullable FormulaResult finding;
    private @Nullable WinningMoves winningMoves;
    private @Nullable String failure;
    private String outgrown = "";
    private boolean hasSought;
    private boolean isAnnounced;
    private boolean isRefuted;

    private InferringSolver(Session session, Consumer<FormulaResult> listener) {
        this.session = session;
        this.listener = listener;
        meter = session.meter();
        context = new FormulaContext(session.game(), meter);
        start = meter.work();
        end = SaturatingMath.plus(start, isTimed() ? meter.timeLimitInTicks() : USUAL_WORK);
    }

    /** Answers a judge's input. The listener hears of the formula once, before the first answer that rests on it. */
    public static void judge(
            CompiledGame game, CaseReader reader, Writer out, Meter meter, Consumer<FormulaResult> listener) {
        try (InferringSolver inference =
                new InferringSolver(new Session(game, meter, SolverOption.ONE_THREAD), listener)) {
            Judge.run(inference.session, reader, out, inference::lines);
        }
    }

    /** The whole explanation of a position if search can give it, and otherwise the answer alone. */
    public static Explanation solve(
            CompiledGame game, List<String> position, Meter meter, Consumer<FormulaResult> listener) {
        try (InferringSolver inference =
                new InferringSolver(new Session(game, meter, SolverOption.ONE_THREAD), listener)) {
            return inference.explain(CaseArguments.analyse(inference.session, position));
        }
    }

    private List<String> lines(CaseAnalysis analysis, long caseNumber) {
        return answer(
                analysis,
                () -> analysis.printed(caseNumber),
                source -> analysis.printed(answers(analysis, caseNumber, source)));
    }

    private Explanation explain(CaseAnalysis analysis) {
        return answer(analysis, analysis::explain, source -> {
            long value = required(source.apply(Answer.VALUE, analysis));
            boolean knowsGrundy = context.rules.parts() != null || FormulaSearch.goal(context.game) == Answer.GRUNDY;
            Long grundy = knowsGrundy ? source.apply(Answer.GRUNDY, analysis) : null;
            Explanation.Subject subject = new Explanation.Subject(analysis.referee(), analysis.position());
            return Explanation.ofFormula(subject, value, grundy, meter.elapsedNanos());
        });
    }

    @Override
    public void close() {
        session.close();
        context.close();
    }

    /** Answers for any case that are not had by search; null for one that cannot be. */
    private interface Oracle extends BiFunction<Answer, CaseAnalysis, @Nullable Long> {}

    private <T> T answer(CaseAnalysis analysis, Supplier<T> bySearch, Function<Oracle, T> byOracle) {
        if (!context.game.kind().hasIntegerValues() || context.rules.givens().isEmpty()) {
            return bySearch.get();
        }

        outgrown = "";
        T answer = hasSought ? glance(analysis, bySearch) : exactly(analysis, bySearch);
        answer = answer != null ? answer : byFormula(analysis, byOracle);
        answer = answer != null
                ? answer
                : isTimed()
                        ? search(Meter.UNLIMITED, Meter.UNLIMITED, bySearch)
                        : search(USUAL_POSITIONS, left(), bySearch);
        if (answer == null) {
            meter.poll();
            throw new OutOfBudget(
                    OutOfBudget.Limit.METHOD,
                    "no answer: the case is too large to search" + outgrown + ", and " + failure
                            + ". `whowins pattern` shows what was seen; --timeout gives the search longer.");
        }

        return answer;
    }

    private long left() {
        return Math.max(0, end - meter.work());
    }

    private boolean isTimed() {
        return meter.timeLimitInTicks() != Meter.UNLIMITED;
    }

    private <T> @Nullable T exactly(CaseAnalysis analysis, Supplier<T> bySearch) {
        T answer = attempt(
                Meter.UNLIMITED,
                (long) (DISCOVERY_SHARE * left()),
                () -> analysis.valuation().solvesBySuddenDeath(analysis.position()) ? bySearch.get() : null);
        answer = answer != null
                ? answer
                : search(HEAD_START_POSITIONS, Math.max(GLANCE_WORK, start + HEAD_START_WORK - meter.work()), bySearch);
        boolean isHeapGame = answer == null
                && attempt(
                                Meter.UNLIMITED,
                                HEAD_START_WORK,
                                () -> analysis.valuation().heapPlay())
                        != null;
        return isHeapGame ? search(Meter.UNLIMITED, left() / 8, bySearch) : answer;
    }

    /** Small cases are always searched, and others for as long as that has wasted little. */
    private <T> @Nullable T glance(CaseAnalysis analysis, Supplier<T> bySearch) {
        FormulaSearch done = discovery;
        if (done == null
                || done.rule() == null
                || isRefuted
                || (glancing > ALL_GLANCES_WORK
                        && context.space.size(analysis.theCase())
                                > done.solved().completeTo())) {
            return null;
        }
        long before = meter.work();
        T answer = search(GLANCE_POSITIONS, GLANCE_WORK, bySearch);
        glancing += meter.work() - before;
        return answer;
    }

    private <T> @Nullable T search(long positions, long work, Supplier<T> bySearch) {
        T answer = attempt(positions, work, bySearch);
        if (answer == null) {
            session.close();
        }
        return answer;
    }

    /** Null where the work runs out of budget, or play outgrows 64 bits or the stack: a formula may do without that. */
    private <T> @Nullable T attempt(long positions, long work, Supplier<@Nullable T> task) {
        try {
            return meter.attempt(new Allowance(positions, work), task, OutOfBudget.Limit.ENDLESS);
        } catch (Mistake mistake) {
            if (!mistake.kind().isSizeLimit()) {
                throw mistake;
            }
            outgrown = " (" + mistake.reason() + ")";
            return null;
        }
    }

    private <T> @Nullable T byFormula(CaseAnalysis analysis, Function<Oracle, T> byOracle) {
        FormulaSearch done = hasSought ? discovery : discover();
        CandidateFormula rule = done == null ? null : done.rule();
        if (done == null || rule == null || isRefuted) {
            return null;
        }
        long before = meter.work();
        boolean probes = probing < ALL_PROBES_WORK;
        isRefuted = probes && done.trial().refutes(rule, analysis, PROBE_WORK);
        String doubt = isRefuted ? null : done.trial().doubtAt(rule, analysis, probes);
        probing += meter.work() - before;
        failure = isRefuted
                ? "the rules contradict `" + rule.claim() + "` here, so any answer that it gave before is in doubt"
                : doubt != null
                        ? "`" + rule.claim() + "` is not to be trusted here: " + doubt
                        : "what is printed for it does not follow from `" + rule.claim() + "`";
        if (isRefuted && isAnnounced) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "no answer: " + failure + ".");
        }
        T answer = isRefuted || doubt != null
                ? null
                : attempt(Meter.UNLIMITED, isTimed() ? Meter.UNLIMITED : left(), () -> byOracle.apply(rule::answer));
        if (answer != null && !isAnnounced) {
            isAnnounced = true;
            listener.accept(Objects.requireNonNull(finding));
        }
        return answer;
    }

    /** Null where the rules fail in some case. That may be none of those that are asked, so search goes on. */
    private @Nullable FormulaSearch discover() {
        hasSought = true;
        try {
            FormulaSearch started = new FormulaSearch(context, FormulaSearch.goal(context.game), SEED);
            finding = started.run((long) (DISCOVERY_SHARE * left()));
            String doubt = started.doubt();
            failure = "no formula was found that can be trusted" + (doubt == null ? "" : ": one fits, but " + doubt);
            discovery = started;
        } catch (Mistake inRules) {
            context.solver.forget();
            failure = "no formula is sought for rules that fail in another case: " + inRules.reason();
        } catch (OutOfBudget stop) {
            if (stop.limit() != OutOfBudget.Limit.ENDLESS) {
                throw stop;
            }
            failure = "no formula is sought for rules whose play never ends in another case";
        }
        return discovery;
    }

    private CompiledExpressions.Answers answers(CaseAnalysis analysis, long caseNumber, Oracle source) {
        return (question, replacements) -> {
            Answer asked = question.answer();
            // A formula is of the givens, and gives no line of play.
            boolean isOfGivens = question.replaced().stream().allMatch(each -> each.kind() == Variable.Kind.GIVEN);
            if (!isOfGivens
                    || asked == Answer.CASE
                    || asked == Answer.POINTS
                    || asked == Answer.TOTALS
                    || asked == Answer.LENGTH) {
                return analysis.answers(caseNumber).answer(question, replacements);
            } else if (asked == Answer.BEST) {
                return Values.compose(question.type(), required(best(analysis)));
            }
            Case theCase = analysis.theCase().with(question.replaced(), new Piece(replacements));
            // The formula was tried only within the bounds of the givens.
            CaseAnalysis other = replacements.length == 0
                    ? analysis
                    : context.reread(theCase) == null ? null : context.open(theCase);
            Long answer =
                    other == null || (replacements.length > 0 && isDoubted(other)) ? null : source.apply(asked, other);
            return answer != null || replacements.length == 0
                    ? required(answer)
                    : analysis.answers(caseNumber).answer(question, replacements);
        };
    }

    private boolean isDoubted(CaseAnalysis analysis) {
        CandidateFormula rule = discovery == null ? null : discovery.rule();
        return discovery != null && rule != null && discovery.trial().doubtAt(rule, analysis, false) != null;
    }

    private @Nullable List<Object> best(CaseAnalysis analysis) {
        CandidateFormula rule = discovery == null ? null : discovery.rule();
        if (discovery != null && rule != null && winningMoves == null) {
            winningMoves = new WinningMoves(rule, discovery.solved());
        }
        return winningMoves == null ? null : winningMoves.of(analysis);
    }

    private static <T> T required(@Nullable T answer) {
        if (answer == null) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "the answer does not follow");
        }
        return answer;
    }
}
