package whowins.lang.ir;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code def} at one list of argument types. Two functions are the same only when they are the same object. */
public final class UserFunction {
    private final String name;
    private final List<Variable> parameters;
    private final Type result;
    private @Nullable Expr body;

    public UserFunction(String name, List<Variable> parameters, Type result) {
        this.name = name;
        this.parameters = parameters;
        this.result = result;
    }

    /** The body comes after the function exists, since it may call it. */
    public void define(Expr definition) {
        body = definition;
    }

    public String name() {
        return name;
    }

    public List<Variable> parameters() {
        return parameters;
    }

    public Type result() {
        return result;
    }

    public Expr body() {
        return Objects.requireNonNull(body);
    }

    @Override
    public String toString() {
        return name;
    }
}
