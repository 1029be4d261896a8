package whowins.export.java;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.SMALL;
import static whowins.export.imperative.CodeType.Scalar.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeProgram;
import whowins.export.imperative.CodeStmt;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.imperative.LineWrapper;
import whowins.export.imperative.Prelude;
import whowins.export.imperative.StmtPrinter;

/** Prints a program as Java 8, in the class {@code Main}. The file is ASCII, so it needs no flag for its encoding. */
public final class JavaPrinter extends StmtPrinter {
    private static final Prelude PRELUDE = new Prelude(JavaPrinter.class);

    public JavaPrinter(CodeProgram program) {
        super(program, new JavaExprs(program, PRELUDE));
    }

    @Override
    public String source() {
        List<String> members = new ArrayList<>(globals());
        members.addAll(functions("static "));
        members.add("");
        members.addAll(natives("stdout"));
        members.addAll(PRELUDE.text("closing")
                .replace("$0", names.of(program.entry))
                .lines()
                .toList());
        for (CodeType type : program.types) {
            if (!(type instanceof CodeType.IndexOf)) {
                boolean isCompared = program.ordered.contains(type) || program.equated.contains(type);
                String name = names.of(type);
                members.add("");
                members.addAll(braced(
                        "static final class " + name + (isCompared ? " implements Comparable<" + name + ">" : ""),
                        type instanceof CodeType.ListOf list
                                ? listMembers(list, isCompared)
                                : recordMembers((CodeType.Product) type, isCompared)));
            }
        }
        List<String> lines =
                new ArrayList<>(program.comment.stream().map(this::comment).toList());
        lines.addAll(List.of("import java.util.*;", ""));
        lines.addAll(braced("public class Main", members));
        return LineWrapper.file(lines);
    }

    private List<String> listMembers(CodeType.ListOf list, boolean isCompared) {
        String comparing =
                PRELUDE.text("compareLists") + "\n" + PRELUDE.text(list.element() == BOOL ? "sortBooleans" : "sort");
        return (PRELUDE.text("list") + (isCompared ? "\n" + comparing : ""))
                .replace("$order", order(list.element(), "items[i]", "other.items[i]"))
                .replace("$List", names.of(list))
                .replace("$Item", exprs.type(list.element()))
                .lines()
                .toList();
    }

    private List<String> recordMembers(CodeType.Product type, boolean isCompared) {
        String name = names.of(type);
        List<CodeType> types = type.fieldTypes();
        List<String> fields = IntStream.range(0, types.size())
                .mapToObj(i -> type instanceof CodeType.Struct struct ? names.of(struct.fields.get(i)) : "at" + i)
                .toList();
        List<String> typed = IntStream.range(0, types.size())
                .mapToObj(i -> exprs.type(types.get(i)) + " " + fields.get(i))
                .toList();
        List<String> lines =
                new ArrayList<>(typed.stream().map(field -> field + ";").toList());
        if (!fields.isEmpty()) {
            lines.add(name + "() { this("
                    + exprs.list(types.stream()
                            .map(each -> Code.converted(Code.zero(each), each))
                            .toList()) + "); }");
            lines.addAll(braced(
                    name + "(" + String.join(", ", typed) + ")",
                    fields.stream()
                            .map(field -> "this." + field + " = " + field + ";")
                            .toList()));
        }
        lines.add(name + " copy() { return new " + name + "(" + String.join(", ", fields) + "); }");
        if (isCompared) {
            List<String> body = new ArrayList<>();
            if (type instanceof CodeType.Struct struct && struct.order != null) {
                body.add("return (int) " + names.of(struct.order.get()) + "(this, other);");
            } else {
                body.add("int order = 0;");
                for (int i = 0; i < fields.size(); i++) {
                    body.add("if (order == 0) order = "
                            + order(types.get(i), "this." + fields.get(i), "other." + fields.get(i)) + ";");
                }
                body.add("return order;");
            }
            lines.addAll(braced("public int compareTo(" + name + " other)", body));
        }
        return lines;
    }

    private String order(CodeType type, String left, String right) {
        return type instanceof CodeType.Scalar
                ? ((JavaExprs) exprs).boxed(type) + ".compare(" + left + ", " + right + ")"
                : left + ".compareTo(" + right + ")";
    }

    /** Nothing is final: javac would fold a loop's condition, and then refuse its body as unreachable. */
    @Override
    protected String declarator(CodeVariable variable, boolean isRead) {
        return (variable.isGlobal() ? "static " : "") + exprs.type(variable.type);
    }

    @Override
    protected String zeroInitialiser(CodeType type) {
        return type instanceof CodeType.Scalar ? "" : " = " + exprs.print(Code.zero(type));
    }

    @Override
    protected String assignment(CodeExpr place, CodeExpr value) {
        return place instanceof CodeExpr.Element element
                ? exprs.tight(element.list()) + ".set(" + exprs.list(List.of(element.index(), value)) + ")"
                : super.assignment(place, value);
    }

    @Override
    protected List<String> each(CodeStmt.Each loop, boolean isRead) {
        String list = exprs.tight(loop.list());
        String element = names.declare(loop.element());
        String index = names.declare(CodeVariable.parameter("at", SMALL));
        return List.of(
                "for (int " + index + " = 0; " + index + " < " + list + ".size; " + index + "++)",
                exprs.type(loop.element().type) + " " + element + " = " + list + ".items[" + index + "];");
    }

    @Override
    protected String write(List<CodeExpr> pieces) {
        return pieces.stream()
                .map(piece -> ".append(" + (piece.type() == TEXT ? exprs.print(piece) : exprs.widened(piece)) + ")")
                .collect(Collectors.joining("", "stdout", ""));
    }

    @Override
    protected boolean isSafeInComment(int character) {
        return character >= ' ' && character <= '~';
    }
}
