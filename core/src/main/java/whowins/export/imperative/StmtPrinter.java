package whowins.export.imperative;

import static whowins.export.imperative.CodeType.Scalar.BOOL;
import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints statements and functions in the syntax that C++ and Java share. A subclass supplies the rest. */
public abstract class StmtPrinter {
    private static final String INDENT = "    ";

    /** A body joins its header's line if the two are no longer than this. */
    private static final int SHORT = 104;

    protected final CodeProgram program;
    protected final ExprPrinter exprs;
    protected final Identifiers names;

    private Set<CodeVariable> read = Set.of();

    protected StmtPrinter(CodeProgram program, ExprPrinter exprs) {
        this.program = program;
        this.exprs = exprs;
        names = exprs.names;
    }

    /** The whole file. */
    public abstract String source();

    /** What stands before the name of a variable. */
    protected abstract String declarator(CodeVariable variable, boolean isRead);

    /** What follows the name of a variable that starts at its type's zero. */
    protected abstract String zeroInitialiser(CodeType type);

    /** The header of a loop, and then any statements that start its body. */
    protected abstract List<String> each(CodeStmt.Each loop, boolean isRead);

    protected abstract String write(List<CodeExpr> pieces);

    /** Whether a comment may hold this character as it is. */
    protected abstract boolean isSafeInComment(int character);

    /** The lines that start a function's body. */
    protected List<String> prologue(CodeFunction function) {
        return List.of();
    }

    /** A text of the prelude with something in the place of {@code $0}. The definitions that it names are printed too. */
    protected final String snippet(String name, String argument) {
        exprs.natives.addAll(Prelude.words(exprs.prelude.text(name)));
        return exprs.prelude.text(name).replace("$0", argument);
    }

    protected String assignment(CodeExpr place, CodeExpr value) {
        if (value instanceof CodeExpr.Binary step
                && step.type() != BOOL
                && step.left().equals(place)) {
            return exprs.print(place)
                    + (step.operator() == CodeExpr.Operator.ADD && step.right().equals(Code.ONE)
                            ? "++"
                            : " " + step.operator().symbol + "= " + exprs.print(step.right()));
        }
        return exprs.print(place) + " = " + exprs.print(value);
    }

    /** The hand-written definitions that the code printed so far needs, beside those of these names. */
    protected final List<String> natives(String... more) {
        exprs.natives.addAll(List.of(more));
        return exprs.prelude.definitions(exprs.natives).stream()
                .flatMap(String::lines)
                .toList();
    }

    /** Neighbours of one type share a line. */
    protected final List<String> globals() {
        List<String> lines = new ArrayList<>();
        Map<String, List<CodeVariable>> groups = program.globals.stream()
                .collect(Collectors.groupingBy(
                        global -> declarator(global, true), LinkedHashMap::new, Collectors.toList()));
        groups.forEach((declarator, group) -> lines.add(group.stream()
                .map(global -> names.of(global) + initialiser(global.type, global.initial))
                .collect(Collectors.joining(", ", declarator + " ", ";"))));
        return lines;
    }

    protected final String signature(CodeFunction function) {
        names.enter(function);
        return function.parameters.stream()
                .map(parameter -> declarator(parameter, true) + " " + names.declare(parameter))
                .collect(Collectors.joining(", ", exprs.type(function.result) + " " + names.of(function) + "(", ")"));
    }

    /** An empty line stands before each that takes several. */
    protected final List<String> functions(String modifier) {
        List<String> lines = new ArrayList<>();
        for (CodeFunction function : program.functions) {
            read = CodeWalk.read(function.body());
            String header = modifier + signature(function);
            List<String> body = new ArrayList<>(prologue(function));
            body.addAll(block(function.body()));
            boolean isLong = !fits(header, body);
            if (isLong || !function.comment.isEmpty()) {
                lines.add("");
            }
            lines.addAll(function.comment.isEmpty() ? List.of() : List.of(comment(function.comment)));
            lines.addAll(isLong ? braced(header, body) : List.of(header + " { " + body.get(0) + " }"));
        }
        return lines;
    }

    /** A character that could end the comment, or join the next line to it, is shown as its code point. */
    protected final String comment(String text) {
        StringBuilder line = new StringBuilder("// ");
        String plain = text.replace("\t", INDENT).stripTrailing();
        int[] characters = plain.codePoints().toArray();
        for (int i = 0; i < characters.length; i++) {
            int character = characters[i];
            boolean isLast = i == characters.length - 1;
            boolean escapes = character == '\\'
                    ? isLast || characters[i + 1] == 'u'
                    : character == '/' && isLast && plain.endsWith("??/");
            line.append(
                    escapes || !isSafeInComment(character)
                            ? String.format("<U+%04X>", character)
                            : Character.toString(character));
        }
        return line.toString().stripTrailing();
    }

