package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import whowins.engine.CaseAnalysis;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.imperative.Interval;
import whowins.export.library.LibraryModule;
import whowins.export.lower.ProgramUnit;
import whowins.export.lower.Realm;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.passes.terms.Terms;

/** The twin of {@link CaseAnalysis}: a function for each answer that the output asks for, by the exact method. */
final class SearchAnswers implements Realm.Answering {
    final CodeExpr caseNumber = CodeVariable.global("caseNumber", INT).read();

    /** The names of the methods that have been called for. */
    final Set<String> methods = new LinkedHashSet<>();

    private final ProgramUnit unit;
    private final ExportedSolver solver;
    private final CaseState state;
    private final GameKind kind;
    private final Map<List<Object>, CodeFunction> functions = new HashMap<>();

    private boolean asksSlices;

    SearchAnswers(ProgramUnit unit, ExportedSolver solver, CaseState state) {
        this.unit = unit;
        this.solver = solver;
        this.state = state;
        kind = solver.written.kind;
    }

    @Override
    public CodeExpr answer(Expr.Ask question, List<CodeExpr> replacements) {
        if (question.answer() == Answer.CASE) {
            return caseNumber;
        } else if (replacements.isEmpty()) {
            state.isAsked = true;
            return own(question.answer());
        }
        asksSlices |= solver.windows != null
                && question.replaced().stream()
                        .anyMatch(each -> each.type() instanceof Type.ListOf
                                && solver.written.layout.state().contains(each));
        state.isAsked |= asksSlices;
        return once(
                        List.of(question.answer(), question.replaced()),
                        () -> state.question(
                                name(question.answer()) + "With",
                                question.replaced(),
                                unit.type(question.type()),
                                code -> afterSetUp(code, question.answer())))
                .call(replacements);
    }

    /** The tables of a whole list serve all its slices, so they are made before any question about one. */
    void prepareSlices(CodeBuilder code) {
        Valuation windows = solver.windows;
        if (asksSlices && windows != null) {
            state.refresh(code);
            code.attempt(
                    () -> code.run(windows.applies().apply(state.start, state.mover)),
                    () -> code.comment("Then each question makes its own."));
        }
    }

    CodeFunction once(List<Object> key, Supplier<CodeFunction> function) {
        CodeFunction known = functions.get(key);
        CodeFunction made = known != null ? known : function.get();
        functions.put(key, made);
        return made;
    }

    /** Inside a question. */
    CodeExpr afterSetUp(CodeBuilder code, Answer answer) {
        state.setUp(code);
        return own(answer);
    }

    static String name(Answer answer) {
        return answer == Answer.VALUE ? "firstsValue" : answer.name().toLowerCase(Locale.ROOT);
    }

    private CodeExpr own(Answer answer) {
        if (answer == Answer.POINTS || (answer == Answer.TOTALS && !kind.isScored())) {
            return state.points;
        } else if (answer == Answer.WINNER && !state.hasTablesToRefresh() && hasNoDraw()) {
            CodeExpr wins = isPositive(used(solver.value, state.start, state.mover));
            return Code.choose(wins, state.mover, opponent(unit, state.mover));
        }
        CodeType type = unit.type(
                switch (answer) {
                    case VALUE -> kind.valueType();
                    case BEST -> new Type.ListOf(Objects.requireNonNull(unit.rules.moveType()));
                    case TOTALS -> Terms.INTS;
                    default -> Type.INT;
                });
        return once(
                        List.of(answer),
                        () -> CodeFunction.of(name(answer), "", type).define(code -> {
                            state.refresh(code);
                            give(code, answer);
                        }))
                .call();
    }

    private boolean hasNoDraw() {
        Rules rules = unit.rules;
        return kind.isDeterministic()
                && !kind.isScored()
                && (solver.written.isAcyclic || rules.forever() != Values.NOBODY)
                && Stream.concat(rules.ends().stream().map(Rules.End::result), Stream.of(rules.stuck()))
                        .map(Rules.Result::value)
                        .allMatch(each -> each instanceof Expr.Mover
                                || Terms.isLiteral(each, Values.FIRST)
                                || Terms.isLiteral(each, Values.SECOND));
    }

