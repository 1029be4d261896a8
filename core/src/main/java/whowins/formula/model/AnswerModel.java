package whowins.formula.model;

import java.util.List;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;

/** A way to see a game's answer as a function of some variables. */
public interface AnswerModel {
    /** What the function may read. */
    List<Variable> variables();

    /** Those of them that the rules do not let a claim name. */
    List<Variable> extra();

    /** Whether the function gives a player, and not a number. */
    boolean isPlayer();

    /** What is known of the function, from all that the solved has solved so far. */
    List<Example> examples();

    /** Learns more of the function, where that can be done without whole cases. */
    void extend(int count, long work);

    /** What the function is applied to in a case. */
    List<Case> inputs(CaseAnalysis analysis);

    /** The rule for whole cases that a formula for the function makes. */
    CandidateFormula rule(FittedFormula guess);
}
