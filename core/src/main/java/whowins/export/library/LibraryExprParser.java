package whowins.export.library;

import static whowins.export.imperative.CodeType.Scalar.REAL;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeExpr.Operator;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.imperative.CodeVariable.Storage;
import whowins.export.library.LibrarySource.Declaration;

/** Parses the types and expressions of one instance of a declaration, by precedence climbing, straight to typed code. */
final class LibraryExprParser {
    final LibraryTokens tokens;
    final Map<String, CodeExpr> locals = new HashMap<>();

    private final LibraryModule module;
    private final Map<String, CodeType> typeArguments;

    LibraryExprParser(LibraryModule module, Declaration declaration, Map<String, CodeType> typeArguments) {
        this.module = module;
        this.typeArguments = typeArguments;
        tokens = new LibraryTokens(declaration);
    }

    CodeVariable typedName(Storage storage) {
        String name = tokens.next();
        tokens.expect(":");
        return new CodeVariable(name, type(), storage);
    }

    CodeType type() {
        String word = tokens.next();
        return switch (word) {
            case "[" -> new CodeType.ListOf(tokens.list("]", this::type).get(0));
            case "{" -> new CodeType.IndexOf(tokens.list("}", this::type).get(0));
            case "(" -> new CodeType.TupleOf(tokens.list(")", this::type));
            case "int", "small", "byte", "bool", "real", "text" ->
                CodeType.Scalar.valueOf(word.toUpperCase(Locale.ROOT));
            default ->
                tokens.accept("::")
                        ? ((LibraryModule) module.resolve(word)).type(tokens.next())
                        : Objects.requireNonNullElseGet(typeArguments.get(word), () -> module.type(word));
        };
    }

    CodeExpr expression() {
        CodeExpr condition = binary(0);
        if (!tokens.accept("?")) {
            return condition;
        }
        CodeExpr then = expression();
        tokens.expect(":");
        return Code.choose(condition, then, expression());
    }

    private CodeExpr binary(int outer) {
        CodeExpr left = unary();
        for (Operator next = Operator.find(tokens.peek());
                next != null && next.precedence > outer;
                next = Operator.find(tokens.peek())) {
            tokens.next();
            left = Code.binary(left, next, binary(next.precedence));
        }
        return left;
    }

    private CodeExpr unary() {
        if (tokens.accept("!")) {
            return Code.not(unary());
        } else if (tokens.accept("-")) {
            return Code.minus(Code.ZERO, unary());
        }
        CodeExpr value = primary();
        while (true) {
            if (tokens.accept("[")) {
                value = new CodeExpr.Element(
                        value, tokens.list("]", this::expression).get(0), false);
            } else if (!tokens.accept(".")) {
                return value;
            } else if (value.type() instanceof CodeType.TupleOf) {
                value = new CodeExpr.Field(value, Integer.parseInt(tokens.next()));
            } else {
                value = Code.field(value, tokens.next());
            }
        }
    }

    private CodeExpr primary() {
        String word = tokens.next();
        if (word.equals("(")) {
            List<CodeExpr> elements = tokens.list(")", this::expression);
            return elements.size() == 1 ? elements.get(0) : Code.tuple(elements);
        } else if (word.equals("[")) {
            List<CodeExpr> elements = tokens.list("]", this::expression);
            return elements.isEmpty()
                    ? Code.EMPTY
                    : Code.make(
                            new CodeType.ListOf(CodeType.widened(elements.get(0).type())), elements);
        } else if (word.startsWith("\"")) {
            return Code.text(word.substring(1, word.length() - 1));
        } else if (word.startsWith("'")) {
            return new CodeExpr.IntLiteral(word.charAt(1), true);
        } else if (Character.isDigit(word.charAt(0))) {
            return Code.number(Long.parseLong(word));
        } else if (word.equals("true") || word.equals("false")) {
            return Code.truth(word.equals("true"));
        }
        return tokens.accept("::") ? name((LibraryModule) module.resolve(word), tokens.next()) : name(module, word);
    }

    private CodeExpr name(LibraryModule scope, String word) {
        if (!tokens.accept("(")) {
            return scope.equals(module) && locals.containsKey(word) ? locals.get(word) : scope.value(word);
        } else if (Character.isUpperCase(word.charAt(0))) {
            Map<String, CodeExpr> fields = new HashMap<>();
            tokens.list(")", this::namedField).forEach(field -> fields.put(field.getKey(), field.getValue()));
            return Code.make((CodeType.Struct) scope.type(word), fields);
        }
        List<CodeExpr> arguments = tokens.list(")", this::expression);
        return word.equals("real") ? Code.converted(arguments.get(0), REAL) : scope.call(word, arguments);
    }

    private Map.Entry<String, CodeExpr> namedField() {
        String name = tokens.next();
        tokens.expect(":");
        return Map.entry(name, expression());
    }
}
