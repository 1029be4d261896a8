package whowins.formula.infer;

import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget;
import whowins.compile.expr.CompiledExpressions;
import whowins.engine.CaseAnalysis;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** The answers that a {@code print} asks for in one case, by a trusted formula. It throws {@link OutOfBudget} for one that does not follow. */
final class FormulaAnswers implements CompiledExpressions.Answers {
    private final FormulaContext context;
    private final FormulaOutput formulas;
    private final AskedCase asked;

    FormulaAnswers(FormulaContext context, FormulaOutput formulas, AskedCase asked) {
        this.context = context;
        this.formulas = formulas;
        this.asked = asked;
    }

    @Override
    public Object answer(Expr.Ask question, Object[] replacements) {
        Answer wanted = question.answer();
        // A formula is of the givens, and gives no line of play.
        boolean isOfGivens = question.replaced().stream().allMatch(each -> each.kind() == Variable.Kind.GIVEN);
        if (wanted == Answer.CASE) {
            return asked.number();
        } else if (!isOfGivens
                || formulas.ofAnswer == null
                || wanted == Answer.POINTS
                || wanted == Answer.TOTALS
                || wanted == Answer.BESTMOVES
                || wanted.isOfWholeGame()
                || wanted == Answer.LENGTH) {
            return required(asked.analysis()).answers(asked.number()).answer(question, replacements);
        } else if (wanted == Answer.BEST) {
            return Values.compose(
                    question.type(), required(formulas.winningMoves().of(required(asked.analysis()))));
        } else if (replacements.length == 0) {
            return required(own(wanted));
        }
        CandidateFormula rule = required(formulas.ofAnswer);
        Case theCase = asked.values().with(question.replaced(), new Piece(replacements));
        // The formula was tried only within the bounds of the givens.
        CaseAnalysis other = rule.isWithinBounds(theCase) ? context.open(theCase) : null;
        Long answer = other == null || formulas.isDoubted.test(other) ? null : rule.answer(wanted, other);
        return answer != null
                ? answer
                : required(asked.analysis()).answers(asked.number()).answer(question, replacements);
    }

    /** Of the case itself; null if it does not follow. */
    @Nullable
    Long own(Answer wanted) {
        CandidateFormula rule = required(formulas.ofAnswer);
        CaseAnalysis analysis = asked.analysis();
        return analysis != null
                ? rule.answer(wanted, analysis)
                : rule.answer(wanted, asked.values(), (int) context.session.starter(asked.values()));
    }

    static <T> T required(@Nullable T answer) {
        if (answer == null) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "the answer does not follow");
        }
        return answer;
    }
}
