package whowins.formula.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.FormulaDomain;
import whowins.formula.PrintedValue;
import whowins.formula.SolvedCases;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.learn.LearningTask;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.RuleTerms;
import whowins.formula.terms.Vocabulary;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;

/** A printed value as a function of the case and of the loops around it. */
public final class PrintedValueModel implements AnswerModel {
    private final FormulaContext context;
    private final SolvedCases solved;
    private final PrintedValue target;
    private final LearningTask task;

    public PrintedValueModel(FormulaContext context, SolvedCases solved, PrintedValue target) {
        this.context = context;
        this.solved = solved;
        this.target = target;
        Map<Variable, Expr> replaced = new LinkedHashMap<>();
        if (target.expr() instanceof Expr.Ask ask && ask.values().stream().noneMatch(PrintedValue::asks)) {
            for (int i = 0; i < ask.values().size(); i++) {
                replaced.put(
                        ask.replaced().get(i),
                        new Substitution(target.restated()).rewrite(ask.values().get(i)));
            }
            replaced.remove(Variable.STARTER);
        }
        // The vars are those of the case itself, and not of the one that is asked about.
        List<Variable> variables = Terms.joined(
                !target.replaced().isEmpty() ? context.freeGivens() : WholeCaseModel.variables(context),
                target.variables());
        Map<Variable, Expr> restated = new HashMap<>(target.restated());
        restated.putAll(replaced);
        Vocabulary mined = context.vocabulary(variables, restated, List.of(target.expr()));
        List<Vocabulary.Input> inputs =
                new ArrayList<>(RuleTerms.compiled(context.rules, List.copyOf(replaced.values()), 1, context.meter));
        Set<Phrase> hidden = replaced.keySet().stream().map(Phrase::name).collect(Collectors.toSet());
        mined.inputs().stream()
                .filter(input -> !hidden.contains(input.phrase()))
                .forEach(inputs::add);
        task = new LearningTask(
                variables,
                new Vocabulary(inputs, mined.constants(), mined.names()),
                target.expr().type(),
                target.modulus(),
                target.selector(),
                CompiledFormula.compiler(context, extra()));
    }

    @Override
    public LearningTask task() {
        return task;
    }

    @Override
    public List<Variable> extra() {
        return target.variables();
    }

    @Override
    public List<Example> examples() {
        return solved.rows(0);
    }

    @Override
    public void extend(int count, long work) {
        solved.list(count, work);
    }

    @Override
    public List<Case> inputs(CaseAnalysis analysis) {
        List<Case> inputs = target.inputs(analysis);
        // Where the loops take solving, their values in a solved case must do.
        return !inputs.isEmpty() || examples().isEmpty()
                ? inputs
                : List.of(analysis.theCase()
                        .with(extra(), examples().get(0).values().select(extra())));
    }

    @Override
    public CandidateFormula rule(FittedFormula guess) {
        return new CandidateFormula(
                context,
                null,
                target.claim(guess),
                extra(),
                guess.cost(),
                new CompiledFormula(context, guess.value(), extra()),
                FormulaDomain.of(context.freeGivens(), solved.examples()),
                null);
    }
}
