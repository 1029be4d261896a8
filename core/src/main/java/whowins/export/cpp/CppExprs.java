package whowins.export.cpp;

import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.REAL;

import java.util.stream.Collectors;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeProgram;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.ExprPrinter;
import whowins.export.imperative.Prelude;

/** The expressions of C++17. Lists, tuples and records are values, and the standard library compares them. */
final class CppExprs extends ExprPrinter {
    CppExprs(CodeProgram program, Prelude prelude) {
        super(program, prelude);
    }

    @Override
    public String type(CodeType type) {
        if (type instanceof CodeType.Scalar scalar) {
            return switch (scalar) {
                case INT -> "Int";
                case SMALL -> "int";
                case BYTE -> "int8_t";
                case BOOL -> "bool";
                case REAL -> "double";
                case TEXT -> "const char*";
                case VOID -> "void";
            };
        } else if (type instanceof CodeType.Struct) {
            return names.of(type);
        }
        String parts = CodeType.parts(type).stream().map(this::type).collect(Collectors.joining(", "));
        return type instanceof CodeType.IndexOf
                ? "map<" + parts + ", Int>"
                : (type instanceof CodeType.ListOf ? "vector<" : "tuple<") + parts + ">";
    }

    @Override
    protected String wideLiteral(long value) {
        return value == Long.MIN_VALUE ? "LLONG_MIN" : value == Long.MAX_VALUE ? "LLONG_MAX" : value + "LL";
    }

    @Override
    protected String component(CodeExpr tuple, int index) {
        return "get<" + index + ">(" + print(tuple) + ")";
    }

    @Override
    protected String element(CodeExpr.Element element) {
        return tight(element.list())
                + (element.isChecked() ? ".at(" + print(element.index()) + ")" : "[" + print(element.index()) + "]");
    }

    @Override
    protected String make(CodeExpr.Make make) {
        return type(make.type()) + "{" + list(make.operands()) + "}";
    }

    @Override
    protected String cast(CodeType type, CodeExpr operand) {
        return operand instanceof CodeExpr.IntLiteral && type != INT && type != REAL
                ? print(operand)
                : type(type) + "(" + print(operand) + ")";
    }

    @Override
    protected String comparison(CodeExpr.Binary test) {
        return tight(test.left()) + " " + test.operator().symbol + " " + tight(test.right());
    }

    /** Argument-dependent look-up could otherwise prefer a function of that name in {@code std}. */
    @Override
    protected String callee(CodeFunction function) {
        boolean takesStandardTypes = function.parameters.stream()
                .anyMatch(each -> each.type instanceof CodeType.ListOf || each.type instanceof CodeType.TupleOf);
        return (function.origin == CodeFunction.Origin.RULES && takesStandardTypes ? "game::" : "")
                + names.of(function);
    }
}
