package whowins.export.library;

import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeFunction;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.imperative.CodeVariable.Storage;
import whowins.export.library.LibrarySource.Declaration;

/**
 * One instance of some library files, with its own variables and with its free names bound. A declaration is instantiated at its
 * first use, and a generic function once for each list of types, so a program holds only what it needs.
 */
public final class LibraryModule {
    /** A call that the exporter expands in place. */
    @FunctionalInterface
    public interface Macro {
        CodeExpr expand(List<CodeExpr> arguments);
    }

    private final @Nullable LibraryModule parent;
    private final String prefix;
    private final Map<String, Declaration> declarations = new HashMap<>();
    private final Map<String, Object> bound = new HashMap<>();
    private final Map<List<Object>, CodeFunction> instances = new HashMap<>();
    private final List<CodeVariable> variables = new ArrayList<>();
    private final List<LibraryModule> children = new ArrayList<>();

    private LibraryModule(@Nullable LibraryModule parent, String prefix, String... files) {
        this.parent = parent;
        this.prefix = prefix;
        for (String file : files) {
            declarations.putAll(LibrarySource.of(file));
        }
    }

    public static LibraryModule root(String... files) {
        return new LibraryModule(null, "", files);
    }

    /** A module that sees this one's names, but for those that it declares or binds. Its own names start with both prefixes. */
    public LibraryModule child(String more, String... files) {
        LibraryModule child = new LibraryModule(this, more.isEmpty() ? prefix : named(more), files);
        children.add(child);
        return child;
    }

    /** The name with this module's prefix, in camel case. */
    public String named(String name) {
        if (prefix.isEmpty()) {
            return name;
        }
        return (Character.isUpperCase(name.charAt(0)) ? capitalised(prefix) : prefix) + capitalised(name);
    }

    private static String capitalised(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    public LibraryModule bind(String name, CodeExpr value) {
        return put(name, value);
    }

    public LibraryModule bind(String name, boolean flag) {
        return put(name, Code.truth(flag));
    }

    public LibraryModule bind(String name, CodeType type) {
        return put(name, type);
    }

    public LibraryModule bind(String name, LibraryModule other) {
        return put(name, other);
    }

    public LibraryModule bind(String name, Macro macro) {
        return put(name, macro);
    }

    /** Binds a function that is generated at its first call. */
    public LibraryModule bindLazily(String name, Supplier<CodeFunction> function) {
        return bind(name, arguments -> {
            CodeFunction known = instances.get(List.of(name));
            CodeFunction made = known != null ? known : function.get();
            instances.put(List.of(name), made);
            return made.call(arguments);
        });
    }

    private LibraryModule put(String name, Object meaning) {
        bound.put(name, meaning);
        return this;
    }

    public CodeExpr value(String name) {
        return (CodeExpr) resolve(name);
    }

    public CodeType type(String name) {
        return (CodeType) resolve(name);
    }

    public CodeExpr call(String name, CodeExpr... arguments) {
        return call(name, List.of(arguments));
    }

    public CodeExpr call(String name, List<CodeExpr> arguments) {
        LibraryModule owner = owner(name);
        return owner.bound.get(name) instanceof Macro macro
                ? macro.expand(arguments)
                : owner.instance(name, arguments.stream().map(CodeExpr::type).toList())
                        .call(arguments);
    }

    /** A new variable of this module. */
    public CodeExpr declare(String name, CodeType type) {
        variables.add(CodeVariable.global(named(name), type));
        return variables.get(variables.size() - 1).read();
    }

    /** The variables that this module and those under it have so far. */
    public List<CodeVariable> state() {
        return Stream.concat(variables.stream(), children.stream().flatMap(child -> child.state().stream()))
                .toList();
    }

    /** A value, a type or a module. */
    Object resolve(String name) {
        LibraryModule owner = owner(name);
        Object known = owner.bound.get(name);
        if (known == null) {
            Declaration declaration = Objects.requireNonNull(owner.declarations.get(name));
            known = declaration.kind().equals("var") ? owner.variable(declaration) : owner.record(declaration);
            owner.bound.put(name, known);
        }
        return known;
    }

    private LibraryModule owner(String name) {
        if (bound.containsKey(name) || declarations.containsKey(name)) {
            return this;
        }
        return Objects.requireNonNull(parent, "the library has no " + name).owner(name);
    }

    private CodeExpr variable(Declaration declaration) {
        LibraryExprParser parser = new LibraryExprParser(this, declaration, Map.of());
        parser.tokens.expect(":");
        return declare(declaration.name(), parser.type());
    }

    private CodeType record(Declaration declaration) {
        LibraryExprParser parser = new LibraryExprParser(this, declaration, Map.of());
        String order = parser.tokens.accept("by") ? parser.tokens.next() : null;
        Map<String, CodeType> absent = new HashMap<>();
        List<CodeVariable> fields = new ArrayList<>();
        parser.tokens.expect("{");
        for (CodeVariable field : parser.tokens.list("}", () -> {
            CodeVariable each = parser.typedName(Storage.OWN);
            if (parser.tokens.accept("if") && parser.expression().equals(Code.FALSE)) {
                absent.put(each.name, CodeType.widened(each.type));
            }
            return each;
        })) {
            fields.addAll(absent.containsKey(field.name) ? List.of() : List.of(field));
        }
        return new CodeType.Struct(
                named(declaration.name()), fields, absent, order == null ? null : () -> instance(order, List.of()));
    }

    private CodeFunction instance(String name, List<CodeType> arguments) {
        Declaration declaration = Objects.requireNonNull(declarations.get(name), name);
        Map<String, CodeType> types = typeArguments(declaration, arguments);
        CodeFunction known = instances.get(List.of(name, types));
        if (known != null) {
            return known;
        }
        LibraryExprParser parser = new LibraryExprParser(this, declaration, types);
        parser.tokens.expect("(");
        List<CodeVariable> parameters = parser.tokens.list(
                ")",
                () -> parser.typedName(
                        parser.tokens.accept("ref")
                                ? Storage.REFERENCE
                                : parser.tokens.accept("own") ? Storage.OWN : Storage.VIEW));
        CodeType result = parser.tokens.accept(":") ? parser.type() : VOID;
        boolean isNative = declaration.kind().equals("native");
        CodeFunction function = new CodeFunction(
                named(name),
                parameters,
                result,
                isNative ? CodeFunction.Origin.NATIVE : CodeFunction.Origin.LIBRARY,
                declaration.comment());
        instances.put(List.of(name, types), function);
        parameters.forEach(parameter -> parser.locals.put(parameter.name, parameter.read()));
        return isNative ? function : function.define(code -> new LibraryStmtParser(parser, code, result).block());
    }

    /** Matches the written type of each parameter with its argument's. A type variable takes the first that it meets. */
    private Map<String, CodeType> typeArguments(Declaration declaration, List<CodeType> arguments) {
        LibraryTokens tokens = new LibraryTokens(declaration);
        Map<String, CodeType> types = new HashMap<>();
        for (CodeType argument : arguments) {
            while (!tokens.accept(":")) {
                tokens.next();
            }
            match(tokens, CodeType.widened(argument), types);
        }
        return types;
    }

    private static void match(LibraryTokens tokens, CodeType actual, Map<String, CodeType> types) {
        String token = tokens.next();
        if (token.matches("[A-Z]")) {
            types.putIfAbsent(token, actual);
        } else if ("[{(".contains(token)) {
            for (CodeType part : CodeType.parts(actual)) {
                match(tokens, part, types);
                tokens.next();
            }
        }
    }
}
