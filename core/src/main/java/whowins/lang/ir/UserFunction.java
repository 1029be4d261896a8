package whowins.lang.ir;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code def}, monomorphised for one list of argument types. Compared by identity. */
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

    /** The body is set after construction, since it may call the function. */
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
