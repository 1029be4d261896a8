package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.GameImage;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.library.LibraryModule;
import whowins.export.lower.ExprLowering;
import whowins.export.lower.ProgramUnit;
import whowins.export.lower.Realm;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.rewrite.TransformedGame;
import whowins.passes.rewrite.TransformedGame.Fidelity;
import whowins.passes.rewrite.TransformedGame.Step;
import whowins.passes.transitions.Transformation;

/** The twin of {@link GameImage}: writes the map from written positions to a {@link TransformedGame}, and values them there. */
final class ImageLowering {
    private final ProgramUnit unit;
    private final MoveGraph written;
    private final TransformedGame plan;

    /** Every variable that the map sets is a global of its own, and so is the written position while it runs. */
    private final Map<Variable, CodeVariable> own = new HashMap<>();

    private final Realm realm = new Realm(own, null);
    private final MoveGraph graph;
    private final GraphSolvers solvers;
    private final LibraryModule module;
    private final CodeExpr image;
    private final CodeFunction forget = CodeFunction.of("forgetImage", "", VOID);

    ImageLowering(MoveGraph written, TransformedGame plan, boolean isAcyclic) {
        this.written = written;
        this.plan = plan;
        unit = written.unit;
        for (Variable variable : plan.system().frame().globals()) {
            if (!unit.rules.globals().contains(variable)
                    || written.layout.state().contains(variable)) {
                own.put(variable, CodeVariable.global(variable.name(), unit.type(variable.type())));
            }
        }
        graph = new MoveGraph(unit, plan.system(), own, "reduced", false, GraphFacts.of(isAcyclic));
        solvers = new GraphSolvers(graph);
        image = CodeVariable.global("image", graph.stateType()).read();
        module = written.module
                .child("", "image")
                .bind("State", written.stateType())
                .bindLazily("translate", this::translation)
                .bind("forgetImage", none -> forget.call());
    }

    /** Null where the image has other Grundy values, or none. */
    @Nullable
    Valuation grundy() {
        return plan.fidelity() == Fidelity.VALUE || !graph.kind.hasGrundyValues()
                ? null
                : ofImage(solvers.grundy(), (value, mover) -> value);
    }

    /** Null where the image has other moves, or does not list them. */
    @Nullable
    Valuation length() {
        return plan.fidelity() != Fidelity.MOVES || graph.hasRanges
                ? null
                : ofImage(solvers.length(), (value, mover) -> value);
    }

    Valuation value(CodeType result) {
        Valuation first = solvers.chain(plan.fidelity() == Fidelity.MOVES).get(0);
        Expr reading = plan.reading();
        if (reading == null) {
            return ofImage(first, (value, mover) -> value);
        }
        CodeVariable margin = CodeVariable.parameter("value", solvers.valueType());
        CodeVariable me = CodeVariable.parameter("me", INT);
        module.bindLazily(
                "reading",
                () -> CodeFunction.of(
                                "fromImage",
                                "The value of the written position, from that of its image.",
                                result,
                                margin,
                                me)
                        .define(code -> {
                            ExprLowering exprs = new ExprLowering(unit, realm, code, null);
                            CodeExpr value = margin.read();
                            code.assign(
                                    global(plan.margin()),
                                    graph.kind.hasOrdinalScores()
                                            ? value
                                            : Code.choose(
                                                    Code.equal(me.read(), unit.player(Values.FIRST)),
                                                    value,
                                                    Code.minus(Code.ZERO, value)));
                            code.give(EndingLowering.forMover(exprs, written.kind, exprs.lower(reading), me.read()));
                        }));
        return ofImage(first, (value, mover) -> module.call("reading", value, mover));
    }

    /** The variables that hold what has been solved. Call it once all else is generated. */
    List<CodeVariable> finish() {
        forget.define(code -> graph.module.state().forEach(each -> code.assign(each.read(), Code.zero(each.type))));
        return graph.module.state();
    }

    private Valuation ofImage(Valuation method, BinaryOperator<CodeExpr> reading) {
        String passes = plan.used().stream().map(Transformation::label).collect(Collectors.joining(", "));
        return new Valuation(
                method.name() + ", after these transformations: " + passes,
                (state, mover) -> plan.entry().stream().anyMatch(Step::isOnce)
                        ? module.call("hasImage", state, mover)
                        : module.call("translate", state, mover, Code.TRUE),
                (state, mover) -> reading.apply(method.value().apply(image, mover), mover));
    }

    private CodeFunction translation() {
        CodeVariable state = CodeVariable.parameter("written", written.stateType());
        CodeVariable mover = CodeVariable.parameter("me", INT);
        CodeVariable isRoot = CodeVariable.parameter("isRoot", BOOL);
        String comment =
                "Sets `image` to the position in the transformed game, if there is one. Only a root makes tables.";
        return CodeFunction.of("translate", comment, BOOL, state, mover, isRoot).define(code -> {
            ExprLowering exprs = new ExprLowering(unit, realm, code, null);
            if (!written.kind.sum()) {
                load(code, state.read());
            }
            plan.entry().forEach(step -> code.when(step.isOnce() ? isRoot.read() : Code.TRUE, () -> run(exprs, step)));
            if (graph.kind.sum()) {
                translateParts(exprs, state.read());
            } else {
                code.assign(image, position(mover.read()));
            }
            code.give(Code.TRUE);
        });
    }

    private void translateParts(ExprLowering exprs, CodeExpr state) {
        CodeBuilder code = exprs.code;
        Runnable addPart = () -> {
            plan.partEntry().forEach(step -> run(exprs, step));
            code.run(unit.call("push", image, position(Code.ZERO)));
        };
        Rules.Parts parts = plan.parts();
        code.assign(image, Code.EMPTY);
        if (parts == null) {
            code.each("part", state, part -> {
                load(code, part);
                addPart.run();
            });
        } else {
            code.each("part", exprs.outsidePlay(parts.source()), part -> {
                parts.pattern().bind(part, Code::component, (variable, value) -> code.assign(global(variable), value));
                addPart.run();
            });
        }
    }

    private void load(CodeBuilder code, CodeExpr position) {
        written.layout
                .state()
                .forEach(variable -> code.assign(global(variable), written.layout.field(position, variable)));
    }

    private CodeExpr position(CodeExpr mover) {
        return graph.layout.make(
                mover, graph.layout.state().stream().map(this::global).toList());
    }

    private void run(ExprLowering exprs, Step step) {
        Variable variable = step.variable();
        if (variable == null) {
            exprs.code.when(Code.not(exprs.outsidePlay(step.value())), () -> exprs.code.give(Code.FALSE));
        } else if (variable.type().equals(Primitive.HANDLE)) {
            // The rules' types do not say what a handle holds.
            CodeExpr table = exprs.lower(step.value());
            own.put(variable, CodeVariable.global(variable.name(), table.type()));
            exprs.code.assign(global(variable), table);
        } else {
            exprs.code.assign(global(variable), exprs.outsidePlay(step.value()));
        }
    }

    private CodeExpr global(Variable variable) {
        return Objects.requireNonNull(own.get(variable)).read();
    }
}