    private static CodeExpr isPositive(CodeExpr value) {
        return value instanceof CodeExpr.Choice choice
                        && choice.otherwise().equals(Code.ONE)
                        && choice.then().equals(Code.number(-1))
                ? Code.not(choice.condition())
                : Code.greater(value, Code.ZERO);
    }

    static CodeExpr opponent(ProgramUnit unit, CodeExpr player) {
        Interval range = Interval.of(player);
        return range.isPoint() ? unit.player(1 - range.low()) : Code.minus(Code.ONE, player);
    }

    private void give(CodeBuilder code, Answer answer) {
        Valuation grundy = solver.grundy;
        if (answer == Answer.GRUNDY && grundy != null) {
            code.give(used(grundy, state.start, state.mover));
        } else if (answer == Answer.LENGTH && kind.isDeterministic() && !kind.isScored()) {
            code.give(used(solver.length, state.start, state.mover));
        } else if (answer == Answer.BEST || answer == Answer.TOTALS) {
            boolean byXor = kind.sum() && grundy != null && solver.written.isAcyclic;
            LibraryModule lines = lines(
                    (position, me) -> used(solver.value, position, me),
                    parts -> used(Objects.requireNonNull(grundy), parts, Code.ZERO));
            if (answer == Answer.BEST) {
                code.give(lines.call(kind.chance() ? "bestExpectations" : byXor ? "winningMoves" : "bestMoves"));
            } else {
                code.give(
                        solver.solvers.valuesCycles()
                                ? lines.call("totalsOfCircles")
                                : lines.call("lineTotals", Code.FALSE));
            }
        } else if (answer == Answer.VALUE) {
            code.give(forFirst());
        } else if (answer == Answer.WINNER) {
            CodeExpr value = forFirst();
            code.give(winner(
                    unit,
                    code.hold(
                            "margin",
                            kind.chance()
                                    ? unit.call("compareFractions", value, unit.call("fraction", Code.ZERO))
                                    : value)));
        } else {
            code.fail("this game has no " + name(answer));
        }
    }

    /** From the sign of first's value. */
    static CodeExpr winner(ProgramUnit unit, CodeExpr margin) {
        return Code.choose(
                Code.greater(margin, Code.ZERO),
                unit.player(Values.FIRST),
                Code.choose(Code.less(margin, Code.ZERO), unit.player(Values.SECOND), unit.player(Values.NOBODY)));
    }

    /** The library's functions of lines of play, on these values of a position and Grundy values of a list of parts. */
    LibraryModule lines(BinaryOperator<CodeExpr> value, UnaryOperator<CodeExpr> grundy) {
        return solver.written
                .module
                .child("", "best")
                .bind("Value", solver.solvers.valueType())
                .bind("valueOf", position -> value.apply(position.get(0), position.get(1)))
                .bind("MAY_CIRCLE", solver.solvers.valuesCycles())
                .bind("lengthOf", position -> solver.length.value().apply(position.get(0), position.get(1)))
                .bind("grundyOf", parts -> grundy.apply(parts.get(0)));
    }

    CodeExpr used(Valuation method, CodeExpr position, CodeExpr mover) {
        methods.add(method.name());
        return method.value().apply(position, mover);
    }

    private CodeExpr forFirst() {
        CodeExpr own = used(solver.value, state.start, state.mover);
        CodeExpr isFirst = Code.equal(state.mover, unit.player(Values.FIRST));
        if (kind.hasOrdinalScores()) {
            return own;
        } else if (state.points instanceof CodeExpr.Name) {
            CodeExpr lead = unit.arithmetic.minus(
                    new CodeExpr.Element(state.points, Code.ZERO, false),
                    new CodeExpr.Element(state.points, Code.ONE, false));
            return unit.call("worth", lead, isFirst, own);
        } else if (isFirst.equals(Code.TRUE)) {
            return own;
        }
        return kind.chance()
                ? Code.choose(isFirst, own, unit.call("negated", own))
                : Code.binary(Code.choose(isFirst, Code.ONE, Code.number(-1)), CodeExpr.Operator.MULTIPLY, own);
    }
}
