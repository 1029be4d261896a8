package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.BYTE;
import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.SMALL;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import whowins.engine.method.SuddenDeath;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.library.LibraryModule;
import whowins.export.lower.PositionLayout;
import whowins.export.lower.ProgramUnit;
import whowins.lang.ir.Stmt;
import whowins.passes.analysis.GameKind;

/** The library's solvers for one {@link MoveGraph}, chosen as {@code MethodChain} chooses. Nothing is generated until it is called. */
final class GraphSolvers {

    private final MoveGraph graph;
    private final GameKind kind;
    private final ProgramUnit unit;

    /** The graph of whole positions. */
    private final LibraryModule whole;

    private final LibraryModule lengths;
    private final Valuation grundy;

    GraphSolvers(MoveGraph graph) {
        this.graph = graph;
        kind = graph.kind;
        unit = graph.unit;
        whole = kind.sum() ? sumGraph() : graph.module;
        lengths = negamax("length", "length", true);
        LibraryModule module = postorder(graph.module, "grundy", "grundy", SMALL);
        withRanges(module, true, BYTE).bind("UNKNOWN", Code.ZERO);
        grundy = Valuation.of(
                (kind.sum() ? "a Grundy value for each part, combined by xor" : "Grundy values by memoised search")
                        + (graph.hasRanges ? ", with a sliding mex" : ""),
                overParts(graph, "nimSum", part -> module.call("value", module.call("id", part))));
    }

    /** The xor of a function of one part. */
    static BinaryOperator<CodeExpr> overParts(MoveGraph graph, String name, UnaryOperator<CodeExpr> ofPart) {
        if (!graph.kind.sum()) {
            return (state, mover) -> ofPart.apply(state);
        }
        CodeVariable parts = CodeVariable.parameter("parts", graph.stateType());
        LibraryModule module = graph.module.child("");
        module.bindLazily(
                name,
                () -> CodeFunction.of(module.named(name), "", INT, parts).define(code -> {
                    CodeExpr sum = code.variable("sum", Code.ZERO);
                    code.each(
                            "part",
                            parts.read(),
                            part -> code.assign(sum, Code.binary(sum, CodeExpr.Operator.XOR, ofPart.apply(part))));
                    code.give(sum);
                }));
        return (state, mover) -> module.call(name, state);
    }

    /** Of a game that has Grundy values. It fails at a cycle. */
    Valuation grundy() {
        return grundy;
    }

    /**
     * The methods for the value, each of which takes over if the one before fails.
     *
     * @param mayCycle whether endless play is given its value, where it would otherwise be a failure
     */
    List<Valuation> chain(boolean mayCycle) {
        if (kind.sum() && kind.hasGrundyValues()) {
            return orSearch(grundy.outcome(), mayCycle);
        } else if (SuddenDeath.suits(kind, graph.rules)) {
            LibraryModule module = postorder(graph.module, "part", "suddendeath", SMALL)
                    .bind("LIMITED", true)
                    .bind("ENDING_WINS", kind.payoff() == GameKind.Payoff.LAST_MOVE_WINS);
            return List.of(
                    Valuation.of(
                            "Grundy values of the moves that do not lose at once",
                            (state, mover) -> module.call("outcome", state)),
                    search(mayCycle));
        }
        return List.of(search(mayCycle));
    }

    /** A method that needs play to be finite, and a search after it unless that is known. */
    List<Valuation> orSearch(Valuation first, boolean mayCycle) {
        return graph.isAcyclic ? List.of(first) : List.of(first, search(mayCycle));
    }

    /** How many moves best play takes. */
    Valuation length() {
        return calling("retrograde analysis", lengths, "remoteness");
    }

    /** Whether a position may repeat, in a graph that the solvers for cycles can read. */
    boolean valuesCycles() {
        return !graph.isAcyclic && !graph.hasRanges;
    }

    /** A module whose values are outcomes or scores. */
    private LibraryModule negamax(String prefix, String file, boolean findsLengths) {
        CodeVariable unknown = CodeVariable.constant("unknown", Code.number(kind.isScored() ? Long.MIN_VALUE : -2));
        LibraryModule module = whole.child(prefix, file)
                .bind("Value", kind.isScored() ? INT : BYTE)
                .bind("UNKNOWN", unknown.read());
        return module.bind(
                "cycles",
                module.child("", "region", kind.isScored() ? "dijkstra" : "retrograde")
                        .bind("LENGTHS", findsLengths));
    }

    CodeType valueType() {
        return kind.chance() || kind.hasOrdinalScores() ? unit.type(kind.valueType()) : INT;
    }

    private Valuation search(boolean mayCycle) {
        if (graph.isFew) {
            return calling("memoised search", whole.child("", "recursive"), "value");
        } else if (kind.chance()) {
            return calling(
                    "expectiminimax" + (graph.isAcyclic ? "" : ", which stops if a position repeats"),
                    postorder(whole, "", "expectation", valueType()),
                    "value");
        } else if (kind.hasOrdinalScores()) {
            boolean isSuffix = graph.has(Stmt.Gain.class);
            LibraryModule module =
                    postorder(whole, "", isSuffix ? "suffix" : "ordinal", isSuffix ? SMALL : valueType());
            return calling("memoised search in dictionary order", module, isSuffix ? "score" : "value");
        }
        boolean solvesCycles = mayCycle && valuesCycles();
        LibraryModule module = withRanges(negamax("", "negamax", false), false, kind.isScored() ? INT : BYTE)
                .bind("CYCLES", solvesCycles);
        String ifCycles = kind.isScored()
                ? ", and Dijkstra's algorithm if positions repeat"
                : ", and retrograde analysis if positions repeat";
        return calling(
                "memoised search" + (solvesCycles ? ifCycles : graph.hasRanges ? " with range folds" : ""),
                module,
                "value");
    }

    private Valuation calling(String name, LibraryModule module, String function) {
        return Valuation.of(name, (state, mover) -> module.call(function, node(state, mover)));
    }

    private CodeExpr node(CodeExpr state, CodeExpr mover) {
        return whole.call("id", kind.sum() ? whole.call("whole", state, mover) : state);
    }

    private static LibraryModule postorder(LibraryModule game, String prefix, String combination, CodeType value) {
        return game.child(prefix, "postorder", combination).bind("Value", value).bind("LIMITED", false);
    }

    private LibraryModule withRanges(LibraryModule solver, boolean isGrundy, CodeType fold) {
        return solver.bind(
                "ranges",
                solver.child("", "folds", "slidingmex")
                        .bind("Fold", fold)
                        .bind("GRUNDY", isGrundy)
                        .bind("CUTOFFS", !isGrundy && !kind.isScored()));
    }

    private LibraryModule sumGraph() {
        LibraryModule sums = graph.module.child("sum", "moves", "packed", "sums");
        CodeType.Struct position = PositionLayout.struct(
                sums.named("Position"), List.of(CodeVariable.parameter("parts", Code.INTS)), kind.partisan());
        PackedKeys.install(sums, position);
        return sums.bind("Position", position)
                .bind("parts", graph.module)
                .bind("SPLITS", false)
                .bind("LABELS", false)
                .bind("RANGES", false);
    }
}
