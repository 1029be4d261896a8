package whowins.compile.expr;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import whowins.base.Span;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/**
 * Emits functions, and the loops inside expressions, as methods of their own, to stay within the JIT's size limits.
 * Free variables, such as those of the position, become extra parameters (lambda lifting); packed ones stay packed.
 */
final class MethodOutliner {
    private static final int MOST_PARAMETER_SLOTS = 250;

    private static final int FEW_CALLS = 4;

    private MethodOutliner() {}

    static void call(MethodBuilder code, Expr.Call call) {
        UserFunction function = call.function();
        Uses uses = Uses.of(function.body());
        Map<Variable, VariableStorage> captured = captured(code, uses, Set.of());
        Map<Variable, VariableStorage> parameters = new LinkedHashMap<>();
        function.parameters().forEach(parameter -> parameters.put(parameter, new VariableStorage.Local(0)));
        parameters.putAll(captured);
        String descriptor = descriptor(parameters, function.result(), call.span());
        String name = code.owner.function(
                function, method -> write(open(code, method, descriptor, parameters), function, uses));
        code.self();
        call.arguments().forEach(argument -> ExprCompiler.push(code, argument));
        pass(code, captured);
        code.callOwn(name, descriptor);
    }

    /** Pushes the value of {@code expr}, which {@code body} leaves on the stack of a new method. */
    static void outline(MethodBuilder code, Expr expr, Type result, Consumer<MethodBuilder> body) {
        Set<Variable> read = new HashSet<>();
        Traversal.each(expr, each -> {
            if (each instanceof Expr.Read name) {
                read.add(name.variable());
            }
        });
        Map<Variable, VariableStorage> captured = captured(code, Uses.of(expr), read);
        String descriptor = descriptor(captured, result, expr.span());
        String name = code.owner.methodName("loop", expr.span());
        MethodBuilder inner = open(code, name, descriptor, captured);
        body.accept(inner);
        inner.end(MethodBuilder.returning(result));
        code.self();
        pass(code, captured);
        code.callOwn(name, descriptor);
    }

    private static void write(MethodBuilder code, UserFunction function, Uses uses) {
        boolean recursive = uses.functions().contains(function);
        if (recursive) {
            code.self();
            code.pushSite(function.body().span());
            code.callBase("enter");
        } else if (uses.functions().size() > 2 || callsIn(function.body()) > FEW_CALLS) {
            // Functions that each call the next twice take exponential time without any loop.
            code.self();
            code.push(1);
            code.callBase("spend");
        }
        // A function is written once, for callers that trace as well as for those that do not.
        TraceCompiler.muted(code, false, () -> ExprCompiler.push(code, function.body()));
        if (recursive) {
            code.self();
            code.callBase("leave");
        }
        code.end(MethodBuilder.returning(function.result()));
    }

    private static long callsIn(Expr expr) {
        return (expr instanceof Expr.Call ? 1 : 0)
                + Traversal.children(expr).stream()
                        .mapToLong(MethodOutliner::callsIn)
                        .sum();
    }

    /** In an order that depends on {@code uses} alone when there are no locals, so that all callers agree on it. */
    private static Map<Variable, VariableStorage> captured(MethodBuilder code, Uses uses, Set<Variable> locals) {
        List<Variable> wanted = new ArrayList<>(uses.globals());
        if (uses.mover()) {
            wanted.add(Variable.MOVER);
        }
        code.scope().keySet().stream().filter(locals::contains).forEach(wanted::add);
        Map<Variable, VariableStorage> captured = new LinkedHashMap<>();
        for (Variable variable : wanted) {
            VariableStorage storage = code.scope().get(variable);
            if (storage != null) {
                captured.put(variable, storage);
            }
        }
        return captured;
    }

    private static String descriptor(Map<Variable, VariableStorage> parameters, Type result, Span span) {
        if (2 * parameters.size() > MOST_PARAMETER_SLOTS) {
            throw ClassBuilder.tooLarge(
                    span, "a function or loop may use at most " + MOST_PARAMETER_SLOTS / 2 + " parameters and names");
        }
        StringBuilder descriptor = new StringBuilder("(");
        parameters.forEach((variable, storage) -> descriptor.append(JvmNames.descriptor(passedAs(variable, storage))));
        return descriptor.append(')').append(JvmNames.descriptor(result)).toString();
    }

    private static MethodBuilder open(
            MethodBuilder caller, String name, String descriptor, Map<Variable, VariableStorage> parameters) {
        MethodBuilder code = caller.owner.method(name, descriptor);
        int slot = 1;
        for (Map.Entry<Variable, VariableStorage> parameter : parameters.entrySet()) {
            VariableStorage storage = parameter.getValue() instanceof VariableStorage.Packed packed
                    ? new VariableStorage.Packed(slot, packed.codec())
                    : new VariableStorage.Local(slot);
            code.scope().put(parameter.getKey(), storage);
            slot += passedAs(parameter.getKey(), storage).isScalar() ? 2 : 1;
        }
        return code;
    }

    private static void pass(MethodBuilder code, Map<Variable, VariableStorage> captured) {
        captured.forEach((variable, storage) -> code.load(
                passedAs(variable, storage),
                storage instanceof VariableStorage.Packed packed
                        ? packed.slot()
                        : ((VariableStorage.Local) storage).slot()));
    }

    private static Type passedAs(Variable variable, VariableStorage storage) {
        return storage instanceof VariableStorage.Packed ? Type.INT : variable.type();
    }
}
