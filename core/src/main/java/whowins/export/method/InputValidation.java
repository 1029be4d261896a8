package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import whowins.base.Phrases;
import whowins.engine.game.CaseSetup;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeStmt;
import whowins.export.imperative.CodeVariable;
import whowins.export.library.LibraryModule;
import whowins.export.lower.ExprLowering;
import whowins.export.lower.InputLowering;
import whowins.export.lower.ProgramUnit;
import whowins.export.lower.StrictLowering;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.InputFormat;
import whowins.input.shape.OverallSums;
import whowins.input.text.CaseReader;
import whowins.input.text.StrictReader;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * The twin of {@link StrictReader} and {@code InputValidator}: writes the entry function of an input validator, which returns
 * whether the input is valid. It holds one case at a time.
 */
public final class InputValidation {
    private final InputFormat format;
    private final ProgramUnit unit;
    private final Rules rules;
    private final boolean needsSentinel;
    private final LibraryModule strict;
    private final CaseState state;
    private final List<Rules.Given> givens;

    /** One for each {@code overall}. */
    private final List<CodeExpr> sums;

    public final CodeFunction entry;

    /**
     * @param settings the constants that were set from outside
     * @param needsSentinel whether the cases of {@code cases until} may not run to the end of the input
     */
    public InputValidation(InputFormat format, Set<String> settings, boolean needsSentinel) {
        this.format = format;
        this.needsSentinel = needsSentinel;
        unit = ProgramUnit.withoutOutput(format, settings);
        rules = unit.rules;
        strict = unit.library.child("", "strict", "structures");
        ExportedSolver solver = new ExportedSolver(unit, SearchMethod.unused(rules), Set.of());
        if (rules.played() != null) {
            solver.written.sought = CodeVariable.global("sought", unit.type(Objects.requireNonNull(rules.moveType())))
                    .read();
        }
        state = new CaseState(unit, solver);
        givens = rules.givens().stream().filter(given -> !given.inHeader()).toList();
        sums = rules.cases().overall().stream()
                .map(line -> strict.declare("overall", strict.type("WideSum")))
                .toList();
        CodeFunction validate = CodeFunction.of("validate", "Throws at the first fault.", VOID)
                .define(code -> {
                    StrictLowering input =
                            new StrictLowering(new ExprLowering(unit, unit.plain, code, null), strict, format);
                    List<CodeStmt> reading = code.capture(() -> readInput(input));
                    state.define(code, rules.constants(), unit::mustCompute);
                    code.addAll(input.preparation);
                    code.addAll(reading);
                });
        entry = CodeFunction.of("isValid", "", BOOL)
                .define(code -> code.attempt(
                        () -> {
                            code.run(validate.call());
                            code.give(Code.TRUE);
                        },
                        () -> {
                            code.run(strict.call("explainRefusal"));
                            code.give(Code.FALSE);
                        }));
    }

    private void readInput(StrictLowering input) {
        CodeBuilder code = input.exprs.code;
        rules.givens().stream().filter(Rules.Given::inHeader).forEach(given -> input.read(given, false));
        input.endLine();
        Rules.Cases cases = rules.cases();
        switch (cases.count()) {
            case ONE -> readCase(input);
            case COUNTED -> readCounted(input, input.count(cases.bounds()));
            case IN_HEADER ->
                readCounted(
                        input,
                        unit.global(Objects.requireNonNull(cases.counter())).read());
            case EOF, UNTIL -> readToEnd(input);
        }
        code.run(strict.call("endInput"));
        IntStream.range(0, sums.size()).forEach(i -> checkSum(input.exprs, i));
    }

    private void readCounted(StrictLowering input, CodeExpr count) {
        CodeBuilder code = input.exprs.code;
        InputLowering lenient = new InputLowering(input.exprs, false);
        boolean mayRepeat = sums.isEmpty() && givens.stream().noneMatch(given -> lenient.isNeverAbsent(given.input()));
        input.exprs.loops.count("i", Code.ONE, count, i -> {
            CodeExpr before = code.snapshot("before", strict.value("valuesRead"));
            readCase(input);
            if (mayRepeat) {
                code.comment("After a case that takes no input, all are the same, however many they are.");
                code.when(Code.and(hasReadNothing(before), Code.not(isAtLineEnd())), code::stop);
            }
        });
    }

