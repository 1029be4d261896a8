package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.List;
import java.util.Objects;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.lower.ExprLowering;
import whowins.export.lower.ProgramUnit;
import whowins.export.lower.Realm;
import whowins.export.lower.WideLowering;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** The twin of the formulas' part in {@code judge --infer}. What does not follow from the formula is left to the exact method. */
final class FormulaAnswering implements Realm.Answering {
    /** Whether the formula has given some answer. */
    boolean isUsed;

    private final ProgramUnit unit;
    final ExportedSolver solver;
    final CaseState state;
    final SearchAnswers search;
    final FormulaMethod method;
    final CandidateFormula rule;
    private final Answer goal;
    private final Realm realm;

    FormulaAnswering(
            ExportedSolver solver, CaseState state, SearchAnswers search, FormulaMethod method, CandidateFormula rule) {
        this.solver = solver;
        this.state = state;
        this.search = search;
        this.method = method;
        this.rule = rule;
        unit = solver.written.unit;
        goal = Objects.requireNonNull(rule.goal());
        realm = Realm.ofOutput(() -> Code.ZERO, search);
    }

    @Override
    public CodeExpr answer(Expr.Ask question, List<CodeExpr> replacements) {
        Answer asked = question.answer();
        CodeExpr answer = null;
        if (replacements.isEmpty()) {
            answer = asked == Answer.BEST
                    ? new FormulaMoves(this, unit.type(question.type())).best()
                    : follows(asked) ? own(asked) : null;
        } else if (follows(asked)
                && question.replaced().stream().allMatch(each -> each.kind() == Variable.Kind.GIVEN)) {
            Expr isCase = CaseConditions.withinBounds(unit.rules, question.replaced());
            answer = isCase == null
                    ? null
                    : search.once(
                                    List.of(asked, question.replaced(), this),
                                    () -> state.question(
                                            SearchAnswers.name(asked) + "With",
                                            question.replaced(),
                                            INT,
                                            code -> either(code, isCase, asked)))
                            .call(replacements);
        }
        isUsed |= answer != null;
        return answer != null ? answer : search.answer(question, replacements);
    }

    boolean follows(Answer asked) {
        boolean givesWinner = asked == Answer.WINNER || (asked == Answer.VALUE && !unit.rules.scored());
        return asked == goal || (givesWinner && (goal != Answer.GRUNDY || unit.rules.played() == null));
    }

    /** Inside a question: by the formula in a case that it covers, and otherwise by search. */
    CodeExpr either(CodeBuilder code, Expr isCase, Answer asked) {
        ExprLowering exprs = new ExprLowering(unit, realm, code, null);
        Expr isCovered = Terms.and(isCase, CaseConditions.inDomain(rule.domain(), null));
        return exprs.choose(exprs.lower(isCovered), () -> own(asked), () -> search.afterSetUp(code, asked));
    }

    private CodeExpr own(Answer asked) {
        CodeExpr value = search.once(List.of(this), this::formula).call();
        if (asked == goal) {
            return value;
        } else if (goal == Answer.GRUNDY && asked == Answer.WINNER) {
            return Code.choose(
                    Code.equal(value, Code.ZERO), SearchAnswers.opponent(unit, state.starter), state.starter);
        }
        return search.once(
                        List.of(asked, this),
                        () -> CodeFunction.of(SearchAnswers.name(asked), "", INT)
                                .define(code -> {
                                    CodeExpr known =
                                            code.view("known", goal == Answer.GRUNDY ? own(Answer.WINNER) : value);
                                    code.give(
                                            asked == Answer.WINNER
                                                    ? SearchAnswers.winner(unit, known)
                                                    : Code.choose(
                                                            Code.equal(known, unit.player(Values.FIRST)),
                                                            Code.ONE,
                                                            Code.choose(
                                                                    Code.equal(known, unit.player(Values.SECOND)),
                                                                    Code.number(-1),
                                                                    Code.ZERO)));
                                }))
                .call();
    }

    private CodeFunction formula() {
        Expr expr = rule.whole().expr();
        return CodeFunction.of(SearchAnswers.name(goal), "", INT).define(code -> {
            ExprLowering exprs = new ExprLowering(unit, realm, code, null);
            Runnable plainly = () -> code.give(exprs.outsidePlay(expr));
            WideLowering wide = new WideLowering(exprs);
            Expr unnamed = CompiledFormula.withoutNames(expr);
            if (wide.isNeeded(unnamed)) {
                code.attempt(plainly, () -> code.give(wide.scalar(unnamed)));
            } else {
                plainly.run();
            }
        });
    }
}
