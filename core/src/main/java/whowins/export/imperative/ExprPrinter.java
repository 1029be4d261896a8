package whowins.export.imperative;

import static whowins.export.imperative.CodeType.Scalar.BYTE;
import static whowins.export.imperative.CodeType.Scalar.INT;
import static whowins.export.imperative.CodeType.Scalar.SMALL;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import whowins.export.imperative.CodeExpr.Operator;

/** Prints expressions in the syntax that C++ and Java share. A subclass supplies the rest. */
public abstract class ExprPrinter {
    protected final Prelude prelude;
    protected final Identifiers names;

    /** The natives that have been called so far, and the words of those that were inlined. */
    final Set<String> natives = new HashSet<>();

    protected ExprPrinter(CodeProgram program, Prelude prelude) {
        this.prelude = prelude;
        Set<String> reserved = new HashSet<>(Prelude.words(prelude.text("reserved")));
        reserved.addAll(prelude.all("define").keySet());
        names = new Identifiers(program, reserved);
    }

    public abstract String type(CodeType type);

    /** One that does not fit 32 bits. */
    protected abstract String wideLiteral(long value);

    protected abstract String component(CodeExpr tuple, int index);

    protected abstract String element(CodeExpr.Element element);

    protected abstract String make(CodeExpr.Make make);

    /** The result binds as tightly as a unary operator. */
    protected abstract String cast(CodeType type, CodeExpr operand);

    /** A comparison of two lists, tuples or records. */
    protected abstract String comparison(CodeExpr.Binary test);

    protected String callee(CodeFunction function) {
        return names.of(function);
    }

    /** What the target prints in place of the expression: itself, or the operand of a native that does nothing there. */
    public CodeExpr essence(CodeExpr expr) {
        return expr instanceof CodeExpr.Call call
                        && call.function().origin == CodeFunction.Origin.NATIVE
                        && "$0".equals(prelude.all("inline").get(call.function().name))
                ? essence(call.operands().get(0))
                : expr;
    }

    public String print(CodeExpr written) {
        CodeExpr expr = essence(written);
        if (expr instanceof CodeExpr.IntLiteral literal) {
            long value = literal.value();
            return literal.isLetter() && value >= ' ' && value <= '~'
                    ? quoted(Character.toString((int) value), '\'')
                    : isNarrow(literal) ? Long.toString(value) : wideLiteral(value);
        } else if (expr instanceof CodeExpr.BoolLiteral literal) {
            return Boolean.toString(literal.value());
        } else if (expr instanceof CodeExpr.TextLiteral literal) {
            return quoted(literal.value(), '"');
        } else if (expr instanceof CodeExpr.Name name) {
            return names.of(name.variable());
        } else if (expr instanceof CodeExpr.Field field) {
            return field.target().type() instanceof CodeType.Struct struct
                    ? tight(field.target()) + "." + names.of(struct.fields.get(field.index()))
                    : component(field.target(), field.index());
        } else if (expr instanceof CodeExpr.Element element) {
            return element(element);
        } else if (expr instanceof CodeExpr.Not not) {
            return "!" + tight(not.operand());
        } else if (expr instanceof CodeExpr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof CodeExpr.Choice choice) {
            return loose(choice.condition()) + " ? " + loose(choice.then()) + " : " + print(choice.otherwise());
        } else if (expr instanceof CodeExpr.Call call) {
            return call(call);
        }
        return expr instanceof CodeExpr.Make make
                ? make(make)
                : cast(expr.type(), expr.operands().get(0));
    }

    /** In parentheses, unless it binds as tightly as a name. */
    public String tight(CodeExpr written) {
        CodeExpr expr = essence(written);
        String text = print(expr);
        return expr instanceof CodeExpr.Binary
                        || expr instanceof CodeExpr.Choice
                        || expr instanceof CodeExpr.Not
                        || text.startsWith("-")
                ? "(" + text + ")"
                : text;
    }

    /** As 64 bits, where the target would take it for 32 or for a character. */
    public String widened(CodeExpr expr) {
        return isNarrow(expr) ? cast(INT, expr) : tight(expr);
    }

    public String list(List<CodeExpr> operands) {
        return operands.stream().map(this::print).collect(Collectors.joining(", "));
    }

    private String loose(CodeExpr expr) {
        return expr instanceof CodeExpr.Choice ? tight(expr) : print(expr);
    }

    private String call(CodeExpr.Call call) {
        CodeFunction function = call.function();
        if (function.origin != CodeFunction.Origin.NATIVE) {
            return callee(function) + "(" + list(call.operands()) + ")";
        }
        String pattern = prelude.all("inline").get(function.name);
        if (pattern == null) {
            natives.add(function.name);
            return function.name + "(" + list(call.operands()) + ")";
        }
        natives.addAll(Prelude.words(pattern));
        String[] pieces = pattern.split("\\$", -1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            CodeExpr argument = call.operands().get(pieces[i].charAt(0) - '0');
            text.append(pieces[i].startsWith(".", 1) ? tight(argument) : print(argument))
                    .append(pieces[i].substring(1));
        }
        return text.toString();
    }

    private String binary(CodeExpr.Binary binary) {
        Operator operator = binary.operator();
        if (!(binary.left().type() instanceof CodeType.Scalar)) {
            return comparison(binary);
        } else if (operator == Operator.SUBTRACT && binary.left().equals(Code.ZERO)) {
            return "-" + widened(binary.right());
        }
        boolean isShift = operator == Operator.SHIFT_LEFT || operator == Operator.SHIFT_RIGHT;
        boolean mustWiden = binary.type() == INT && isNarrow(binary.left()) && (isShift || isNarrow(binary.right()));
        return (mustWiden ? cast(INT, binary.left()) : operand(binary.left(), operator, true)) + " " + operator.symbol
                + " " + operand(binary.right(), operator, false);
    }

    /** Parentheses are left out only where readers and compilers' warnings agree that they are not needed. */
    private String operand(CodeExpr expr, Operator outer, boolean isLeft) {
        if (!(expr instanceof CodeExpr.Binary inner)) {
            return expr instanceof CodeExpr.Choice || (expr instanceof CodeExpr.Not && !outer.isLogical())
                    ? tight(expr)
                    : print(expr);
        }
        Operator own = inner.operator();
        boolean isChain = own.precedence == outer.precedence && !own.isComparison() && (isLeft || own.isLogical());
        boolean isTighter =
                own.precedence > outer.precedence && !own.isLogical() && !own.isBitwise() && !outer.isBitwise();
        return isChain || isTighter ? print(expr) : tight(expr);
    }

    private static boolean isNarrow(CodeExpr expr) {
        if (expr instanceof CodeExpr.IntLiteral literal) {
            return literal.value() > Integer.MIN_VALUE && literal.value() <= Integer.MAX_VALUE;
        } else if (expr instanceof CodeExpr.Choice choice) {
            return isNarrow(choice.then()) && isNarrow(choice.otherwise());
        }
        return expr.type() == SMALL || expr.type() == BYTE;
    }

    /** No two question marks stand together, as they might start a trigraph. */
    private static String quoted(String text, char quote) {
        String escaped = text.replace("\\", "\\\\")
                .replace("" + quote, "\\" + quote)
                .replace("\n", "\\n")
                .replace("\t", "\\t");
        return quote + escaped.replace("??", "?\\077") + quote;
    }
}
