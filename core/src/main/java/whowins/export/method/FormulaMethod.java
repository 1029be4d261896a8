package whowins.export.method;

import java.util.List;
import whowins.formula.infer.FormulaProgram;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.passes.terms.Terms;

/**
 * The formulas that a program is to use.
 *
 * @param overflows whether the one for an answer passes 64 bits in some large case
 */
public record FormulaMethod(FormulaProgram program, boolean overflows) {
    /** Every expression of theirs. */
    public List<Expr> expressions(Rules rules) {
        return Terms.joined(
                rules.withQuestion(null, program.prints()).printed(),
                program.formulas().stream().map(each -> each.whole().expr()).toList());
    }
}
