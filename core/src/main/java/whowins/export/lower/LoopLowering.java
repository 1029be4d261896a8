package whowins.export.lower;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.Interval;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** Translates {@code for} and {@code if} clauses. Ranges and the lists of lists are walked, and never made. */
public final class LoopLowering {
    private final ExprLowering exprs;

    LoopLowering(ExprLowering exprs) {
        this.exprs = exprs;
    }

    /** Runs the body for each binding of the clauses. */
    public void nest(List<Clause> clauses, Runnable body) {
        nest(clauses, Code.FALSE, body);
    }

    /** @param isDone tested after each round of each loop, which it ends */
    void nest(List<Clause> clauses, CodeExpr isDone, Runnable body) {
        if (clauses.isEmpty()) {
            body.run();
            return;
        }
        Runnable rest = () -> nest(clauses.subList(1, clauses.size()), isDone, body);
        clauses.get(0)
                .match(
                        loop -> loop(loop.pattern(), loop.source(), false, isDone, rest),
                        test -> exprs.code.when(exprs.lower(test.condition()), rest));
    }

    /** Hands each element of a list to the body. A comprehension is fused with it. */
    public void elements(Expr list, CodeExpr isDone, Consumer<CodeExpr> body) {
        if (list instanceof Expr.Comprehension each) {
            nest(each.clauses(), isDone, () -> body.accept(exprs.lower(each.element())));
        } else {
            Variable element = Terms.local("x", list.type().at(0));
            loop(new Pattern.Name(element), list, false, isDone, () -> body.accept(exprs.lower(element.read())));
        }
    }

    /** A new list of the elements. */
    CodeExpr collected(Expr list) {
        CodeExpr all = exprs.newList(list);
        elements(list, Code.FALSE, element -> exprs.code.run(exprs.unit.call("push", all, element)));
        return all;
    }

    /** @param mayAssign whether the body may assign what the source reads */
    void loop(Pattern pattern, Expr source, boolean mayAssign, CodeExpr isDone, Runnable body) {
        CodeBuilder code = exprs.code;
        BiFunction<String, CodeExpr, CodeExpr> steady = (name, value) -> mayAssign
                ? code.snapshot(name, value)
                : value.type() == INT && Code.isPure(value) ? value : code.hold(name, value);
        String name = pattern instanceof Pattern.Name one ? one.variable().name() : "item";
        Consumer<CodeExpr> round = element -> {
            exprs.scoped(pattern.variables(), () -> {
                if (pattern instanceof Pattern.Name one && element instanceof CodeExpr.Name) {
                    exprs.define(one.variable(), element);
                } else {
                    exprs.bind(pattern, element);
                }
                body.run();
            });
            code.when(isDone, code::stop);
        };
        Expr indexed = Terms.operandOf(source, Builtin.INDICES);
        if (source instanceof Expr.Range range) {
            CodeExpr low = exprs.lower(range.low());
            count(name, low, steady.apply("high", exprs.lower(range.high())), round);
        } else if (indexed != null) {
            CodeExpr length = exprs.lower(Terms.length(indexed));
            boolean isStored = length instanceof CodeExpr.Call call
                    && call.operands().stream().allMatch(Code::isAtom);
            code.count(
                    name,
                    Code.ZERO,
                    Code.minus(isStored ? steady.apply("length", length) : code.snapshot("length", length), Code.ONE),
                    round);
        } else if (source instanceof Expr.Compose one && one.elements().size() == 1 && !mayAssign) {
            exprs.scoped(pattern.variables(), () -> {
                exprs.bind(pattern, exprs.lower(one.elements().get(0)));
                body.run();
            });
        } else if (source instanceof Expr.Library family && family.builtin().isLazy()) {
            walk(
                    family,
                    family.arguments().stream()
                            .map(each -> code.snapshot("pool", exprs.lower(each)))
                            .toList(),
                    round);
        } else {
            CodeExpr list = exprs.borrowed(source, name + "List");
            code.each(name, mayAssign && Code.isPlace(list) ? code.snapshot(name + "List", list) : list, round);
        }
    }

    public void count(String name, CodeExpr from, CodeExpr to, Consumer<CodeExpr> body) {
        if (Interval.of(to).high() < Long.MAX_VALUE) {
            exprs.code.count(name, from, to, body);
        } else {
            exprs.code.count(name, from, to, counter -> exprs.unit.arithmetic.plus(counter, Code.ONE), body);
        }
    }

    private void walk(Expr.Library family, List<CodeExpr> arguments, Consumer<CodeExpr> round) {
        ProgramUnit unit = exprs.unit;
        CodeExpr at = exprs.code.variable("odometer", Code.zero(unit.library.type("Odometer")));
        CodeExpr pool = arguments.get(0);
        CodeExpr digits = Code.field(at, "digits");
        CodeExpr hasNext = switch (family.builtin()) {
            case PRODUCT -> unit.call("nextProduct", at, pool);
            case SUBSETS -> unit.call("nextSubset", at, exprs.length(pool));
            case COMBINATIONS -> unit.call("nextCombination", at, exprs.length(pool), arguments.get(1));
            case PERMUTATIONS -> unit.call("nextPermutation", at, exprs.length(pool));
            default -> unit.call("nextPartition", at, pool);
        };
        exprs.code.loop(
                hasNext,
                () -> round.accept(
                        family.builtin() == Builtin.PARTITIONS
                                ? unit.call("copy", digits)
                                : unit.call(
                                        family.builtin() == Builtin.PRODUCT ? "oneFromEach" : "selected",
                                        pool,
                                        digits)));
    }
}
