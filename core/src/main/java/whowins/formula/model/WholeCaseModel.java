package whowins.formula.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.FormulaDomain;
import whowins.formula.SolvedCases;
import whowins.formula.Target;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.learn.LearningTask;
import whowins.formula.terms.Condition;
import whowins.formula.terms.Phrase;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/** An answer as a function of the givens and vars. */
public final class WholeCaseModel implements AnswerModel {
    private final FormulaContext context;
    private final SolvedCases solved;
    private final Target.OfAnswer target;
    private final LearningTask task;

    public WholeCaseModel(FormulaContext context, SolvedCases solved, Target.OfAnswer target) {
        this.context = context;
        this.solved = solved;
        this.target = target;
        List<Variable> variables = variables(context);
        task = new LearningTask(
                variables,
                context.vocabulary(variables, Map.of(), List.of()),
                target.type(),
                0,
                null,
                CompiledFormula.compiler(context, List.of()));
    }

    static List<Variable> variables(FormulaContext context) {
        List<Variable> variables = new ArrayList<>(context.freeGivens());
        // A var that only restates one int would hide that there is nothing else.
        if (!context.isOneInt()) {
            context.rules.vars().forEach(definition -> variables.add(definition.variable()));
        }
        return variables;
    }

    @Override
    public LearningTask task() {
        return task;
    }

    @Override
    public List<Variable> extra() {
        return List.of();
    }

    @Override
    public List<Example> examples() {
        return solved.examples();
    }

    @Override
    public void extend(int count, long work) {
        solved.list(count, work);
    }

    @Override
    public List<Case> inputs(CaseAnalysis analysis) {
        return List.of(analysis.theCase());
    }

    @Override
    public CandidateFormula rule(FittedFormula guess) {
        return rule(guess.claim(target.subject()), guess.value(), guess.cost());
    }

    /** For the result of a whole game: its winner, or where there are points their balance. */
    public @Nullable CandidateFormula ruleOfResult(Phrase result, int cost) {
        if (target.answer() == Answer.GRUNDY || context.names.hides(result)) {
            return null;
        }
        boolean needsSign = context.rules.scored() && target.answer() == Answer.WINNER;
        return rule(
                needsSign
                        ? Phrase.of(
                                Phrase.Level.CONDITIONAL, "first if ?0 > 0 else second if ?0 < 0 else nobody", result)
                        : result,
                cost);
    }

    /** For a program that was found in another way than by fitting. */
    CandidateFormula rule(Phrase value, int cost) {
        return rule(Condition.equal(target.subject(), value, 0).yes(), value, cost);
    }

    Target.OfAnswer target() {
        return target;
    }

    private CandidateFormula rule(Phrase claim, Phrase value, int cost) {
        return new CandidateFormula(
                context,
                target.answer(),
                claim,
                List.of(),
                cost,
                new CompiledFormula(context, value, List.of()),
                FormulaDomain.of(context.freeGivens(), examples()),
                null);
    }
}
