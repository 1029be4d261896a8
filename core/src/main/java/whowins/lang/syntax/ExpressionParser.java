package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import whowins.base.Mistake;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.syntax.ExprSyntax.Connective;
import whowins.lang.syntax.Token.Kind;

/** Parses expressions by recursive descent, with precedence climbing for the binary operators. */
final class ExpressionParser {
    private final TokenStream in;

    ExpressionParser(TokenStream in) {
        this.in = in;
    }

    ExprSyntax expression() {
        return where(true);
    }

    /** An expression, or a tuple that may go without its brackets. */
    ExprSyntax expressions() {
        Token first = in.peek();
        List<ExprSyntax> elements = commaSeparated();
        return elements.size() == 1 ? elements.get(0) : new ExprSyntax.Tuple(elements, in.since(first));
    }

    List<ExprSyntax> commaSeparated() {
        List<ExprSyntax> elements = new ArrayList<>();
        do {
            elements.add(expression());
        } while (in.take(","));
        return elements;
    }

    /** Among {@code for} and {@code if} steps, an {@code if} starts the next step and not a conditional. */
    private ExprSyntax where(boolean conditionals) {
        Token first = in.peek();
        ExprSyntax body = equivalence(conditionals);
        while (in.take("where")) {
            List<ExprSyntax> patterns = new ArrayList<>();
            List<ExprSyntax> values = new ArrayList<>();
            do {
                patterns.add(singlePattern());
                in.expect("=", "after the name, as in: where x = 1");
                values.add(equivalence(conditionals));
            } while (in.sees(",") && in.ahead(in.pastBrackets(1)).is("=") && in.take(","));
            for (int i = patterns.size() - 1; i >= 0; i--) {
                body = new ExprSyntax.Where(patterns.get(i), values.get(i), body, in.since(first));
            }
        }
        return body;
    }

    private ExprSyntax equivalence(boolean conditionals) {
        Token first = in.peek();
        ExprSyntax left = conditional(conditionals);
        while (in.take("iff")) {
            left = new ExprSyntax.Logic(Connective.IFF, left, conditional(conditionals), in.since(first));
        }
        return left;
    }

    private ExprSyntax conditional(boolean allowed) {
        Token first = in.peek();
        ExprSyntax then = operation(OperatorTable.OR);
        if (!allowed || !in.take("if")) {
            return then;
        }
        ExprSyntax condition = operation(OperatorTable.OR);
        in.expect("else", "and the other value, as in: x if condition else y");
        in.descend();
        ExprSyntax otherwise = conditional(true);
        in.ascend();
        return new ExprSyntax.Conditional(condition, then, otherwise, in.since(first));
    }

    /** An expression whose operators bind at least as tightly as {@code least}. */
    ExprSyntax operation(int least) {
        in.descend();
        Token first = in.peek();
        ExprSyntax left = prefixed(least);
        for (int level = OperatorTable.level(in.peek()); level >= least; level = OperatorTable.level(in.peek())) {
            if (level == OperatorTable.COMPARISON) {
                left = comparison(left, first);
                continue;
            }
            String symbol = in.advance().text();
            if (level == OperatorTable.RANGE) {
                left = new ExprSyntax.Range(left, in.sees("]") ? null : operation(level + 1), in.since(first));
            } else if (level <= OperatorTable.AND) {
                Connective connective = level == OperatorTable.AND ? Connective.AND : Connective.OR;
                left = new ExprSyntax.Logic(connective, left, operation(level + 1), in.since(first));
            } else {
                ExprSyntax right = operation(Math.min(level + 1, OperatorTable.SIGN));
                left = new ExprSyntax.Binary(OperatorTable.arithmetic(symbol), left, right, in.since(first));
            }
        }
        in.ascend();
        return left;
    }

    private ExprSyntax comparison(ExprSyntax left, Token first) {
        List<ExprSyntax> operands = new ArrayList<>(List.of(left));
        List<Relation> relations = new ArrayList<>();
        while (OperatorTable.level(in.peek()) == OperatorTable.COMPARISON) {
            Relation relation = OperatorTable.relation(in.advance().text());
            if (relation == Relation.NOT_IN) {
                in.expect("in", "after this 'not'");
            }
            relations.add(relation);
            operands.add(operation(OperatorTable.RANGE));
        }
        return new ExprSyntax.Compare(operands, relations, in.since(first));
    }

