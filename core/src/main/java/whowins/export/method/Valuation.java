package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.List;
import java.util.function.BinaryOperator;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.library.LibraryModule;

/**
 * One way to value a whole position. A value is the mover's, unless it is a word or a list.
 *
 * @param name what a comment calls it
 * @param applies whether it can value this position; it is asked first
 */
record Valuation(String name, BinaryOperator<CodeExpr> applies, BinaryOperator<CodeExpr> value) {
    static Valuation of(String name, BinaryOperator<CodeExpr> value) {
        return new Valuation(name, (state, mover) -> Code.TRUE, value);
    }

    /** Whether the mover wins, from this valuation of Grundy values. */
    Valuation outcome() {
        return new Valuation(
                name,
                applies,
                (state, mover) ->
                        Code.choose(Code.equal(value.apply(state, mover), Code.ZERO), Code.number(-1), Code.ONE));
    }

    /** Asks each in turn. One that fails is not asked again while the tables last. */
    static Valuation firstOf(List<Valuation> chain, MoveGraph graph, String function, CodeType result) {
        if (chain.size() == 1) {
            return chain.get(0);
        }
        LibraryModule module = graph.module.child("");
        CodeVariable state = CodeVariable.parameter("now", graph.stateType());
        CodeVariable mover = CodeVariable.parameter("me", INT);
        module.bindLazily(
                function,
                () -> CodeFunction.of(function, "The first method that works gives the value.", result, state, mover)
                        .define(code -> {
                            for (Valuation method : chain.subList(0, chain.size() - 1)) {
                                CodeExpr hasFailed = module.declare("hasFailed", BOOL);
                                code.attempt(
                                        () -> code.when(
                                                Code.and(
                                                        Code.not(hasFailed),
                                                        method.applies.apply(state.read(), mover.read())),
                                                () -> code.give(method.value.apply(state.read(), mover.read()))),
                                        () -> code.assign(hasFailed, Code.TRUE));
                            }
                            code.give(chain.get(chain.size() - 1).value.apply(state.read(), mover.read()));
                        }));
        return of(chain.get(0).name, (position, me) -> module.call(function, position, me));
    }
}
