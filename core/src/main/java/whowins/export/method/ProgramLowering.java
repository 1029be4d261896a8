package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.engine.Judge;
import whowins.engine.game.CompiledGame;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeStmt;
import whowins.export.lower.ExprLowering;
import whowins.export.lower.InputLowering;
import whowins.export.lower.OutputLowering;
import whowins.export.lower.ProgramTraits;
import whowins.export.lower.ProgramUnit;
import whowins.export.lower.Realm;
import whowins.formula.CandidateFormula;
import whowins.formula.infer.FormulaProgram;
import whowins.formula.infer.FormulaResult;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** The twin of {@link Judge}: writes the entry function, which reads each case and prints its output. */
public final class ProgramLowering {
    static final String UNCOVERED = "this case lies below all on which the formula was checked";

    private final ProgramUnit unit;
    private final Rules rules;
    private final Case constants;
    private final boolean skipsBlankLines;
    private final ExportedSolver solver;
    private final CaseState state;
    private final SearchAnswers search;
    private final @Nullable FormulaMethod formulas;
    private final @Nullable FormulaAnswering byFormula;
    private final @Nullable OutputMatching matching;
    private final List<Rules.Print> prints;
    private final Set<Answer> asked;

    public final CodeFunction entry;

    /** A solution. */
    public ProgramLowering(ProgramPlan plan, boolean skipsBlankLines) {
        this(plan, skipsBlankLines, null);
    }

    /** @param matcher makes it an output validator, which matches each case's lines in place of printing them */
    ProgramLowering(
            ProgramPlan plan, boolean skipsBlankLines, @Nullable Function<ProgramUnit, OutputMatching> matcher) {
        CompiledGame game = plan.game();
        SearchMethod method = plan.method();
        formulas = plan.formulas();
        this.skipsBlankLines = skipsBlankLines;
        rules = game.rules();
        constants = game.format().constants();
        prints = formulas == null ? rules.prints() : formulas.program().prints();
        List<Expr> more = new ArrayList<>(formulas == null ? List.of() : formulas.expressions(rules));
        asked = Uses.of(Terms.joined(
                        formulas == null ? rules.printed() : more,
                        Stream.ofNullable(rules.between()).toList()))
                .answers();
        Stream.ofNullable(method.transformed())
                .forEach(image -> more.addAll(
                        Terms.joined(image.expressions(), image.system().expressions())));
        // For best moves by a formula, the position after each move is valued as a case.
        List<Variable> restated =
                formulas != null && asked.contains(Answer.BEST) && !game.kind().sum()
                        ? rules.givens().stream().map(Rules.Given::variable).toList()
                        : List.of();
        unit = new ProgramUnit(
                rules, constants, plan.settings(), ProgramTraits.of(rules, constants, more, restated, plan.isLarge()));
        solver = new ExportedSolver(unit, method, asked);
        state = new CaseState(unit, solver);
        search = new SearchAnswers(unit, solver, state);
        CandidateFormula rule = formulas == null ? null : formulas.program().ofAnswer();
        byFormula =
                formulas == null || rule == null ? null : new FormulaAnswering(solver, state, search, formulas, rule);
        matching = matcher == null ? null : matcher.apply(unit);
        Consumer<CodeBuilder> allCases = code -> {
            List<CodeStmt> cases = code.capture(() -> readCases(code));
            state.define(code, rules.constants(), unit::mustCompute);
            code.addAll(cases);
        };
        entry = matching == null ? CodeFunction.of("run", "", VOID).define(allCases) : matching.byChoices(allCases);
        solver.finish();
    }

    /** The formula on which some of the output rests; null if the program is exact. */
    public @Nullable FormulaResult formula() {
        return formulas != null && usesFormula() ? formulas.program().result() : null;
    }

    /** How it answers, in one line. */
    public String summary() {
        FormulaResult formula = formula();
        if (formula != null) {
            return formula.status();
        }
        return "exact: "
                + (search.methods.isEmpty()
                        ? "nothing that it prints takes solving"
                        : String.join("; ", search.methods));
    }

    /** Whether some of the output rests on a formula. */
    private boolean usesFormula() {
        return formulas != null
                && (byFormula == null
                        || byFormula.isUsed
                        || formulas.program().formulas().size() > 1);
    }

