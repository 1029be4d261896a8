package whowins.formula.model;

import java.util.List;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.learn.LearningTask;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/** A choice of the function to learn, from which a target follows. */
public interface AnswerModel {
    LearningTask task();

    /** Those of its variables that the rules do not let a claim name. */
    List<Variable> extra();

    /** The values of the function that follow from the cases solved so far. */
    List<Example> examples();

    /** Adds up to so many examples, within about so many ticks. */
    void extend(int count, long work);

    /** What the function is applied to in a case. */
    List<Case> inputs(CaseAnalysis analysis);

    /** The formula for the target that follows from one for the function. */
    CandidateFormula rule(FittedFormula guess);
}
