package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.StructureKind;

/** The grammar of a given's type. */
final class InputTypeParser {
    private static final String TYPES = "a type, such as 0..100, list(n) of 1..9 or word(1..20) of 'a'..'z'";

    private final TokenStream in;
    private final ExpressionParser values;

    InputTypeParser(TokenStream in, ExpressionParser values) {
        this.in = in;
        this.values = values;
    }

    InputSyntax input() {
        in.descend();
        InputSyntax input = unguarded(in.peek());
        in.ascend();
        return input;
    }

    private InputSyntax unguarded(Token first) {
        StructureKind kind = kindAhead();
        if (in.take("list") || in.take("bag")) {
            ExprSyntax length = length(first);
            in.expect("of", "and the type of the elements, as in: " + first.text() + "(n) of 1..9");
            return new InputSyntax.Sequence(first.is("bag"), length, input());
        } else if (in.take("word") || in.take("line")) {
            ExprSyntax length = length(first);
            in.expect("of", "and an alphabet, as in: " + first.text() + "(n) of 'a'..'z'");
            return new InputSyntax.Text(first.is("line"), length, values.operation(OperatorTable.RANGE));
        } else if (kind != null) {
            return structure(kind);
        } else if (in.sees("\"")) {
            return choice();
        } else if (in.sees("(") && !continuesExpression(in.ahead(in.pastBrackets(0)))) {
            return tuple();
        } else if (in.atEnd()) {
            throw in.expected(TYPES);
        }
        ExprSyntax bounds = values.operation(OperatorTable.RANGE);
        if (bounds instanceof ExprSyntax.Range range && range.high() != null) {
            return new InputSyntax.Int(range.low(), range.high(), range.span());
        }
        throw Mistake.inRules(bounds.span(), "expected " + TYPES + ". An integer is given by its bounds");
    }

    /** Rules may use these words as names, all but {@code tree}, so a call that starts a range stays a call. */
    private @Nullable StructureKind kindAhead() {
        for (StructureKind kind : StructureKind.values()) {
            if (in.sees(kind.word())) {
                boolean isType = kind == StructureKind.TREE
                        || (in.ahead(1).is("(") && !continuesExpression(in.ahead(in.pastBrackets(1))));
                return isType ? kind : null;
            }
        }
        return null;
    }

    private InputSyntax structure(StructureKind kind) {
        in.advance();
        String usage = ", as in: " + kind.word() + (kind.countsEdges() ? "(n, m)" : "(n)");
        in.expect("(", "and a size" + usage);
        ExprSyntax vertices = values.expression();
        ExprSyntax edges = null;
        if (kind.countsEdges()) {
            in.expect(",", "and the count of edges" + usage);
            edges = values.expression();
        }
        in.expect(")", "after the size" + usage);
        if (!kind.hasEdges() && in.sees("of")) {
            throw Mistake.inRules(
                    in.peek().span(),
                    "'of' puts a value on each edge of a tree, graph, digraph or dag, but " + kind.word()
                            + "(n) is a list of ints");
        }
        return new InputSyntax.Structure(kind, vertices, edges, in.take("of") ? input() : null);
    }

    private static boolean continuesExpression(Token next) {
        return OperatorTable.level(next) >= OperatorTable.RANGE || next.is("[");
    }

    private ExprSyntax length(Token keyword) {
        in.expect("(", "and a size, as in: " + keyword.text() + "(n)");
        ExprSyntax length = values.expression();
        in.expect(")", "after the size");
        return length;
    }

    private InputSyntax tuple() {
        in.advance();
        List<InputSyntax> elements = new ArrayList<>();
        do {
            elements.add(input());
        } while (in.take(","));
        in.expect(")", "to end the tuple");
        return elements.size() == 1 ? elements.get(0) : new InputSyntax.Tuple(elements);
    }

    private InputSyntax choice() {
        Set<String> words = new LinkedHashSet<>();
        do {
            Token quote = in.peek();
            if (!quote.is("\"")) {
                throw in.expected("another word in double quotes");
            }
            String word = values.plainWord();
            if (word.isEmpty() || word.indexOf(' ') >= 0 || word.indexOf('\t') >= 0 || word.indexOf('\n') >= 0) {
                throw Mistake.inRules(
                        in.since(quote), "a choice is read as one token, so it needs letters and no blanks");
            } else if (!words.add(word)) {
                throw Mistake.inRules(in.since(quote), "this word is already one of the choices");
            }
        } while (in.take("|"));
        return new InputSyntax.Choice(List.copyOf(words));
    }
}