    private void readCases(CodeBuilder code) {
        ExprLowering exprs = new ExprLowering(unit, unit.plain, code, null);
        InputLowering input = new InputLowering(exprs, skipsBlankLines);
        input.skipByteOrderMark();
        List<Rules.Given> givens =
                rules.givens().stream().filter(given -> !given.inHeader()).toList();
        rules.givens().stream().filter(Rules.Given::inHeader).forEach(given -> input.read(given, false));
        Runnable oneCase = () -> {
            givens.forEach(given -> input.read(given, false));
            answer(code);
        };
        Rules.Cases cases = rules.cases();
        switch (cases.count()) {
            case ONE -> oneCase.run();
            case COUNTED -> exprs.loops.count("i", Code.ONE, input.count(cases.bounds()), i -> oneCase.run());
            case IN_HEADER ->
                exprs.loops.count(
                        "i",
                        Code.ONE,
                        unit.global(Objects.requireNonNull(cases.counter())).read(),
                        i -> oneCase.run());
            case EOF, UNTIL ->
                code.loop(input.hasMore(givens.isEmpty() ? null : givens.get(0).input()), () -> {
                    readUnlessEnded(exprs, input, givens);
                    answer(code);
                });
        }
    }

    /** Leaves the loop at a sentinel, or where blank lines at the end of the input have begun a case that has no more. */
    private void readUnlessEnded(ExprLowering exprs, InputLowering input, List<Rules.Given> givens) {
        CodeBuilder code = exprs.code;
        Expr until = rules.cases().until();
        Set<Variable> tested = until == null ? Set.of() : Uses.of(until).globals();
        int sentinel = IntStream.range(0, givens.size())
                .filter(i -> tested.contains(givens.get(i).variable()))
                .max()
                .orElse(-1);
        boolean mayBeBlank = true;
        for (int i = -1; i < givens.size(); i++) {
            if (i >= 0) {
                InputType type = givens.get(i).input();
                if (i > 0 && mayBeBlank && input.isNeverAbsent(type)) {
                    code.when(Code.not(input.hasMore(type)), code::stop);
                }
                mayBeBlank &= CaseReader.startsWithLine(type) || !input.isNeverAbsent(type);
                input.read(givens.get(i), i <= sentinel);
            }
            if (until != null && i == sentinel) {
                code.when(exprs.lower(until), code::stop);
            }
        }
    }

    /** What the output needs is known only once it is translated, so that comes first. */
    private void answer(CodeBuilder code) {
        List<CodeStmt> output = code.capture(() -> output(code));
        List<CodeStmt> setUp = code.capture(() -> {
            if (usesFormula()) {
                requireCovered(code);
            }
            if (!search.methods.isEmpty()) {
                state.markStale(code);
            }
            if (state.isAsked) {
                state.setUp(code);
                search.prepareSlices(code);
            }
        });
        if (asked.contains(Answer.CASE) || rules.between() != null) {
            code.assign(search.caseNumber, Code.plus(search.caseNumber, Code.ONE));
        }
        state.compute(code, each -> each == Variable.STARTER || unit.mustCompute(each));
        code.addAll(setUp);
        code.addAll(output);
    }

    private void requireCovered(CodeBuilder code) {
        FormulaProgram program = Objects.requireNonNull(formulas).program();
        if (program.result().proof() == null) {
            ExprLowering exprs = new ExprLowering(unit, unit.plain, code, null);
            program.formulas().stream()
                    .map(CandidateFormula::domain)
                    .distinct()
                    .forEach(domain -> code.when(
                            Code.not(exprs.lower(CaseConditions.inDomain(domain, new StatedBounds(rules, constants)))),
                            () -> code.fail(UNCOVERED)));
        }
    }

    private void output(CodeBuilder code) {
        if (!unit.traits.triesBounds() && matching == null) {
            lines(code, null);
            return;
        }
        CodeFunction lines = CodeFunction.of("lines", "", Code.INTS).define(body -> {
            CodeExpr text = body.variable("text", Code.zero(Code.INTS));
            lines(body, text);
            body.give(text);
        });
        if (matching == null) {
            refining(code, () -> code.run(unit.call("writeWord", lines.call())));
        } else {
            CodeExpr choices = code.variable("choices", Code.zero(Code.INTS));
            refining(code, () -> code.assign(choices, lines.call()));
            matching.matchCase(code, choices);
        }
    }

    private void refining(CodeBuilder code, Runnable write) {
        if (!unit.traits.triesBounds()) {
            write.run();
            return;
        }
        code.attempt(write, () -> {
            code.comment("Bounds in doubles leave something open, so the case is solved again in exact fractions.");
            for (CodeExpr isExact : List.of(Code.TRUE, Code.FALSE)) {
                code.assign(unit.library.value("isExact"), isExact);
                code.run(solver.forget.call());
                code.when(isExact, write);
            }
        });
    }

    private void lines(CodeBuilder code, @Nullable CodeExpr text) {
        Realm realm = Realm.ofOutput(() -> state.starter, byFormula != null ? byFormula : search);
        OutputLowering output = new OutputLowering(new ExprLowering(unit, realm, code, null), text, matching != null);
        Expr between = rules.between();
        if (between != null) {
            code.when(
                    Code.greater(search.caseNumber, Code.ONE),
                    () -> output.lines(new Rules.Print(null, between, false, false)));
        }
        prints.forEach(output::lines);
    }
}
