package whowins.export.imperative;

import java.util.List;
import java.util.function.Consumer;

/** A function of an exported program. Compared by identity. */
public final class CodeFunction {
    /** Who wrote it, which decides how it is named. */
    public enum Origin {
        RULES,
        /** Instances of one generic function share a name where their parameters tell them apart. */
        LIBRARY,
        /** It has no body here: each target language has its own, in a {@link Prelude}. */
        NATIVE
    }

    public final String name;
    public final List<CodeVariable> parameters;
    public final CodeType result;
    public final Origin origin;

    /** One line, which may be empty. */
    public final String comment;

    private List<CodeStmt> body = List.of();

    public CodeFunction(String name, List<CodeVariable> parameters, CodeType result, Origin origin, String comment) {
        this.name = name;
        this.parameters = parameters;
        this.result = result;
        this.origin = origin;
        this.comment = comment;
    }

    /** A function that the exporter generates. */
    public static CodeFunction of(String name, String comment, CodeType result, CodeVariable... parameters) {
        return new CodeFunction(name, List.of(parameters), result, Origin.LIBRARY, comment);
    }

    /** The body is set after construction, since it may call the function. */
    public CodeFunction define(Consumer<CodeBuilder> writer) {
        CodeBuilder code = new CodeBuilder();
        body = code.capture(() -> writer.accept(code));
        CodeWalk.dropUnusedLocals(body);
        return this;
    }

    public List<CodeStmt> body() {
        return body;
    }

    public boolean isNative(String wanted) {
        return origin == Origin.NATIVE && name.equals(wanted);
    }

    public CodeExpr call(CodeExpr... arguments) {
        return call(List.of(arguments));
    }

    public CodeExpr call(List<CodeExpr> arguments) {
        return new CodeExpr.Call(this, Code.converted(arguments, i -> parameters.get(i).type));
    }
}
