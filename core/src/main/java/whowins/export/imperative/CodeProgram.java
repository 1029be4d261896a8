package whowins.export.imperative;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A whole program: all that its entry function can reach, each thing after those that it needs. */
public final class CodeProgram {
    /** Any text; a printer makes it safe. */
    public final List<String> comment;

    public final CodeFunction entry;
    public final Set<CodeType> types = new LinkedHashSet<>();
    public final Set<CodeVariable> globals = new LinkedHashSet<>();
    public final Set<CodeFunction> functions = new LinkedHashSet<>();

    /** The types whose values are compared or sorted. */
    public final Set<CodeType> ordered = new HashSet<>();

    /** The types whose values are tested for equality. */
    public final Set<CodeType> equated = new HashSet<>();

    /** The functions that another one calls before they are defined. */
    public final Set<CodeFunction> calledEarly = new LinkedHashSet<>();

    /** At least one function of each cycle of calls. */
    public final Set<CodeFunction> recursive = new HashSet<>();

    private final Set<CodeFunction> begun = new HashSet<>();

    public CodeProgram(List<String> comment, CodeFunction entry) {
        this.comment = comment;
        this.entry = entry;
        link(entry);
    }

    private void link(CodeFunction function) {
        if (!begun.add(function) || function.origin == CodeFunction.Origin.NATIVE) {
            return;
        }
        link(function.result);
        function.parameters.forEach(parameter -> link(parameter.type));
        for (CodeExpr expr : CodeWalk.expressions(function.body())) {
            link(expr);
            if (expr instanceof CodeExpr.Call call
                    && call.function().origin != CodeFunction.Origin.NATIVE
                    && !functions.contains(call.function())) {
                recursive.add(call.function());
                calledEarly.addAll(call.function().equals(function) ? List.of() : List.of(call.function()));
            }
        }
        functions.add(function);
    }

    private void link(CodeExpr expr) {
        link(expr.type());
        if (expr instanceof CodeExpr.Name name && name.variable().isGlobal() && !globals.contains(name.variable())) {
            List<CodeExpr> needed = new ArrayList<>();
            Stream.ofNullable(name.variable().initial).forEach(initial -> CodeWalk.collect(initial, needed));
            needed.forEach(this::link);
            globals.add(name.variable());
        } else if (expr instanceof CodeExpr.Binary test && test.operator().isComparison()) {
            boolean isEquality =
                    test.operator() == CodeExpr.Operator.EQUAL || test.operator() == CodeExpr.Operator.NOT_EQUAL;
            compare(test.left().type(), isEquality ? equated : ordered);
        } else if (expr instanceof CodeExpr.Call call) {
            link(call.function());
            if (call.function().isNative("sort")) {
                compare(call.operands().get(0).type(), ordered);
            }
        }
    }

    private void link(CodeType type) {
        if (!(type instanceof CodeType.Scalar) && !types.contains(type)) {
            CodeType.parts(type).forEach(this::link);
            types.add(type);
            if (type instanceof CodeType.IndexOf index) {
                compare(index.key(), ordered);
            }
        }
    }

    private void compare(CodeType type, Set<CodeType> how) {
        if (!how.add(type)) {
            return;
        }
        if (type instanceof CodeType.Struct struct && struct.order != null) {
            link(struct.order.get());
        } else {
            CodeType.parts(type).forEach(part -> compare(part, how));
        }
    }
}
