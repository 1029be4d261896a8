package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.engine.game.CaseSetup;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeStmt;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.imperative.CodeVariable.Storage;
import whowins.export.imperative.Interval;
import whowins.export.library.LibraryModule;
import whowins.export.lower.ExprLowering;
import whowins.export.lower.PositionLayout;
import whowins.export.lower.ProgramUnit;
import whowins.export.lower.Realm;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.terms.Terms;

/** The twin of {@link CaseSetup}: the globals that hold the position that is asked about, and the code that sets and replaces them. */
final class CaseState {
    /** Who moves first. */
    final CodeExpr starter;

    /** The position after the played moves, its mover, and the points so far. */
    final CodeExpr start;

    final CodeExpr mover;
    final CodeExpr points;

    /** Whether something is asked of the case's own position. */
    boolean isAsked;

    private final ProgramUnit unit;
    private final Rules rules;
    private final ExportedSolver solver;
    private final LibraryModule module;
    private final Realm realm;

    /** What play reads and can differ between cases or questions, so that the tables hold only while it stays the same. */
    private final List<Variable> fixed;

    private final CodeExpr isStale = CodeVariable.global("isStale", BOOL).read();

    CaseState(ProgramUnit unit, ExportedSolver solver) {
        this.unit = unit;
        this.solver = solver;
        rules = unit.rules;
        MoveGraph graph = solver.written;
        starter = rules.starts() instanceof Expr.Literal player
                        && !unit.traits.replaced().contains(Variable.STARTER)
                ? unit.literal(player.value(), Type.PLAYER)
                : CodeVariable.global("starter", INT).read();
        start = CodeVariable.global("start", graph.stateType()).read();
        mover = rules.played() != null && graph.kind.isSequential() ? player("mover") : starter;
        points = rules.played() != null && graph.has(Stmt.Gain.class)
                ? CodeVariable.global("points", Code.INTS).read()
                : noPoints();
        realm = Realm.ofOutput(() -> starter, null);
        Set<Variable> varying = stale(unit.traits.replaced());
        fixed = PlayTraits.of(rules).fixed().stream()
                .filter(each -> varying.contains(each)
                        || (rules.cases().count() != Rules.Count.ONE && each.kind() != Variable.Kind.CONST))
                .toList();
        module = graph.module
                .bind("State", graph.stateType())
                .bind("Written", graph.hasLabels ? unit.type(Objects.requireNonNull(rules.moveType())) : INT)
                .bind("written", move -> written(move.get(0), Code.field(move.get(1), "label")))
                .bind(
                        "partsOf",
                        state -> graph.kind.sum()
                                ? state.get(0)
                                : Code.make(new CodeType.ListOf(graph.layout.type()), state))
                .bind("isListed", part -> isListed(part.get(0)))
                .bind("start", start)
                .bind("mover", mover)
                .bind("points", points)
                .bindLazily("setUp", () -> CodeFunction.of("setUp", "", VOID).define(this::setUpHere))
                .bindLazily("refresh", this::refreshing);
    }

    private static CodeExpr player(String name) {
        CodeVariable player = CodeVariable.global(name, INT);
        player.range = new Interval(Values.FIRST, Values.SECOND);
        return player.read();
    }

    boolean hasTablesToRefresh() {
        return !fixed.isEmpty();
    }

    private static CodeExpr noPoints() {
        return Code.make(Code.INTS, List.of(Code.ZERO, Code.ZERO));
    }

    /** A move as {@code best} and {@code played} hold it. */
    private CodeExpr written(CodeExpr part, CodeExpr label) {
        if (rules.parts() == null || !solver.written.hasLabels) {
            return label;
        }
        int count = rules.moves().get(0).bound().size();
        List<CodeExpr> bound = count == 1
                ? List.of(label)
                : IntStream.range(0, count)
                        .<CodeExpr>mapToObj(i -> new CodeExpr.Field(label, i))
                        .toList();
        return count == 0 ? part : Code.tuple(Terms.joined(List.of(part), bound));
    }

    /** Whether the moves of the part at this index are wanted. */
    private CodeExpr isListed(CodeExpr part) {
        CodeExpr sought = solver.written.sought;
        return sought == null
                ? Code.TRUE
                : Code.equal(part, rules.moves().get(0).bound().isEmpty() ? sought : Code.component(sought, 0));
    }

    /** Computes some vars, in order, and then who starts. */
    void compute(CodeBuilder code, Predicate<Variable> isWanted) {
        ExprLowering exprs = new ExprLowering(unit, unit.plain, code, null);
        List<CodeStmt> statements = code.capture(() -> {
            if (isWanted.test(Variable.STARTER) && isVariable(starter)) {
                code.assign(starter, exprs.outsidePlay(rules.starts()));
            }
        });
        define(code, rules.vars(), isWanted);
        code.addAll(statements);
    }

    /** A definition reads only earlier ones, so translating them from the last shows which are wanted. */
    void define(CodeBuilder code, List<Rules.Definition> definitions, Predicate<Variable> isWanted) {
        ExprLowering exprs = new ExprLowering(unit, unit.plain, code, null);
        List<CodeStmt> statements = new ArrayList<>();
        for (int i = definitions.size() - 1; i >= 0; i--) {
            Rules.Definition definition = definitions.get(i);
            if (isWanted.test(definition.variable())) {
                statements.addAll(
                        0,
                        code.capture(() -> exprs.initialise(
                                unit.global(definition.variable()).read(), definition.value())));
            }
        }
        code.addAll(statements);
    }

