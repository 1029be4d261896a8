package whowins.formula.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.FormulaDomain;
import whowins.formula.SolvedCases;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/** The answer as a function of the givens and vars. */
public record WholeCaseModel(FormulaContext context, SolvedCases solved) implements AnswerModel {
    @Override
    public List<Variable> variables() {
        List<Variable> variables = new ArrayList<>(context.freeGivens());
        // A var that only restates one int would hide that there is nothing else.
        if (variables.size() > 1 || variables.stream().anyMatch(given -> given.type() != Type.INT)) {
            context.rules.vars().forEach(definition -> variables.add(definition.variable()));
        }
        return variables;
    }

    @Override
    public List<Variable> extra() {
        return List.of();
    }

    @Override
    public boolean isPlayer() {
        return solved.goal() == Answer.WINNER;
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
        String claim = guess.claim(solved.goal().name().toLowerCase(Locale.ROOT));
        return new CandidateFormula(
                context,
                solved.goal(),
                claim,
                new CompiledFormula(context, guess.value(), List.of()),
                FormulaDomain.of(context.freeGivens(), examples()),
                null);
    }
}
