package whowins.export.method;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.library.LibraryModule;
import whowins.export.lower.CheckedArithmetic;
import whowins.export.lower.ExprLowering;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.RangeFold;

/** Writes what the library needs to know of each {@link RangeFold}. A family is numbered as its transition is. */
record RangeFamilies(MoveGraph graph) {
    void install() {
        LibraryModule module = graph.module;
        List<CodeVariable> fields = List.of(
                CodeVariable.parameter("family", INT),
                CodeVariable.parameter("step", INT),
                CodeVariable.parameter("anchor", graph.layout.type()));
        CodeType.Struct ray = new CodeType.Struct(module.named("Ray"), fields, Map.of(), null);
        LibraryModule rays = module.child("ray", "packed");
        PackedKeys.install(rays, ray);
        module.bind("Ray", ray).bind("rays", rays);

        bind(
                "isMove",
                "Whether a range may move to this position.",
                BOOL,
                (exprs, now, range) -> exprs.lower(range.isMove()));
        bind("arrival", "The points for moving to it.", INT, (exprs, now, range) -> exprs.lower(range.arrival()));
        bind("coordinate", "It grows by 1 with each step along a range.", INT, (exprs, now, range) -> {
            Map.Entry<Variable, Long> step =
                    range.direction().entrySet().iterator().next();
            return graph.unit.arithmetic.apply(
                    Expr.Operator.DIVIDE, graph.layout.field(now, step.getKey()), Code.number(step.getValue()));
        });
        CodeVariable steps = CodeVariable.parameter("steps", INT);
        bind(
                "shifted",
                "The position some steps further along a range.",
                graph.layout.type(),
                (exprs, now, range) -> {
                    CheckedArithmetic arithmetic = graph.unit.arithmetic;
                    CodeExpr next = exprs.code.variable("next", graph.unit.call("copy", now));
                    range.direction().forEach((variable, step) -> {
                        CodeExpr field = graph.layout.field(next, variable);
                        exprs.code.assign(
                                field,
                                step == -1
                                        ? arithmetic.minus(field, steps.read())
                                        : arithmetic.plus(
                                                field,
                                                arithmetic.apply(
                                                        Expr.Operator.MULTIPLY, steps.read(), Code.number(step))));
                    });
                    return next;
                },
                steps);
        module.bind(
                "isAgain",
                family -> families().stream()
                        .filter(line -> graph.system.transitions().get(line).again())
                        .map(line -> Code.equal(family.get(0), Code.number(line)))
                        .reduce(Code.FALSE, Code::or));
    }

    private interface OfRange {
        CodeExpr value(ExprLowering exprs, CodeExpr now, RangeFold range);
    }

    private List<Integer> families() {
        return IntStream.range(0, graph.system.transitions().size())
                .filter(line -> graph.system.transitions().get(line).range() != null)
                .boxed()
                .toList();
    }

    private RangeFold range(int family) {
        return Objects.requireNonNull(graph.system.transitions().get(family).range());
    }

    private void bind(String name, String comment, CodeType result, OfRange body, CodeVariable... more) {
        CodeVariable family = CodeVariable.parameter("family", INT);
        List<Integer> all = families();
        graph.module.bindLazily(
                name,
                () -> graph.function(
                        name,
                        comment,
                        result,
                        (exprs, now) -> {
                            for (int line : all) {
                                exprs.code.when(
                                        line == all.get(all.size() - 1)
                                                ? Code.TRUE
                                                : Code.equal(family.read(), Code.number(line)),
                                        () -> exprs.code.give(body.value(exprs, now, range(line))));
                            }
                        },
                        Terms.joined(List.of(family), List.of(more)).toArray(CodeVariable[]::new)));
    }

    /** {@code ends} is made for both ends of the range, so that both are checked, and one of them stands for it. */
    void offer(ExprLowering exprs, int family, Rules.Move ends, CodeExpr next, CodeExpr gain) {
        RangeFold range = range(family);
        Variable side = ends.clauses().stream()
                .filter(clause -> clause instanceof Clause.For && clause.operand() instanceof Expr.Range)
                .map(clause -> ((Clause.For) clause).pattern().variables().get(0))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        boolean isFromLast = range.anchor() == RangeFold.Anchor.LAST;
        exprs.code.when(Code.equal(exprs.lower(side.read()), isFromLast ? Code.ONE : Code.ZERO), () -> {
            CodeExpr count = exprs.lower(range.count());
            CodeExpr number = Code.number(family);
            exprs.code.run(
                    range.anchor() == RangeFold.Anchor.NEITHER
                            ? graph.module.call("offerHalves", next, number, count, gain)
                            : graph.module.call(
                                    "offerRay", next, number, Code.number(isFromLast ? -1 : 1), count, gain));
        });
    }
}
