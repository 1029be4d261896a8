package whowins.export.lower;

import static whowins.export.imperative.CodeType.Scalar.INT;

import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;
import whowins.passes.terms.Terms;

/** Translates folds such as {@code sum} and {@code any}, fused with their generator so that no list is made. */
record FoldLowering(ExprLowering exprs) {
    /** So many written values are folded without a loop. */
    private static final int FEW = 8;

    /** @param start null where a list must not be empty */
    CodeExpr fold(Expr list, String name, @Nullable CodeExpr start, BinaryOperator<CodeExpr> step) {
        List<Expr> written =
                list instanceof Expr.Compose || list instanceof Expr.Literal ? Terms.writtenElements(list) : null;
        if (written != null
                && !written.isEmpty()
                && written.size() <= FEW
                && list.type().at(0) == Type.INT) {
            List<CodeExpr> values = exprs.lower(written);
            return values.stream()
                    .skip(1)
                    .reduce(start == null ? values.get(0) : step.apply(start, values.get(0)), step);
        }
        CodeExpr total = exprs.code.variable(name, Objects.requireNonNull(start));
        exprs.loops.elements(list, Code.FALSE, element -> exprs.code.assign(total, step.apply(total, element)));
        return total;
    }

    CodeExpr extreme(Expr list, boolean isLeast) {
        List<Expr> written = Terms.writtenElements(list);
        Type element = list.type().at(0);
        ProgramUnit unit = exprs.unit;
        if (element == Type.INT && written != null && !written.isEmpty() && written.size() <= FEW) {
            return fold(list, "", null, (a, b) -> unit.call(isLeast ? "min" : "max", a, b));
        } else if (unit.type(element) != INT || !(list instanceof Expr.Comprehension || list instanceof Expr.Range)) {
            return unit.call(isLeast ? "least" : "greatest", new BuiltinLowering(exprs).comparable(list));
        }
        CodeBuilder code = exprs.code;
        CodeExpr isEmpty = code.variable("isEmpty", Code.TRUE);
        CodeExpr best =
                code.variable(isLeast ? "lowest" : "highest", Code.number(isLeast ? Long.MAX_VALUE : Long.MIN_VALUE));
        exprs.loops.elements(list, Code.FALSE, each -> {
            code.assign(best, unit.call(isLeast ? "min" : "max", best, each));
            code.assign(isEmpty, Code.FALSE);
        });
        code.when(isEmpty, () -> code.fail("the least or greatest of no elements"));
        return best;
    }

    /** {@code any}, or {@code all}. */
    CodeExpr search(Expr list, boolean isAny) {
        CodeExpr result = exprs.code.variable(isAny ? "any" : "all", Code.truth(!isAny));
        exprs.loops.elements(list, isAny ? result : Code.not(result), element -> exprs.code.assign(result, element));
        return result;
    }

    CodeExpr length(Expr list) {
        if (list instanceof Expr.Range range) {
            CheckedArithmetic arithmetic = exprs.unit.arithmetic;
            CodeExpr low = exprs.code.hold("low", exprs.lower(range.low()));
            CodeExpr high = exprs.code.hold("high", exprs.lower(range.high()));
            return Code.choose(Code.less(high, low), Code.ZERO, arithmetic.plus(arithmetic.minus(high, low), Code.ONE));
        } else if (!(list instanceof Expr.Comprehension)) {
            return exprs.length(exprs.borrowed(list, "listed"));
        }
        return fold(list, "count", Code.ZERO, (count, element) -> {
            exprs.code.run(element);
            return Code.plus(count, Code.ONE);
        });
    }

    /** See {@link Primitive#FIRST}. */
    CodeExpr first(Expr list, Expr otherwise) {
        CodeBuilder code = exprs.code;
        CodeExpr isFound = code.variable("isFound", Code.FALSE);
        CodeExpr found = code.variable("found", Code.ZERO);
        exprs.loops.elements(list, isFound, element -> {
            code.assign(found, element);
            code.assign(isFound, Code.TRUE);
        });
        code.when(Code.not(isFound), () -> code.assign(found, exprs.lower(otherwise)));
        return found;
    }
}
