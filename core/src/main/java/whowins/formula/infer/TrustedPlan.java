package whowins.formula.infer;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** An {@link OutputPlan} with a trusted formula for each target. It tests them once more in each case that they are to answer. */
final class TrustedPlan {
    private static final long PROBE_WORK = 10 * Ticks.MILLION;
    private static final long ALL_PROBES_WORK = 80 * Ticks.MILLION;

    private final FormulaContext context;
    private final List<FormulaSearch> searches;
    private final @Nullable FormulaSearch ofAnswer;
    private final Session printer;
    private final boolean hasValues;
    private @Nullable WinningMoves winningMoves;
    private long probing;
    private boolean isRefuted;

    TrustedPlan(FormulaContext context, OutputPlan plan, List<FormulaSearch> searches) {
        this.context = context;
        this.searches = searches;
        ofAnswer = plan.answer() == null ? null : searches.get(0);
        hasValues = !plan.values().isEmpty();
        List<CandidateFormula> formulas = searches.stream()
                .skip(ofAnswer == null ? 0 : 1)
                .map(TrustedPlan::rule)
                .toList();
        printer = hasValues
                ? new Session(
                        context.game.with(context.rules.withQuestion(context.rules.played(), plan.printsBy(formulas))),
                        context.meter)
                : context.session;
    }

    FormulaResult result() {
        return FormulaResult.of(searches);
    }

    FormulaProgram program() {
        CandidateFormula rule = ofAnswer == null ? null : rule(ofAnswer);
        List<Rules.Print> prints = printer.game().rules().prints();
        boolean asksMoves = rule != null
                && Uses.of(printer.game().rules().printed()).answers().contains(Answer.BEST);
        return new FormulaProgram(
                result(),
                prints,
                rule,
                searches.stream().map(TrustedPlan::rule).toList(),
                searches.get(0).solved().isWhole(),
                asksMoves ? winningMoves().formula : null);
    }

    /** Whether the rules have contradicted a formula in some case. */
    boolean isRefuted() {
        return isRefuted;
    }

    /** Every case up to this size was solved for it. */
    long completeTo() {
        return searches.get(0).solved().completeTo();
    }

    /** Lets the searches go on to other formulas. */
    void setAside() {
        searches.forEach(FormulaSearch::setAside);
    }

    /** Why the formulas are not to answer this case; or null. */
    @Nullable
    String doubt(AskedCase asked) {
        long before = context.meter.work();
        String doubt = searches.stream()
                .map(search -> doubt(search, asked))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        probing += context.meter.work() - before;
        return doubt;
    }

    private @Nullable String doubt(FormulaSearch search, AskedCase asked) {
        if (search.trial().isCertain()) {
            return null;
        }
        CandidateFormula rule = rule(search);
        CaseAnalysis analysis = asked.analysis();
        boolean probes = probing < ALL_PROBES_WORK;
        if (analysis != null && probes && search.trial().refutes(rule, analysis, PROBE_WORK)) {
            isRefuted = true;
            return "the rules contradict `" + rule.claim() + "` here, so any answer that it gave before is in doubt";
        }
        String doubt = rule.goal() == null && !rule.domain().holds(asked.values())
                ? "the case lies below all that were solved"
                : analysis == null
                        ? search.trial().doubtUntraced()
                        : search.trial().doubtAt(rule, analysis, probes);
        return doubt == null ? null : "`" + rule.claim() + "` is not to be trusted here: " + doubt;
    }

    /** Throws {@link OutOfBudget} where the lines do not follow. */
    List<String> output(AskedCase asked) {
        if (asked.analysis() == null
                && Uses.of(printer.game().rules().printed()).reads(Variable.Kind.VAR)) {
            return FormulaAnswers.required(null);
        }
        try {
            return printer.output(asked.values(), asked.number(), answers(asked));
        } catch (Mistake failed) {
            if (hasValues) {
                return FormulaAnswers.required(null);
            }
            throw failed;
        }
    }

    FormulaAnswers answers(AskedCase asked) {
        return new FormulaAnswers(context, ofAnswer, this::winningMoves, asked);
    }

    private WinningMoves winningMoves() {
        if (winningMoves == null) {
            winningMoves =
                    new WinningMoves(rule(searches.get(0)), searches.get(0).solved());
        }
        return winningMoves;
    }

    private static CandidateFormula rule(FormulaSearch search) {
        return Objects.requireNonNull(search.rule());
    }
}
