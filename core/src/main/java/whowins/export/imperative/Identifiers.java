package whowins.export.imperative;

import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the things of one program distinct names that are legal in the target, and as near to their own as can be. */
public final class Identifiers {
    private final Set<String> reserved;
    private final Map<Object, String> names = new HashMap<>();

    /** For each global name, the signatures of the functions that share it; null among them if nothing else may. */
    private final Map<String, Set<@Nullable Object>> globals = new HashMap<>();

    /** The names that a new local may not have: those in scope, and the globals that the function uses. */
    private final List<String> visible = new ArrayList<>();

    Identifiers(CodeProgram program, Set<String> reserved) {
        this.reserved = reserved;
        for (boolean isFromRules : new boolean[] {true, false}) {
            for (CodeVariable global : program.globals) {
                if (global.isFromRules == isFromRules) {
                    nameGlobal(global, legal(global.name), null);
                }
            }
            for (CodeFunction function : program.functions) {
                if ((function.origin == CodeFunction.Origin.RULES) == isFromRules) {
                    nameGlobal(function, legal(function.name), signature(function));
                }
            }
        }
        for (CodeType type : program.types) {
            if (type instanceof CodeType.Struct struct) {
                nameType(struct, struct.name);
                struct.fields.forEach(this::declare);
                visible.clear();
            }
        }
    }

    /** Of a variable, function or type. */
    public String of(Object named) {
        return Objects.requireNonNull(names.get(named));
    }

    /** No variable or function starts with a capital and lacks the final underscore that {@link #legal} adds. */
    public void nameType(CodeType type, String wanted) {
        nameGlobal(type, wanted, null);
    }

    void enter(CodeFunction function) {
        visible.clear();
        visible.add(of(function));
        for (CodeExpr expr : CodeWalk.expressions(function.body())) {
            Object used = expr instanceof CodeExpr.Name name && name.variable().isGlobal()
                    ? name.variable()
                    : expr instanceof CodeExpr.Call call ? call.function() : null;
            Stream.ofNullable(names.get(used)).forEach(visible::add);
        }
    }

    /** Names a local, until the end of the innermost {@link #scoped}. */
    public String declare(CodeVariable local) {
        String name = numbered(legal(local.name), candidate -> !visible.contains(candidate));
        visible.add(name);
        names.put(local, name);
        return name;
    }

    <T> T scoped(Supplier<T> block) {
        int outer = visible.size();
        T result = block.get();
        visible.subList(outer, visible.size()).clear();
        return result;
    }

    private void nameGlobal(Object named, String wanted, @Nullable Object signature) {
        String name = numbered(wanted, candidate -> {
            Set<@Nullable Object> sharers = globals.get(candidate);
            return sharers == null || (signature != null && !sharers.contains(null) && !sharers.contains(signature));
        });
        globals.computeIfAbsent(name, key -> new HashSet<>()).add(signature);
        names.put(named, name);
    }

    /** Overloads may not differ in scalars alone, which convert to each other, nor in what Java erases. */
    private static Object signature(CodeFunction function) {
        return function.parameters.stream()
                .map(each -> each.type instanceof CodeType.Scalar || each.type instanceof CodeType.IndexOf
                        ? VOID
                        : each.type)
                .toList();
    }

    private String numbered(String stem, Predicate<String> isFree) {
        String name = stem;
        for (int number = 2; reserved.contains(name) || !isFree.test(name); number++) {
            name = stem + number;
        }
        return name;
    }

    /** Capitals and underscores are where the macros, types and reserved names of both targets lie. */
    private String legal(String wanted) {
        String name = wanted.replaceAll("]$", "")
                .replaceAll("[^A-Za-z0-9]+", "_")
                .replaceAll("^_$", "each")
                .replaceAll("^(?=[_0-9])", "v");
        boolean mayClash = reserved.contains(name) || (name.length() > 1 && Character.isUpperCase(name.charAt(0)));
        return mayClash && !name.endsWith("_") ? name + "_" : name;
    }
}