    private ExprSyntax prefixed(int least) {
        Token first = in.peek();
        if (least <= OperatorTable.NOT && in.take("not")) {
            return new ExprSyntax.Not(operation(OperatorTable.NOT), in.since(first));
        }
        if (!in.take("-") && !in.take("+")) {
            return indexed();
        }
        if (in.peek().kind() == Kind.NUMBER && !in.ahead(1).is("**")) {
            return new ExprSyntax.Int(IntegerLiterals.value(in.advance(), first.is("-")), in.since(first));
        }
        ExprSyntax zero = new ExprSyntax.Int(0, first.span());
        return new ExprSyntax.Binary(
                OperatorTable.arithmetic(first.text()), zero, operation(OperatorTable.SIGN), in.since(first));
    }

    private ExprSyntax indexed() {
        Token first = in.peek();
        ExprSyntax target = atom();
        while (in.take("[")) {
            if (in.take("..")) {
                ExprSyntax to = in.sees("]") ? null : operation(OperatorTable.ARITHMETIC);
                closeIndex();
                target = new ExprSyntax.Slice(target, null, to, in.since(first));
                continue;
            }
            ExprSyntax index = in.sees(":") ? target : expression();
            closeIndex();
            target = index instanceof ExprSyntax.Range range
                    ? new ExprSyntax.Slice(target, range.low(), range.high(), in.since(first))
                    : new ExprSyntax.Index(target, index, in.since(first));
        }
        return target;
    }

    private void closeIndex() {
        if (in.sees(":")) {
            throw Mistake.inRules(
                    in.peek().span(), "a slice is written s[a..b], s[a..] or s[..b], and includes both ends");
        } else if (in.sees(",")) {
            throw in.expected("']' after the index", ". For a cell of a grid, write g[r][c]");
        }
        in.expect("]", "after the index");
    }

    private ExprSyntax atom() {
        Token token = in.peek();
        if (token.kind() == Kind.NUMBER) {
            return new ExprSyntax.Int(IntegerLiterals.value(in.advance(), false), token.span());
        } else if (token.kind() == Kind.LETTER) {
            return new ExprSyntax.Letter(in.advance().text().codePointAt(0), token.span());
        } else if (token.kind() == Kind.NAME && !Keywords.isGrammar(token.text())) {
            ExprSyntax.Name name = new ExprSyntax.Name(in.advance().text(), token.span());
            return in.take("(") ? call(name, token) : name;
        } else if (token.is("\"")) {
            return word();
        } else if (in.take("[")) {
            return bracketed(token, "]");
        } else if (in.take("(")) {
            return bracketed(token, ")");
        }
        throw in.expected("a value", missingValueHint(token));
    }

    private String missingValueHint(Token found) {
        if (in.behind(1).is("..")) {
            return ". A range needs both ends, as in 0..1e9";
        } else if (in.behind(1).is("-") && in.behind(2).is("-")) {
            return ErrorHints.forHabit("--");
        }
        return found.is("not")
                ? ". Put brackets around it: (not x)"
                : found.is("if") ? ". A choice is written: x if condition else y" : "";
    }

    private ExprSyntax bracketed(Token opener, String closer) {
        List<ExprSyntax> elements = new ArrayList<>();
        boolean comma = false;
        while (!in.sees(closer)) {
            ExprSyntax element = expression();
            if (elements.isEmpty() && in.sees("for")) {
                List<ExprSyntax.Step> steps = steps();
                in.expect(closer, "to end the list");
                return new ExprSyntax.Comprehension(steps, element, in.since(opener));
            }
            elements.add(element);
            if (!in.take(",")) {
                break;
            }
            comma = true;
        }
        closeElements(closer);
        if (opener.is("[")) {
            return new ExprSyntax.Listing(elements, in.since(opener));
        } else if (elements.size() > 1) {
            return new ExprSyntax.Tuple(elements, in.since(opener));
        } else if (elements.isEmpty() || comma) {
            throw Mistake.inRules(in.since(opener), "a tuple has at least two elements, as in (a, b)");
        }
        return elements.get(0);
    }

