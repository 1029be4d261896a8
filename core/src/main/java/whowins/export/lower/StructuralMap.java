package whowins.export.lower;

import java.util.function.BiFunction;
import java.util.stream.IntStream;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Type;

/** Changes the values inside nested lists and tuples, by loops that follow the type. */
record StructuralMap(ExprLowering exprs) {
    CodeExpr withBagsSorted(CodeExpr value, Type type) {
        if (!Type.holdsBag(type)) {
            return value;
        }
        CodeExpr inner = withElementsSettled(value, type);
        return type instanceof Type.BagOf ? exprs.unit.call("sorted", inner) : inner;
    }

    /** The elements keep their order. */
    CodeExpr withElementsSettled(CodeExpr value, Type type) {
        return type instanceof Type.Sequence list && !Type.holdsBag(list.element())
                ? value
                : mapped(value, type, (element, i) -> withBagsSorted(element, type.at(i)));
    }

    /** See {@link Builtin#CONVERT}. */
    CodeExpr converted(CodeExpr value, Type from, Type to) {
        if (from.equals(to)) {
            return value;
        } else if (!(from instanceof Type.Atom)) {
            return mapped(value, to, (element, i) -> converted(element, from.at(i), to.at(i)));
        }
        return exprs.unit.call(
                to != Type.FRACTION ? "finiteInt" : from == Type.INT ? "fraction" : "extendedFraction", value);
    }

    private CodeExpr mapped(CodeExpr value, Type result, BiFunction<CodeExpr, Integer, CodeExpr> change) {
        CodeBuilder code = exprs.code;
        if (result instanceof Type.TupleOf tuple) {
            CodeExpr whole = code.hold("whole", value);
            return Code.tuple(IntStream.range(0, tuple.elements().size())
                    .mapToObj(i -> change.apply(new CodeExpr.Field(whole, i), i))
                    .toList());
        }
        CodeExpr all = code.variable("list", Code.zero(exprs.unit.type(result)));
        code.each("x", value, element -> code.run(exprs.unit.call("push", all, change.apply(element, 0))));
        return all;
    }
}
