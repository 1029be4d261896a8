package whowins.export.java;

import static whowins.export.imperative.CodeType.Scalar.SMALL;

import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeProgram;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.ExprPrinter;
import whowins.export.imperative.Prelude;

/** The expressions of Java 8. Each type of list or tuple is a class of its own, so that no int is boxed. */
final class JavaExprs extends ExprPrinter {
    JavaExprs(CodeProgram program, Prelude prelude) {
        super(program, prelude);
        for (CodeType type : program.types) {
            if (type instanceof CodeType.ListOf list) {
                String element = type(list.element());
                names.nameType(type, Character.toUpperCase(element.charAt(0)) + element.substring(1) + "List");
            } else if (type instanceof CodeType.TupleOf tuple) {
                names.nameType(type, tuple.fieldTypes().size() == 2 ? "Pair" : "Tuple");
            }
        }
    }

    @Override
    public String type(CodeType type) {
        if (type instanceof CodeType.Scalar scalar) {
            return switch (scalar) {
                case INT -> "long";
                case SMALL -> "int";
                case BYTE -> "byte";
                case BOOL -> "boolean";
                case REAL -> "double";
                case TEXT -> "String";
                case VOID -> "void";
            };
        }
        return type instanceof CodeType.IndexOf index ? "TreeMap<" + boxed(index.key()) + ", Long>" : names.of(type);
    }

    String boxed(CodeType type) {
        String name = type == SMALL ? "integer" : type(type);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    @Override
    protected String wideLiteral(long value) {
        return value == Long.MIN_VALUE ? "Long.MIN_VALUE" : value == Long.MAX_VALUE ? "Long.MAX_VALUE" : value + "L";
    }

    @Override
    protected String component(CodeExpr tuple, int index) {
        return tight(tuple) + ".at" + index;
    }

    @Override
    protected String element(CodeExpr.Element element) {
        return tight(element.list()) + ".get(" + print(element.index()) + ")";
    }

    @Override
    protected String make(CodeExpr.Make make) {
        return "new " + type(make.type()) + "(" + list(make.operands()) + ")";
    }

    @Override
    protected String cast(CodeType type, CodeExpr operand) {
        return type == SMALL && operand instanceof CodeExpr.IntLiteral
                ? print(operand)
                : "(" + type(type) + ") " + tight(operand);
    }

    @Override
    protected String comparison(CodeExpr.Binary test) {
        return tight(test.left()) + ".compareTo(" + print(test.right()) + ") " + test.operator().symbol + " 0";
    }
}