    private static boolean isVariable(CodeExpr expr) {
        return expr instanceof CodeExpr.Name name && name.variable().storage == Storage.GLOBAL;
    }

    /** Sets the position from the givens and vars. */
    void setUp(CodeBuilder code) {
        if (unit.traits.replaced().isEmpty()) {
            setUpHere(code);
        } else {
            code.run(module.call("setUp"));
        }
    }

    private void setUpHere(CodeBuilder code) {
        ExprLowering exprs = new ExprLowering(unit, realm, code, null);
        PositionLayout layout = solver.written.layout;
        Rules.Parts parts = rules.parts();
        code.when(Code.equal(starter, unit.player(Values.NOBODY)), () -> code.fail("first or second must start"));
        if (parts == null) {
            code.assign(
                    start,
                    layout.make(
                            starter,
                            layout.state().stream()
                                    .map(each -> unit.global(each).read())
                                    .toList()));
        } else {
            code.assign(start, Code.EMPTY);
            code.each(
                    "part",
                    exprs.outsidePlay(parts.source()),
                    part -> code.run(unit.call("push", start, layout.part(parts.pattern(), part))));
        }
        if (rules.played() != null) {
            code.assign(mover, starter);
            code.assign(points, noPoints());
            exprs.loops.elements(rules.played(), Code.FALSE, move -> {
                CodeExpr sought = solver.written.sought;
                if (sought != null) {
                    code.assign(sought, move);
                }
                code.run(module.call("play", sought != null ? sought : move));
            });
        }
    }

    /** Says that what play reads may have changed. */
    void markStale(CodeBuilder code) {
        if (!fixed.isEmpty()) {
            code.assign(isStale, Code.TRUE);
        }
    }

    /** To be run before any table is read. */
    void refresh(CodeBuilder code) {
        if (!fixed.isEmpty()) {
            code.when(isStale, () -> code.run(module.call("refresh")));
        }
    }

    private CodeFunction refreshing() {
        return CodeFunction.of("refresh", "The tables hold for as long as what play reads stays the same.", VOID)
                .define(code -> {
                    Map<CodeExpr, CodeExpr> kept = new LinkedHashMap<>();
                    fixed.forEach(each -> kept.put(
                            CodeVariable.global(each.name() + "Before", unit.type(each.type()))
                                    .read(),
                            unit.global(each).read()));
                    code.assign(isStale, Code.FALSE);
                    code.when(
                            kept.entrySet().stream()
                                    .map(each -> Code.equal(each.getKey(), each.getValue()))
                                    .reduce(Code.TRUE, Code::and),
                            code::leave);
                    kept.forEach((before, now) ->
                            code.assign(before, now.type() instanceof CodeType.Scalar ? now : unit.call("copy", now)));
                    code.run(solver.forget.call());
                });
    }

    /** These names, and the vars that follow from them. */
    Set<Variable> stale(Collection<Variable> replaced) {
        Set<Variable> stale = new LinkedHashSet<>(replaced);
        for (Rules.Definition definition : rules.vars()) {
            if (!Collections.disjoint(Uses.of(definition.value()).globals(), stale)) {
                stale.add(definition.variable());
            }
        }
        return stale;
    }

    /** A function that computes something with some names replaced by its arguments, and then puts all back, also after a failure. */
    CodeFunction question(String name, List<Variable> replaced, CodeType result, Function<CodeBuilder, CodeExpr> body) {
        List<CodeVariable> parameters = replaced.stream()
                .map(each -> new CodeVariable(each.name() + "Asked", unit.type(each.type()), Storage.OWN))
                .toList();
        Set<Variable> stale = stale(replaced);
        boolean changesPlay = !Collections.disjoint(stale, fixed);
        return new CodeFunction(name, parameters, result, CodeFunction.Origin.LIBRARY, "").define(code -> {
            Map<CodeExpr, CodeExpr> saved = new LinkedHashMap<>();
            Stream.concat(stale.stream().map(this::global), Stream.of(start, starter, mover, points))
                    .filter(CaseState::isVariable)
                    .distinct()
                    .forEach(each -> saved.put(
                            each, code.variable(((CodeExpr.Name) each).variable().name + "Kept", moved(each))));
            IntStream.range(0, replaced.size())
                    .forEach(i -> code.assign(
                            global(replaced.get(i)), moved(parameters.get(i).read())));
            CodeExpr answer = code.variable("answer", Code.zero(result));
            CodeExpr hasFailed = code.variable("hasFailed", Code.FALSE);
            code.attempt(
                    () -> {
                        compute(
                                code,
                                each -> !replaced.contains(each) && (each == Variable.STARTER || stale.contains(each)));
                        code.when(Code.truth(changesPlay), () -> markStale(code));
                        code.assign(answer, body.apply(code));
                    },
                    () -> code.assign(hasFailed, Code.TRUE));
            saved.forEach((global, old) -> code.assign(global, moved(old)));
            code.when(Code.truth(changesPlay), () -> markStale(code));
            code.when(hasFailed, () -> code.fail("a question has no answer"));
            code.give(answer);
        });
    }

    private CodeExpr global(Variable variable) {
        return variable == Variable.STARTER ? starter : unit.global(variable).read();
    }

    private CodeExpr moved(CodeExpr variable) {
        return variable.type() instanceof CodeType.Scalar ? variable : unit.call("moved", variable);
    }
}