    private void readToEnd(StrictLowering input) {
        CodeBuilder code = input.exprs.code;
        Expr until = rules.cases().until();
        int tested = until == null
                ? 0
                : new GivenShapes(format).sentinelLength() - (rules.givens().size() - givens.size());
        CodeExpr hasCase = code.variable("hasCase", Code.FALSE);
        CodeExpr hasSentinel = until == null ? Code.FALSE : code.variable("hasSentinel", Code.FALSE);
        code.loop(Code.atMost(Code.ZERO, unit.call("peekByte")), () -> {
            CodeExpr before = code.snapshot("before", strict.value("valuesRead"));
            startCase(code);
            if (input.readsLines
                    && (givens.isEmpty()
                            || !CaseReader.startsWithLine(givens.get(0).input()))) {
                // The lenient reader would skip this line in search of the case's first token.
                code.when(isAtLineEnd(), () -> code.run(strict.call("endInput")));
            }
            if (until != null) {
                code.assign(strict.value("isDeferring"), Code.TRUE);
                givens.subList(0, tested).forEach(given -> input.read(given, true));
                code.assign(hasSentinel, strict.call("endDeferring", input.exprs.outsidePlay(until)));
                code.when(hasSentinel, () -> {
                    input.endLine();
                    code.stop();
                });
            }
            givens.subList(tested, givens.size()).forEach(given -> input.read(given, false));
            input.endLine();
            code.when(hasReadNothing(before), () -> refuse(code, caseLine(), "expected the end of the file"));
            checkCase(input.exprs);
            code.assign(hasCase, Code.TRUE);
        });
        if (needsSentinel) {
            code.when(
                    Code.not(hasSentinel),
                    () -> refuse(code, input.line(), "expected a last line that ends the cases"));
        }
        code.when(Code.not(hasCase), () -> refuse(code, input.line(), "expected at least one case"));
    }

    private CodeExpr hasReadNothing(CodeExpr before) {
        return Code.equal(strict.value("valuesRead"), before);
    }

    private CodeExpr isAtLineEnd() {
        return Code.equal(unit.call("peekByte"), Code.number('\n'));
    }

    private CodeExpr caseLine() {
        return strict.value("caseLine");
    }

    private void startCase(CodeBuilder code) {
        code.assign(caseLine(), Code.plus(strict.value("lineEnds"), Code.ONE));
    }

    private void readCase(StrictLowering input) {
        startCase(input.exprs.code);
        givens.forEach(given -> input.read(given, false));
        input.endLine();
        checkCase(input.exprs);
    }

    /** As in {@link CaseSetup}, the conditions on the givens alone come before the vars, which may fail without them. */
    private void checkCase(ExprLowering exprs) {
        CodeBuilder code = exprs.code;
        for (int i = 0; i < sums.size(); i++) {
            Expr summand = rules.cases().overall().get(i).summand();
            code.run(strict.call("addTo", sums.get(i), exprs.outsidePlay(summand)));
            if (!OverallSums.mayBeNegative(format, summand)) {
                checkSum(exprs, i);
            }
        }
        checkConditions(exprs, false);
        // Which vars are needed is known only once their readers are translated.
        List<CodeStmt> readers = code.capture(() -> {
            checkConditions(exprs, true);
            if (rules.played() != null) {
                state.setUp(code);
            }
        });
        state.compute(code, each -> each == Variable.STARTER ? rules.played() != null : unit.mustCompute(each));
        code.addAll(readers);
    }

    private void checkConditions(ExprLowering exprs, boolean readingVars) {
        for (Expr condition : rules.requires()) {
            if (Uses.of(condition).reads(Variable.Kind.VAR) == readingVars) {
                exprs.code.when(
                        Code.not(exprs.outsidePlay(condition)),
                        () -> refuse(exprs.code, caseLine(), "this case breaks the condition " + quoted(condition)));
            }
        }
    }

    private void checkSum(ExprLowering exprs, int index) {
        Rules.Overall line = rules.cases().overall().get(index);
        exprs.code.when(
                strict.call("exceeds", sums.get(index), exprs.outsidePlay(line.limit())),
                () -> refuse(
                        exprs.code,
                        unit.call("max", caseLine(), Code.ONE),
                        "the sum of " + quoted(line.summand()) + " over all cases is more than "
                                + quoted(line.limit())));
    }

    private static String quoted(Expr expr) {
        return "`" + Phrases.printable(expr.span().text().replaceAll("\\s+", " ")) + "`";
    }

    private void refuse(CodeBuilder code, CodeExpr line, String reason) {
        code.run(strict.call("refuseLine", line, unit.literal(Values.word(reason), Type.WORD)));
    }
}
