package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Reads a value as people type it in a shell, guided by the type that is wanted. Lists and tuples are taken apart before
 * the lexer sees them, since a bare word such as {@code .#.} is no token of the language.
 */
record ShellValueParser(List<Variable> visible, boolean simultaneous) {

    /** Only the {@code outermost} bare word may hold blanks, or be empty. */
    Expr read(Span untrimmed, Type wanted, boolean outermost) {
        Span span = trimmed(untrimmed);
        String text = span.text();
        boolean isWord = wanted instanceof Type.Sequence sequence && sequence.element() == Type.LETTER;
        boolean bare = !holdsAny(text, outermost ? "\"'" : "\"' \t") && (outermost || !text.isEmpty());
        if (bare && wanted == Type.LETTER && text.codePointCount(0, text.length()) == 1) {
            return new Expr.Literal((long) text.codePointAt(0), wanted, span);
        } else if (bare && isWord && !holdsAny(text, "[(")) {
            return word(span, wanted);
        }
        try {
            return structured(span, wanted);
        } catch (Mistake mistake) {
            if (bare && isWord && !holdsAny(text, ",")) {
                return word(span, wanted);
            }
            throw mistake;
        }
    }

    private static Expr word(Span span, Type wanted) {
        return convert(new Expr.Literal(Values.word(span.text()), Type.WORD, span), wanted);
    }

    private Expr structured(Span span, Type wanted) {
        List<Span> pieces = pieces(span, wanted);
        if (pieces == null) {
            return expression(span, wanted);
        }
        try {
            List<Expr> elements = new ArrayList<>();
            for (int i = 0; i < pieces.size(); i++) {
                elements.add(read(pieces.get(i), wanted.at(i), false));
            }
            Type written = wanted instanceof Type.BagOf bag ? new Type.ListOf(bag.element()) : wanted;
            return convert(ExprBuilder.compose(List.copyOf(elements), written, span), wanted);
        } catch (Mistake mistake) {
            // A comprehension looks like a list of pieces that make no sense alone.
            if (span.text().contains("for")) {
                return expression(span, wanted);
            }
            throw mistake;
        }
    }

    private Expr expression(Span span, Type wanted) {
        try {
            return check(span, wanted);
        } catch (Mistake mistake) {
            try {
                return convert(check(span, withoutBags(wanted)), wanted);
            } catch (Mistake asListsToo) {
                throw mistake;
            }
        }
    }

    private Expr check(Span span, Type wanted) {
        return TypeChecker.alone(
                new InferenceContext(List.of(), simultaneous, List.of()),
                span,
                wanted,
                visible,
                AccessCheck.Stage.COMMAND_LINE);
    }

    /** The elements of a list, bag or tuple that is written out as the wanted type asks; otherwise null. */
    private static @Nullable List<Span> pieces(Span span, Type wanted) {
        String text = span.text();
        if (wanted instanceof Type.BagOf && text.startsWith("bag(") && text.endsWith(")")) {
            return pieces(trimmed(span.source().span(span.start() + "bag(".length(), span.end() - 1)), wanted);
        }
        String brackets = wanted instanceof Type.TupleOf ? "()" : "[]";
        if (wanted instanceof Type.Atom
                || !text.startsWith(brackets.substring(0, 1))
                || !text.endsWith(brackets.substring(1))) {
            return null;
        }
        List<Span> pieces = splitAtCommas(span.source().span(span.start() + 1, span.end() - 1));
        return pieces != null
                        && wanted instanceof Type.TupleOf tuple
                        && tuple.elements().size() != pieces.size()
                ? null
                : pieces;
    }

    /** Null when the brackets around the text are no pair, as in {@code [a] + [b]}. */
    private static @Nullable List<Span> splitAtCommas(Span inside) {
        String text = inside.source().text();
        List<Span> pieces = new ArrayList<>();
        int start = inside.start();
        int depth = 0;
        char quote = 0;
        for (int i = start; i < inside.end() && depth >= 0; i++) {
            char c = text.charAt(i);
            if (quote != 0) {
                i += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == ',' && depth == 0) {
                pieces.add(inside.source().span(start, i));
                start = i + 1;
            } else {
                depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
            }
        }
        Span last = inside.source().span(start, inside.end());
        if (!last.text().isBlank()) {
            pieces.add(last);
        }
        return depth == 0 ? pieces : null;
    }

    private static Type withoutBags(Type type) {
        if (type instanceof Type.TupleOf tuple) {
            return new Type.TupleOf(
                    tuple.elements().stream().map(ShellValueParser::withoutBags).toList());
        }
        return type instanceof Type.Sequence sequence ? new Type.ListOf(withoutBags(sequence.element())) : type;
    }

    /** Makes a bag of each list, at any depth, where the wanted type has one. */
    private static Expr convert(Expr value, Type wanted) {
        Span span = value.span();
        if (Unifier.fits(TypeTerm.of(value.type()), TypeTerm.of(wanted), false)) {
            return value;
        }
        boolean isTuple = wanted instanceof Type.TupleOf;
        Type held = isTuple ? value.type() : value.type().at(0);
        Variable each = Variable.local("each", held, span);
        Expr read = each.read();
        if (wanted instanceof Type.TupleOf tuple) {
            List<Expr> elements = new ArrayList<>();
            for (int i = 0; i < tuple.elements().size(); i++) {
                Expr index = new Expr.Literal((long) i, Type.INT, span);
                elements.add(convert(new Expr.Index(read, index, held.at(i), span), tuple.at(i)));
            }
            return new Expr.Let(new Pattern.Name(each), value, new Expr.Compose(elements, wanted, span), wanted, span);
        }
        Expr list = value;
        if (!Unifier.fits(TypeTerm.of(held), TypeTerm.of(wanted.at(0)), false)) {
            List<Clause> clauses = List.of(new Clause.For(new Pattern.Name(each), value));
            list = new Expr.Comprehension(clauses, convert(read, wanted.at(0)), new Type.ListOf(wanted.at(0)), span);
        }
        return wanted instanceof Type.BagOf ? new Expr.Library(Builtin.BAG, List.of(list), wanted, span) : list;
    }

    private static Span trimmed(Span span) {
        String text = span.text();
        int start = span.start() + text.length() - text.stripLeading().length();
        return span.source().span(start, start + text.strip().length());
    }

    private static boolean holdsAny(String text, String characters) {
        return characters.chars().anyMatch(c -> text.indexOf(c) >= 0);
    }
}