    private ExprSyntax call(ExprSyntax.Name function, Token first) {
        List<ExprSyntax.Name> labels = new ArrayList<>();
        List<ExprSyntax> arguments = new ArrayList<>();
        boolean labelled = Keywords.ANSWERS.contains(function.text())
                || (Keywords.CONTEXTUAL_ANSWERS.contains(function.text())
                        && in.ahead(1).is("="));
        while (!in.sees(")")) {
            if (labelled) {
                Token label = in.peek();
                labels.add(
                        in.take("starts")
                                ? new ExprSyntax.Name(label.text(), label.span())
                                : in.newName("a name to replace, as in " + function.text() + "(n = 3)"));
                in.expect("=", "and the new value");
            }
            Token start = in.peek();
            ExprSyntax argument = expression();
            arguments.add(in.sees("for") ? new ExprSyntax.Comprehension(steps(), argument, in.since(start)) : argument);
            if (!in.take(",")) {
                break;
            }
        }
        closeElements(")");
        return new ExprSyntax.Call(function, labels, arguments, in.since(first));
    }

    private void closeElements(String closer) {
        if (!in.take(closer)) {
            throw in.expected("',' or '" + closer + "'");
        }
    }

    private ExprSyntax word() {
        Token quote = in.advance();
        List<ExprSyntax> pieces = new ArrayList<>();
        boolean plain = true;
        while (!in.take("\"")) {
            if (in.take("{")) {
                plain = false;
                if (in.sees("}")) {
                    throw in.expected("a value between the braces", ". For braces in a word, write {{ and }}");
                }
                pieces.add(expression());
                in.expect("}", "after the inserted value");
            } else if (in.peek().kind() != Kind.TEXT) {
                throw in.expected("the end of the word");
            } else {
                Token text = in.advance();
                pieces.add(new ExprSyntax.Word(text.text(), text.span()));
            }
        }
        return plain
                ? new ExprSyntax.Word(pieces.isEmpty() ? "" : ((ExprSyntax.Word) pieces.get(0)).text(), in.since(quote))
                : new ExprSyntax.Format(pieces, in.since(quote));
    }

    /** A word in quotes that inserts no value. */
    String plainWord() {
        ExprSyntax word = word();
        if (word instanceof ExprSyntax.Word plain) {
            return plain.text();
        }
        throw Mistake.inRules(word.span(), "this word cannot insert a value. For braces, write {{ and }}");
    }

    /** The {@code for} and {@code if} steps of a comprehension or a move's head. */
    List<ExprSyntax.Step> steps() {
        List<ExprSyntax.Step> steps = new ArrayList<>();
        while (in.sees("for") || in.sees("if")) {
            steps.add(new ExprSyntax.Step(in.advance().is("for") ? patternIn() : null, where(false)));
        }
        if (in.sees("else")) {
            throw Mistake.inRules(
                    in.peek().span(),
                    "the 'if' before this 'else' only filters. For a choice of values, use brackets: (x if c else y)");
        }
        return steps;
    }

    /** A pattern, and the {@code in} after it. */
    ExprSyntax patternIn() {
        ExprSyntax pattern = pattern();
        in.expect("in", "and a list, as in: k in 1..3");
        return pattern;
    }

    /** A name, or a tuple of patterns that may go without its brackets. */
    ExprSyntax pattern() {
        Token first = in.peek();
        List<ExprSyntax> elements = new ArrayList<>();
        do {
            elements.add(singlePattern());
        } while (in.take(","));
        return elements.size() == 1 ? elements.get(0) : new ExprSyntax.Tuple(elements, in.since(first));
    }

    private ExprSyntax singlePattern() {
        Token first = in.peek();
        if (!in.take("(")) {
            return in.newName("a name");
        }
        in.descend();
        ExprSyntax pattern = pattern();
        in.ascend();
        closeElements(")");
        return pattern instanceof ExprSyntax.Tuple tuple
                ? new ExprSyntax.Tuple(tuple.elements(), in.since(first))
                : pattern;
    }
}