    protected static List<String> indented(List<String> lines) {
        return lines.stream().map(line -> line.isEmpty() ? line : INDENT + line).toList();
    }

    protected static List<String> braced(String header, List<String> body) {
        List<String> lines = new ArrayList<>(List.of(header + " {"));
        lines.addAll(indented(body));
        lines.add("}");
        return lines;
    }

    private String initialiser(CodeType type, @Nullable CodeExpr value) {
        return value == null
                        || (value instanceof CodeExpr.Make && value.operands().isEmpty())
                ? zeroInitialiser(type)
                : " = " + exprs.print(value);
    }

    private List<String> block(List<CodeStmt> block) {
        return names.scoped(() -> {
            List<String> lines = new ArrayList<>();
            block.forEach(
                    stmt -> lines.addAll(stmt.blocks().isEmpty() ? simple(stmt) : names.scoped(() -> compound(stmt))));
            return lines;
        });
    }

    private List<String> simple(CodeStmt stmt) {
        if (stmt instanceof CodeStmt.Comment note) {
            return List.of(comment(note.text()));
        } else if (stmt instanceof CodeStmt.Assign assign) {
            return exprs.essence(assign.value()).equals(assign.place())
                            && !assign.value().equals(assign.place())
                    ? List.of()
                    : List.of(assignment(assign.place(), assign.value()) + ";");
        } else if (stmt instanceof CodeStmt.Declare local) {
            CodeVariable variable = local.variable();
            return List.of(declarator(variable, read.contains(variable)) + " " + names.declare(variable)
                    + initialiser(variable.type, local.value()) + ";");
        } else if (stmt instanceof CodeStmt.Fail fail) {
            return List.of(exprs.prelude.text("throw") + "(" + exprs.print(Code.text(fail.reason())) + ");");
        } else if (stmt instanceof CodeStmt.Write write) {
            return List.of(write(write.operands()) + ";");
        }
        String keyword = stmt instanceof CodeStmt.Break ? "break" : stmt instanceof CodeStmt.Return ? "return" : "";
        return List.of((keyword + " " + exprs.list(stmt.operands())).strip() + ";");
    }

    private List<String> compound(CodeStmt stmt) {
        if (stmt instanceof CodeStmt.If branch) {
            String header = "if (" + exprs.print(branch.condition()) + ")";
            if (branch.otherwise().isEmpty()) {
                return controlled(header, block(branch.then()), branch.then());
            }
            List<String> then = braced(header, block(branch.then()));
            List<String> otherwise = block(branch.otherwise());
            boolean isChain =
                    branch.otherwise().size() == 1 && branch.otherwise().get(0) instanceof CodeStmt.If;
            return continued(then, "else ", isChain && otherwise.size() > 1 ? otherwise : braced("", otherwise));
        } else if (stmt instanceof CodeStmt.Try attempt) {
            CodeVariable failure = CodeVariable.parameter("failure", VOID);
            List<String> body = braced("try", block(attempt.body()));
            return continued(
                    body,
                    "",
                    braced(
                            exprs.prelude.text("catch").replace("$0", names.declare(failure)),
                            block(attempt.handler())));
        }
        List<String> head;
        if (stmt instanceof CodeStmt.Count loop) {
            head = List.of("for (" + declarator(loop.counter(), true) + " " + names.declare(loop.counter()) + " = "
                    + exprs.print(loop.from()) + "; " + exprs.print(loop.condition()) + "; "
                    + assignment(loop.counter().read(), loop.next()) + ")");
        } else if (stmt instanceof CodeStmt.Each loop) {
            head = each(loop, read.contains(loop.element()));
        } else {
            head = List.of("while (" + exprs.print(stmt.operands().get(0)) + ")");
        }
        List<String> body = new ArrayList<>(head.subList(1, head.size()));
        body.addAll(block(stmt.blocks().get(0)));
        return controlled(
                head.get(0), body, head.size() > 1 ? List.of() : stmt.blocks().get(0));
    }

    private static List<String> controlled(String header, List<String> lines, List<CodeStmt> body) {
        boolean isBare = body.size() == 1 && !(body.get(0) instanceof CodeStmt.Declare) && fits(header, lines);
        return isBare ? List.of(header + " " + lines.get(0)) : braced(header, lines);
    }

    private static boolean fits(String header, List<String> body) {
        return body.size() == 1
                && !body.get(0).startsWith("//")
                && header.length() + body.get(0).length() <= SHORT;
    }

    private static List<String> continued(List<String> first, String keyword, List<String> second) {
        List<String> lines = new ArrayList<>(first.subList(0, first.size() - 1));
        lines.add("} " + keyword + second.get(0).strip());
        lines.addAll(second.subList(1, second.size()));
        return lines;
    }
}
