package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import whowins.base.Mistake;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.syntax.Token.Kind;

/** The grammar of a move's statements. */
final class StatementParser {
    private final TokenStream in;
    private final ExpressionParser values;
    private final SyntaxRecovery recovery;
    private boolean sawGain;

    StatementParser(TokenStream in, ExpressionParser values, SyntaxRecovery recovery) {
        this.recovery = recovery;
        this.in = in;
        this.values = values;
    }

    boolean sawGain() {
        return sawGain;
    }

    /** A colon, then statements on the same line or an indented block. */
    List<StmtSyntax> body() {
        in.expect(":", "and then what happens");
        if (in.atEnd()) {
            throw in.expected("a statement after the colon, or indented on the next line", "");
        }
        in.descend();
        List<StmtSyntax> statements = new ArrayList<>();
        if (in.peek().startsLine()) {
            block(statements);
        } else {
            line(statements, false);
        }
        in.ascend();
        return statements;
    }

    private void block(List<StmtSyntax> statements) {
        Token first = in.upcoming();
        Token faulty = null;
        while (true) {
            Token next = in.upcoming();
            TokenStream.Mark start = in.mark();
            int sound = statements.size();
            try {
                if (in.atEnd() || (isElse(next) && TokenStream.compareIndent(next, first) < 0)) {
                    return;
                } else if (TokenStream.compareIndent(next, first) != 0) {
                    throw misaligned();
                }
                Token outer = in.setMargin(next);
                if (faulty != null && isElse(next)) {
                    // Its `if` was given up.
                    statements.add(SyntaxRecovery.scopeOf(branch(next, true), faulty));
                } else {
                    line(statements, true);
                }
                boolean isWhole = in.atEnd();
                in.setMargin(outer);
                if (!isWhole) {
                    if (in.upcoming().startsLine()) {
                        start = in.mark();
                        sound = statements.size();
                    }
                    throw leftOver();
                }
            } catch (Mistake mistake) {
                if (faulty != null && in.takenSince(start).isEmpty() && isOutOfLineLike(faulty, first)) {
                    recovery.excuse(mistake);
                } else {
                    recovery.report(mistake, start);
                }
                faulty = in.takenSince(start).isEmpty() ? in.upcoming() : next;
                statements.subList(sound, statements.size()).clear();
                statements.addAll(skip(start, first));
            }
        }
    }

    /** Whether the upcoming line is indented as an earlier faulty one, and not as the first of its block. */
    private boolean isOutOfLineLike(Token faulty, Token first) {
        Token next = in.upcoming();
        return TokenStream.guessIndentOrder(next, faulty) == 0 && TokenStream.guessIndentOrder(next, first) != 0;
    }

    /** Gives up a faulty move or statement, all but its blocks. */
    List<StmtSyntax> skip(TokenStream.Mark start, Token margin) {
        return recovery.skip(start, margin, nested -> {
            in.descend();
            block(nested);
        });
    }

    /** The mistake of a token that follows a whole statement. */
    Mistake leftOver() {
        if (isElse(in.peek())) {
            return strayElse();
        }
        return in.peek().startsLine()
                ? misaligned()
                : in.expected("the end of the statement", in.sees(",") ? ". Separate statements with ;" : hint());
    }

    private String hint() {
        return ErrorHints.forHabit(in.peek().text());
    }

    private Mistake misaligned() {
        return Keywords.DECLARATIONS.contains(in.peek().text())
                ? Parser.indentedDeclaration(in.peek())
                : Mistake.inRules(
                        in.peek().span(),
                        "this line does not line up with the statements above it. The statements of a block each"
                                + " start a line, equally indented");
    }

    private Mistake strayElse() {
        return Mistake.inRules(
                in.peek().span(),
                (in.sees("else") ? "'else:'" : "'elif'") + " must start its own line, right under its 'if'");
    }

    private void line(List<StmtSyntax> statements, boolean ownsLine) {
        statements.add(statement(ownsLine));
        while (in.take(";") && !in.atEnd()) {
            statements.add(statement(false));
        }
    }

