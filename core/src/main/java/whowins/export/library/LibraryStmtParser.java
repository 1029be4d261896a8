package whowins.export.library;

import static whowins.export.imperative.CodeType.Scalar.VOID;

import java.util.Objects;
import java.util.function.Consumer;
import whowins.export.imperative.Code;
import whowins.export.imperative.CodeBuilder;
import whowins.export.imperative.CodeExpr;
import whowins.export.imperative.CodeExpr.Operator;
import whowins.export.imperative.CodeStmt;
import whowins.export.imperative.CodeType;
import whowins.export.imperative.CodeVariable;
import whowins.export.imperative.CodeVariable.Storage;

/** Parses a function's body. A branch that a bound flag rules out is skipped unread, so it may use unbound names. */
record LibraryStmtParser(LibraryExprParser parser, CodeBuilder code, CodeType result) {
    void block() {
        LibraryTokens tokens = parser.tokens;
        tokens.expect("{");
        while (!tokens.accept("}")) {
            if (tokens.peek().startsWith("#")) {
                code.comment(tokens.next().substring(2));
            } else if (tokens.accept("if")) {
                branch(tokens);
            } else if (tokens.accept("while")) {
                CodeExpr condition = parser.expression();
                code.add(new CodeStmt.While(condition, code.capture(this::block)));
            } else if (tokens.accept("for")) {
                loop(tokens);
            } else if (tokens.accept("try")) {
                code.attempt(this::block, () -> {
                    tokens.expect("catch");
                    block();
                });
            } else {
                simple(tokens);
                tokens.expect(";");
            }
        }
    }

    private void branch(LibraryTokens tokens) {
        CodeExpr condition = parser.expression();
        if (condition.equals(Code.FALSE)) {
            tokens.skipBlock();
        }
        code.when(condition, this::block, () -> {
            if (tokens.accept("else")) {
                if (tokens.accept("if")) {
                    branch(tokens);
                } else {
                    block();
                }
            }
        });
        while (condition.equals(Code.TRUE) && tokens.accept("else")) {
            tokens.skipBlock();
        }
    }

    private void loop(LibraryTokens tokens) {
        String name = tokens.next();
        tokens.expect("in");
        CodeExpr source = parser.expression();
        Consumer<CodeExpr> body = element -> {
            parser.locals.put(name, element);
            block();
        };
        if (tokens.accept("..")) {
            code.count(name, source, parser.expression(), body);
        } else {
            code.each(name, source, body);
        }
    }

    private void simple(LibraryTokens tokens) {
        if (tokens.accept("let")) {
            declare(tokens, Storage.OWN);
        } else if (tokens.accept("view")) {
            declare(tokens, Storage.VIEW);
        } else if (tokens.accept("ref")) {
            declare(tokens, Storage.REFERENCE);
        } else if (tokens.accept("break")) {
            code.stop();
        } else if (tokens.accept("fail")) {
            code.fail(((CodeExpr.TextLiteral) parser.expression()).value());
        } else if (!tokens.accept("return")) {
            effect(tokens, parser.expression());
        } else if (result == VOID) {
            code.leave();
        } else {
            code.give(Code.converted(parser.expression(), result));
        }
    }

    private void effect(LibraryTokens tokens, CodeExpr first) {
        if (tokens.peek().equals(";")) {
            code.add(new CodeStmt.Run(first));
            return;
        }
        Operator step = Operator.find(tokens.next().replace("=", ""));
        CodeExpr value = parser.expression();
        code.assign(first, step == null ? value : Code.binary(first, step, value));
    }

    private void declare(LibraryTokens tokens, Storage storage) {
        String name = tokens.next();
        CodeType stated = tokens.accept(":") ? parser.type() : null;
        CodeExpr value = tokens.accept("=") ? parser.expression() : Code.zero(Objects.requireNonNull(stated));
        CodeType type = stated != null ? stated : CodeType.widened(value.type());
        parser.locals.put(name, code.declare(new CodeVariable(name, type, storage), value));
    }
}
