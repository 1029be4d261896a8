package whowins.export.lower;

import static whowins.export.imperative.CodeType.Scalar.BOOL;

import java.util.List;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Primitive;
import whowins.lang.ir.Type;

/** Translates the operations that transformations introduce. All stores of persistent lists are one, so their handle is a dummy. */
record IntrinsicLowering(ExprLowering exprs) {
    CodeExpr lower(Expr.Intrinsic call) {
        ProgramUnit unit = exprs.unit;
        List<Expr> arguments = call.arguments();
        return switch (call.primitive()) {
            case ASSUME -> {
                exprs.code.when(
                        Code.not(exprs.lower(arguments.get(0))), () -> exprs.code.fail("an assumption does not hold"));
                yield Code.TRUE;
            }
            case CHECK -> {
                exprs.code.run(exprs.lower(arguments.get(0)));
                yield exprs.lower(arguments.get(1));
            }
            case FIRST -> new FoldLowering(exprs).first(arguments.get(0), arguments.get(1));
            case WITH -> plain("replaced", arguments);
            case SPLICE -> plain("spliced", arguments);
            case FILL -> plain("filled", arguments);
            case FIND ->
                unit.call(
                        "sliceIndex",
                        exprs.settled(arguments.get(0)),
                        exprs.settled(arguments.get(1)),
                        truth(exprs.lower(arguments.get(2))));
            case PREFIX_SUMS -> plain("prefixSums", arguments);
            case PREFIX_XORS -> plain("prefixXors", arguments);
            case MINIMA, MAXIMA ->
                unit.call(
                        "sparseTable", exprs.lower(arguments.get(0)), Code.truth(call.primitive() == Primitive.MINIMA));
            case GROUP -> plain("grouped", arguments);
            case LOOK_UP -> {
                CodeExpr table = exprs.code.hold("table", exprs.lower(arguments.get(0)));
                CodeExpr group = unit.call("groupOf", new CodeExpr.Field(table, 0), exprs.settled(arguments.get(1)));
                yield new CodeExpr.Element(new CodeExpr.Field(table, 1), exprs.code.view("group", group), false);
            }
            case RANK -> plain("rankIn", arguments);
            case BIT_SET -> plain("bitSet", arguments);
            case MEMBERS -> plain("members", arguments);
            case CONNECTED -> plain("connected", arguments);
            case STORE -> Code.ZERO;
            case INTERN -> stored(exprs.lower(arguments.get(1)));
            case SIZE -> plain("storedLength", arguments.subList(1, 2));
            case GET -> {
                CodeExpr element = plain("storedAt", arguments.subList(1, 3));
                yield call.type() == Type.BOOL ? truth(element) : element;
            }
            case PUT ->
                unit.call(
                        "storedWith",
                        exprs.lower(arguments.get(1)),
                        exprs.lower(arguments.get(2)),
                        number(exprs.lower(arguments.get(3))));
        };
    }

    private CodeExpr plain(String function, List<Expr> arguments) {
        return exprs.unit.library.call(function, exprs.lower(arguments));
    }

    private CodeExpr stored(CodeExpr list) {
        if (list.type().equals(Code.INTS)) {
            return exprs.unit.call("stored", list);
        }
        CodeExpr numbers = exprs.code.variable("numbers", Code.zero(Code.INTS));
        exprs.code.each(
                "x",
                list,
                element -> exprs.code.run(
                        exprs.unit.call("push", numbers, element.type() == BOOL ? number(element) : stored(element))));
        return exprs.unit.call("stored", numbers);
    }

    private static CodeExpr truth(CodeExpr scalar) {
        return scalar.type() == BOOL ? scalar : Code.not(Code.equal(scalar, Code.ZERO));
    }

    private static CodeExpr number(CodeExpr scalar) {
        return scalar.type() == BOOL ? Code.choose(scalar, Code.ONE, Code.ZERO) : scalar;
    }
}