    private StmtSyntax statement(boolean ownsLine) {
        Token first = in.peek();
        if (in.take("let")) {
            ExprSyntax pattern = values.pattern();
            in.expect("=", "and a value, as in: let x = 1");
            return new StmtSyntax.Let(pattern, values.expressions());
        } else if (in.take("if")) {
            ExprSyntax condition = values.expression();
            return new StmtSyntax.If(condition, body(), otherwise(first, ownsLine));
        } else if (in.take("for")) {
            return new StmtSyntax.For(values.patternIn(), values.expression(), body());
        } else if (first.is("while") && !startsAssignment()) {
            in.advance();
            return new StmtSyntax.While(values.expression(), body());
        } else if (in.take("split")) {
            return new StmtSyntax.Split(values.expression(), first.span());
        } else if (in.take("gain")) {
            sawGain = true;
            return new StmtSyntax.Gain(values.commaSeparated(), in.since(first));
        } else if (in.take("again")) {
            return new StmtSyntax.Again(first.span());
        } else if (isElse(first)) {
            throw strayElse();
        } else if (first.kind() == Kind.NAME && Keywords.isGrammar(first.text())) {
            throw notAStatement(first);
        }
        return assignment(first);
    }

    /** Whether the upcoming token, which is given, starts a further branch of an {@code if}. */
    private boolean isElse(Token next) {
        return next.is("else") || (next.is("elif") && !startsAssignment());
    }

    /** Whether the upcoming word is a name that is being assigned. That tells a variable {@code while} from the keyword. */
    private boolean startsAssignment() {
        int count = 1;
        while (in.ahead(count).is("[")) {
            count = in.pastBrackets(count);
        }
        Token after = in.ahead(count);
        return after.is("=") || after.is(",") || OperatorTable.update(after) != null;
    }

    private Mistake notAStatement(Token first) {
        if (first.is("var") || first.is("const")) {
            return in.expected("a statement", ". Inside a move, name a value with 'let'");
        }
        return first.startsLine() && Keywords.DECLARATIONS.contains(first.text())
                ? Parser.indentedDeclaration(first)
                : in.expected("a statement, such as n -= 1");
    }

    private List<StmtSyntax> otherwise(Token keyword, boolean ownsLine) {
        Token next = in.upcoming();
        if (!isElse(next)
                || !next.startsLine()
                || (ownsLine ? TokenStream.compareIndent(next, keyword) != 0 : in.atEnd())) {
            return List.of();
        }
        TokenStream.Mark start = in.mark();
        try {
            return branch(keyword, ownsLine);
        } catch (Mistake mistake) {
            recovery.report(mistake, start);
            List<StmtSyntax> salvaged = new ArrayList<>(skip(start, Objects.requireNonNull(start.margin())));
            salvaged.addAll(otherwise(keyword, ownsLine));
            return salvaged;
        }
    }

    private List<StmtSyntax> branch(Token keyword, boolean ownsLine) {
        if (in.advance().is("elif")) {
            in.descend();
            StmtSyntax branch = new StmtSyntax.If(values.expression(), body(), otherwise(keyword, ownsLine));
            in.ascend();
            return List.of(branch);
        } else if (in.sees("if")) {
            throw in.expected("':' after 'else'", ErrorHints.forHabit("elseif"));
        }
        return body();
    }

    private StmtSyntax assignment(Token first) {
        ExprSyntax target = values.expressions();
        if (in.take("=")) {
            return new StmtSyntax.Assign(target, values.expressions(), in.since(first));
        }
        Operator operator = OperatorTable.update(in.peek());
        if (operator != null) {
            in.advance();
            ExprSyntax update = new ExprSyntax.Binary(operator, target, values.expression(), in.since(first));
            return new StmtSyntax.Assign(target, update, update.span());
        }
        String hint = in.sees("wins")
                ? ". A move does not end the game: add a line such as 'end if n == 0: other wins'"
                : target instanceof ExprSyntax.Compare
                        ? ". To assign, write one ="
                        : target.span().text().startsWith("--")
                                ? ErrorHints.forHabit("--")
                                : ErrorHints.forUnknown(first.text(), Keywords.STATEMENTS);
        if (first.startsLine() && target instanceof ExprSyntax.Name && Keywords.DECLARATIONS.contains(first.text())) {
            throw Parser.indentedDeclaration(first);
        }
        throw Mistake.inRules(target.span(), "expected a statement, such as n -= 1, but this changes nothing" + hint);
    }
}
