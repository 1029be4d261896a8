package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.library.LibraryModule;
import whowins.export.lower.ExprLowering;
import whowins.export.lower.ProgramUnit;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.passes.terms.Terms;

/**
 * Writes the functions of a position without moves: {@code ending}, the index of the first {@code end} that holds or -1; {@code
 * stuck}; and {@code result}, which is that of either. A result is the mover's, unless it is a word or a list.
 */
record EndingLowering(MoveGraph graph) {
    void install() {
        LibraryModule module = graph.module;
        List<Rules.End> ends = graph.rules.ends();
        Expr stuck = graph.rules.stuck().value();
        if (ends.isEmpty()) {
            module.bind("ending", now -> Code.number(-1));
        } else {
            module.bindLazily(
                    "ending",
                    () -> graph.function("ending", "", INT, (exprs, now) -> {
                        for (int i = 0; i < ends.size(); i++) {
                            CodeExpr index = Code.number(i);
                            exprs.code.when(exprs.lower(ends.get(i).condition()), () -> exprs.code.give(index));
                        }
                        exprs.code.give(Code.number(-1));
                    }));
        }
        bind("stuck", List.of(), stuck);
        bind("result", ends, graph.kind.sum() && !ends.isEmpty() ? null : stuck);
    }

    /** @param otherwise null where one of the ends is known to hold */
    private void bind(String name, List<Rules.End> ends, @Nullable Expr otherwise) {
        List<Expr> results = Terms.joined(
                ends.stream().map(end -> end.result().value()).toList(),
                Stream.ofNullable(otherwise).toList());
        CodeExpr constant = constant(results.get(0));
        if (constant != null && results.stream().allMatch(each -> constant.equals(constant(each)))) {
            graph.module.bind(name, now -> constant);
            return;
        }
        graph.module.bindLazily(
                name,
                () -> graph.function(name, "", graph.module.type("Result"), (exprs, now) -> {
                    CodeBuilder code = exprs.code;
                    CodeExpr end = results.size() == 1 ? Code.ZERO : code.view("end", graph.module.call("ending", now));
                    for (int i = 0; i < results.size(); i++) {
                        Expr result = results.get(i);
                        code.when(
                                i == results.size() - 1 ? Code.TRUE : Code.equal(end, Code.number(i)),
                                () -> code.give(forMover(exprs, result, now)));
                    }
                }));
    }

    /** What a result is to the mover, if that is always the same. */
    private @Nullable CodeExpr constant(Expr result) {
        if (result instanceof Expr.Mover mover) {
            return Code.number(mover.other() ? -1 : 1);
        }
        return Terms.isLiteral(result, graph.kind.isScored() ? 0 : Values.NOBODY) ? Code.ZERO : null;
    }

    private CodeExpr forMover(ExprLowering exprs, Expr result, CodeExpr now) {
        CodeExpr constant = constant(result);
        return constant != null
                ? constant
                : forMover(
                        exprs, graph.kind, exprs.settled(exprs.lower(result), result.type()), graph.layout.mover(now));
    }

    /** From a winner, or from a score for first. */
    static CodeExpr forMover(ExprLowering exprs, GameKind kind, CodeExpr result, CodeExpr mover) {
        ProgramUnit unit = exprs.unit;
        if (kind.hasOrdinalScores()) {
            return result;
        } else if (!kind.isScored()) {
            CodeExpr winner = exprs.code.hold("winner", result);
            return Code.choose(
                    Code.equal(winner, unit.player(Values.NOBODY)),
                    Code.ZERO,
                    Code.choose(Code.equal(winner, mover), Code.ONE, Code.number(-1)));
        }
        // The least int stands for no value, and the greatest for infinity.
        CodeExpr score = exprs.code.hold(
                "score", unit.rules.valueType() == Type.EXTENDED ? unit.call("finiteInt", result) : result);
        CodeExpr negated = exprs.code.hold("negated", unit.arithmetic.minus(Code.ZERO, score));
        return Code.choose(Code.equal(mover, unit.player(Values.FIRST)), score, negated);
    }
}
