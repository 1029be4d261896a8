package whowins.export.lower;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeVariable;
import whowins.lang.ir.Expr;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.passes.terms.Terms;

/** Translates the rules' {@code def}s. One that reads the position takes it as its first parameter. */
record DefLowering(ProgramUnit unit, Realm realm) {
    CodeFunction of(UserFunction function) {
        CodeFunction known = realm.functions.get(function);
        if (known != null) {
            return known;
        }
        CodeVariable now = realm.needsPosition(Uses.of(function.body()))
                ? CodeVariable.parameter(
                        "now", Objects.requireNonNull(realm.layout).type())
                : null;
        List<CodeVariable> own = function.parameters().stream()
                .map(each -> CodeVariable.parameter(each.name(), unit.type(each.type())))
                .toList();
        CodeFunction made = new CodeFunction(
                function.name(),
                Terms.joined(Stream.ofNullable(now).toList(), own),
                unit.type(function.result()),
                CodeFunction.Origin.RULES,
                "");
        realm.functions.put(function, made);
        return made.define(code -> {
            ExprLowering body = new ExprLowering(unit, realm, code, now == null ? null : now.read());
            IntStream.range(0, own.size())
                    .forEach(i ->
                            body.define(function.parameters().get(i), own.get(i).read()));
            give(body, function.body());
        });
    }

    /** A chain of choices becomes early returns, which need no variable for the result. */
    private static void give(ExprLowering body, Expr result) {
        if (result instanceof Expr.Conditional choice) {
            body.code.when(body.lower(choice.condition()), () -> give(body, choice.then()));
            give(body, choice.otherwise());
        } else {
            body.code.give(body.lower(result));
        }
    }
}
