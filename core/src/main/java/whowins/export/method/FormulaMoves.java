package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.lower.PositionLayout;
import whowins.export.lower.ProgramUnit;
import whowins.formula.CandidateFormula;
import whowins.formula.infer.MoveFormula;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.terms.Terms;

/**
 * The twin of {@code WinningMoves}: the answer {@code best}, by a formula for the positions that moves lead to.
 *
 * @param result the type of the answer
 */
record FormulaMoves(FormulaAnswering answers, CodeType result) {
    /** Null where the formula says nothing of those positions, or where search can solve every case, which is surer. */
    @Nullable
    CodeExpr best() {
        if (answers.method.program().isExhaustive()) {
            return null;
        }
        CandidateFormula.Part part = answers.rule.part();
        CodeFunction valueAt = part == null ? valueAt() : null;
        if (part == null && valueAt == null) {
            return null;
        }
        answers.state.isAsked = true;
        Supplier<CodeFunction> function = () -> CodeFunction.of("best", "", result)
                .define(code ->
                        code.give(part != null ? ofParts(code, part) : ofCases(Objects.requireNonNull(valueAt))));
        return answers.search.once(List.of(Answer.BEST, answers), function).call();
    }

    private MoveGraph graph() {
        return answers.solver.written;
    }

    /** For each list of the position whose length is a given, that given. */
    private Map<Variable, Variable> counts() {
        Map<Variable, Variable> counts = new LinkedHashMap<>();
        answers.rule.context().counted().forEach((count, list) -> {
            if (graph().layout.state().contains(list) && !graph().layout.state().contains(count)) {
                counts.put(list, count);
            }
        });
        return counts;
    }

    /** The mover's value of a position, as the start of another case; by search if the givens allow no such case. */
    private @Nullable CodeFunction valueAt() {
        ProgramUnit unit = graph().unit;
        Rules rules = unit.rules;
        List<Variable> replaced = Terms.joined(graph().layout.state(), List.copyOf(counts().values()));
        boolean playsAlike = !graph().kind.sum()
                && !graph().kind.partisan()
                && rules.played() == null
                && answers.follows(Answer.VALUE)
                && replaced.stream().allMatch(each -> each.kind() == Variable.Kind.GIVEN)
                && Collections.disjoint(
                        answers.state.stale(replaced), PlayTraits.of(rules).fixed());
        Expr isWithinBounds = playsAlike ? CaseConditions.withinBounds(rules, replaced) : null;
        if (isWithinBounds == null) {
            return null;
        }
        Expr isCase = rules.requires().stream().reduce(isWithinBounds, Terms::and);
        return answers.search.once(
                List.of(replaced, answers),
                () -> answers.state.question("valueAt", replaced, INT, code -> {
                    CodeExpr sign = Code.choose(
                            Code.equal(answers.state.starter, unit.player(Values.FIRST)), Code.ONE, Code.number(-1));
                    return Code.binary(sign, CodeExpr.Operator.MULTIPLY, answers.either(code, isCase, Answer.VALUE));
                }));
    }

    private CodeExpr ofCases(CodeFunction valueAt) {
        PositionLayout layout = graph().layout;
        BinaryOperator<CodeExpr> value = (now, me) -> valueAt.call(Stream.concat(
                        layout.state().stream().map(each -> layout.field(now, each)),
                        counts().keySet().stream().map(list -> graph().unit.call("len", layout.field(now, list))))
                .toList());
        return answers.search.lines(value, parts -> Code.ZERO).call("bestMoves");
    }

    private CodeExpr ofParts(CodeBuilder code, CandidateFormula.Part part) {
        ProgramUnit unit = graph().unit;
        CodeFunction grundy = ofPart("partGrundy", part, part.fitted().expr(), null);
        BinaryOperator<CodeExpr> nimSum = GraphSolvers.overParts(graph(), "nimSum", grundy::call);
        MoveFormula direct = answers.method.program().winningMove();
        if (direct == null) {
            return answers.search
                    .lines((now, me) -> Code.ZERO, parts -> nimSum.apply(parts, Code.ZERO))
                    .call("winningMoves");
        }
        CodeFunction amount = ofPart("amount", part, direct.amount.expr(), direct.wanted);
        CodeExpr start = answers.state.start;
        CodeExpr moves = code.variable("moves", Code.zero(result));
        CodeExpr sum = code.view("sum", nimSum.apply(start, Code.ZERO));
        code.count("i", Code.ZERO, Code.minus(unit.call("len", start), Code.ONE), i -> {
            CodeExpr piece = new CodeExpr.Element(start, i, false);
            CodeExpr own = code.view("own", grundy.call(piece));
            CodeExpr wanted = Code.binary(own, CodeExpr.Operator.XOR, sum);
            code.when(
                    Code.less(wanted, own),
                    () -> code.run(unit.call("push", moves, Code.tuple(List.of(i, amount.call(piece, wanted))))));
        });
        return moves;
    }

    /** A formula of one part, and perhaps of one more int. */
    private CodeFunction ofPart(String name, CandidateFormula.Part part, Expr formula, @Nullable Variable extra) {
        PositionLayout layout = graph().layout;
        CodeVariable[] more = Stream.ofNullable(extra)
                .map(each -> CodeVariable.parameter(each.name(), INT))
                .toArray(CodeVariable[]::new);
        return graph().function(
                        name,
                        "",
                        INT,
                        (exprs, now) -> {
                            List<Variable> own = part.summands().own();
                            IntStream.range(0, own.size())
                                    .forEach(i -> exprs.define(
                                            own.get(i),
                                            layout.field(now, layout.state().get(i))));
                            if (extra != null) {
                                exprs.define(extra, more[0].read());
                            } else {
                                exprs.code.when(
                                        Code.not(exprs.lower(CaseConditions.inDomain(part.domain(), null))),
                                        () -> exprs.code.fail(ProgramLowering.UNCOVERED));
                            }
                            exprs.code.give(exprs.lower(formula));
                        },
                        more);
    }
}
