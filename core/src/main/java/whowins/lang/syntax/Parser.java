package whowins.lang.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.base.Span;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.ir.Rules.Count;
import whowins.lang.syntax.Token.Kind;

/** Parses declarations, and is the entry point for parsing. */
public final class Parser {
    private static final List<String> AT_MOST_ONCE =
            List.of("players", "cases", "starts", "parts", "both", "stuck", "forever", "played", "between", "show");

    private final MistakeLog log;
    private final TokenStream in;
    private final SyntaxRecovery recovery;
    private final ExpressionParser values;
    private final StatementParser statements;
    private final Map<String, Token> firstOfKind = new HashMap<>();

    private final List<String> players = new ArrayList<>();
    private final List<RulesSyntax.Global> globals = new ArrayList<>();
    private final List<RulesSyntax.Def> defs = new ArrayList<>();
    private final List<ExprSyntax> requires = new ArrayList<>();
    private final List<RulesSyntax.Move> moves = new ArrayList<>();
    private final List<RulesSyntax.Move> symmetries = new ArrayList<>();
    private final List<RulesSyntax.End> ends = new ArrayList<>();
    private final List<RulesSyntax.Print> prints = new ArrayList<>();
    private final List<ExprSyntax> claims = new ArrayList<>();
    private final List<RulesSyntax.Overall> overall = new ArrayList<>();
    private RulesSyntax.Cases cases = new RulesSyntax.Cases(Count.ONE, null);
    private boolean sawScore;
    /** Where the text starts that a mistake would spoil: the declaration, or the latest name of its list. */
    private TokenStream.Mark pending;

    private @Nullable ExprSyntax starts;
    private @Nullable ExprSyntax played;
    private @Nullable ExprSyntax between;
    private @Nullable ExprSyntax show;
    private RulesSyntax.@Nullable Parts parts;
    private RulesSyntax.@Nullable Result stuck;
    private RulesSyntax.@Nullable Result forever;

    private Parser(Span text, MistakeLog log) {
        this.log = log;
        in = new TokenStream(text, log);
        pending = in.mark();
        recovery = new SyntaxRecovery(in, log);
        values = new ExpressionParser(in);
        statements = new StatementParser(in, values, recovery);
    }

    public static RulesSyntax rules(Source source) {
        return rules(source, MistakeLog.strict());
    }

    public static RulesSyntax rules(Source source, MistakeLog log) {
        return new Parser(source.span(0, source.text().length()), log).syntax(source);
    }

    /** An expression, and the functions that are declared after it. */
    public record Program(ExprSyntax expression, List<RulesSyntax.Def> defs) {}

    /** An expression, and then any {@code def}s, each after a semicolon. That is all of the text. */
    public static Program program(Span text) {
        Parser parser = new Parser(text, MistakeLog.strict());
        TokenStream in = parser.in;
        ExprSyntax expression = parser.values.expressions();
        while (in.sees(";") && in.ahead(1).is("def")) {
            in.advance();
            in.advance();
            parser.def();
        }
        if (!in.atEnd()) {
            throw in.expected("the end of the expression");
        }
        return new Program(expression, parser.defs);
    }

    static Mistake indentedDeclaration(Token keyword) {
        return Mistake.inRules(
                keyword.span(), "'" + keyword.text() + "' starts a declaration, so it must stand in the first column");
    }

    private RulesSyntax syntax(Source source) {
        while (in.upcoming().kind() != Kind.END) {
            declarationOrSkip();
        }

        boolean scored = sawScore || statements.sawGain();
        return new RulesSyntax(
                source,
                players,
                globals,
                defs,
                cases,
                overall,
                requires,
                starts,
                parts,
                moves,
                scored,
                statements.sawGain(),
                ends,
                stuck,
                forever,
                played,
                prints,
                between,
                claims,
                show,
                symmetries,
                recovery.unread);
    }

    private void declarationOrSkip() {
        Token first = in.upcoming();
        in.setMargin(first);
        pending = in.mark();
        Token keyword = null;
        try {
            keyword = keyword();
            declaration(keyword);
            // An indented declaration is refused in its own turn.
            if (!in.atEnd() && !(in.peek().startsLine() && startsDeclaration(in.peek()))) {
                throw leftOver(keyword);
            }
        } catch (Mistake mistake) {
            recovery.report(mistake, pending);
            if (keyword != null && hasStatements(keyword)) {
                (keyword.is("symmetry") ? symmetries : moves)
                        .add(new RulesSyntax.Move(
                                "", keyword.is("both"), List.of(), statements.skip(pending, first), first.span()));
                return;
            } else if (!startsDeclaration(first)) {
                recovery.unread.addUnknownDeclaration();
            }
            recovery.skip(pending, first, null);
        }
    }

    private static boolean startsDeclaration(Token token) {
        return token.kind() == Kind.NAME && Keywords.DECLARATIONS.contains(token.text());
    }

    private static boolean hasStatements(Token keyword) {
        return keyword.is("move") || keyword.is("both") || keyword.is("symmetry");
    }

    private Token keyword() {
        Token keyword = in.peek();
        String word = keyword.text();
        if (!startsDeclaration(keyword)) {
            String hint = ErrorHints.forUnknown(word, Keywords.DECLARATIONS);
            throw in.expected(
                    "a declaration, such as given, var, move, end or print",
                    hint.isEmpty() && !firstOfKind.isEmpty()
                            ? ". A line that continues the one above is indented"
                            : hint);
        } else if (TokenStream.isIndented(keyword)) {
            log.report(indentedDeclaration(keyword));
        }
        Token earlier = firstOfKind.get(word);
        if (earlier != null && AT_MOST_ONCE.contains(word)) {
            throw Mistake.inRules(
                    keyword.span(),
                    "a game has only one '" + word + "', and there is one on line "
                            + earlier.span().place().line());
        } else if ((keyword.is("move") && firstOfKind.containsKey("both"))
                || (keyword.is("both") && firstOfKind.containsKey("move"))) {
            throw Mistake.inRules(keyword.span(), "a game has 'move' lines or one 'both', but not the two together");
        }
        firstOfKind.putIfAbsent(word, keyword);
        return in.advance();
    }

    private Mistake leftOver(Token keyword) {
        return hasStatements(keyword)
                ? statements.leftOver()
                : in.expected("the end of the '" + keyword.text() + "' line");
    }

    /** Takes a comma of a list of names. If a name and this sign follow it, what came before is whole. */
    private boolean takeCommaBefore(String sign) {
        if (in.sees(",") && in.ahead(2).is(sign)) {
            pending = in.mark();
        }
        return in.take(",");
    }

    private void declaration(Token keyword) {
        switch (keyword.text()) {
            case "players" -> players(keyword);
            case "const", "var" -> definitions(keyword);
            case "cases" -> cases = cases();
            case "header", "given" -> givens(keyword);
            case "overall" -> overall();
            case "require" -> requires.add(values.expression());
            case "starts" -> starts = values.expression();
            case "def" -> def();
            case "parts" -> parts = new RulesSyntax.Parts(values.patternIn(), values.expression(), in.since(keyword));
            case "move", "both" -> move(keyword);
            case "end" -> {
                in.expect("if", "and a condition, as in: end if n == 0: other wins");
                ends.add(new RulesSyntax.End(values.expression(), result()));
            }
            case "stuck" -> stuck = result();
            case "forever" -> forever = result();
            case "played" -> played = values.expression();
            case "print" -> print();
            case "between" -> between = values.expression();
            case "claim" -> claims.add(values.expression());
            case "show" -> show = values.expression();
            case "symmetry" -> symmetry(keyword);
            default -> throw new IllegalArgumentException(keyword.text());
        }
    }

    private void players(Token keyword) {
        List<String> names = new ArrayList<>();
        do {
            if (in.sees("\"")) {
                names.add(values.plainWord());
            } else if (in.peek().kind() == Kind.NAME || in.peek().kind() == Kind.NUMBER) {
                names.add(in.advance().text());
            } else {
                throw in.expected("a player's name, as in: players Alice, \"Big Bob\"");
            }
        } while (in.take(","));
        if (!in.atEnd() && !in.peek().startsLine()) {
            throw in.expected("',' between the names", ". Put a name that is not one word in double quotes");
        } else if (names.size() < 2 || names.size() > 3) {
            throw Mistake.inRules(
                    in.since(keyword), "expected two names, and perhaps a third for a draw: players Alice, Bob, Tie");
        }
        players.addAll(names);
    }

    private void definitions(Token keyword) {
        do {
            ExprSyntax.Name name = in.newName("a name");
            in.expect("=", "and a value, as in: " + keyword.text() + " " + name.text() + " = 0");
            globals.add(new RulesSyntax.Definition(name, keyword.is("const"), values.expression()));
        } while (takeCommaBefore("="));
    }

    private RulesSyntax.Cases cases() {
        if (in.sees("count") && in.ahead(1).is(":")) {
            in.advance();
            in.advance();
            ExprSyntax bounds = values.expression();
            if (bounds instanceof ExprSyntax.Range range && range.high() != null) {
                return new RulesSyntax.Cases(Count.COUNTED, bounds);
            }
            throw Mistake.inRules(bounds.span(), "expected the bounds of the count, as in: cases count: 1..100");
        } else if (globals.stream().anyMatch(this::isNextInHeader) || !seesKindOfCases()) {
            String what = "'count', 'eof', 'until' and a condition, or a name from the 'header'";
            return new RulesSyntax.Cases(Count.IN_HEADER, in.newName(what));
        }
        Token kind = in.advance();
        return kind.is("until")
                ? new RulesSyntax.Cases(Count.UNTIL, values.expression())
                : new RulesSyntax.Cases(kind.is("count") ? Count.COUNTED : Count.EOF, null);
    }

    private boolean seesKindOfCases() {
        return in.peek().kind() == Kind.NAME
                && Keywords.KINDS_OF_CASES.contains(in.peek().text());
    }

    private boolean isNextInHeader(RulesSyntax.Global global) {
        return global instanceof RulesSyntax.Given given
                && given.inHeader()
                && in.sees(given.name().text());
    }

    private void overall() {
        ExprSyntax bound = values.expression();
        if (!(bound instanceof ExprSyntax.Compare compare
                && compare.relations().equals(List.of(Relation.LESS_OR_EQUAL)))) {
            throw Mistake.inRules(
                    bound.span(), "expected a bound on a sum over all the cases, as in: overall n <= 2e5");
        }
        overall.add(new RulesSyntax.Overall(
                compare.operands().get(0), compare.operands().get(1), bound.span()));
    }

    private void givens(Token keyword) {
        if (keyword.is("header") && firstOfKind.containsKey("given")) {
            log.report(Mistake.inRules(
                    keyword.span(), "the header is read before any case, so it must stand above every 'given'"));
        }
        boolean startsLine = true;
        do {
            ExprSyntax.Name name = in.newName("a name");
            if (!in.take(":")) {
                throw in.expected(
                        "':' and a type after each name, as in: " + keyword.text() + " " + name.text() + ": 0..100",
                        "");
            }
            globals.add(new RulesSyntax.Given(
                    name, new InputTypeParser(in, values).input(), startsLine, keyword.is("header")));
            startsLine = false;
        } while (takeCommaBefore(":"));
    }

    private void def() {
        ExprSyntax.Name name = in.newName("the function's name");
        in.expect("(", "and the parameters, as in: def double(x) = 2 * x");
        List<ExprSyntax.Name> parameters = new ArrayList<>();
        while (!in.sees(")")) {
            parameters.add(in.newName("a parameter's name"));
            if (!in.take(",")) {
                break;
            }
        }
        in.expect(")", "after the parameters");
        in.expect("=", "and one expression, as in: def double(x) = 2 * x");
        defs.add(new RulesSyntax.Def(name, parameters, values.expression()));
    }

    private void move(Token keyword) {
        boolean named = in.peek().kind() == Kind.NAME && !in.sees("for") && !in.sees("if");
        String name = named ? in.advance().text() : "";
        List<ExprSyntax.Step> steps = values.steps();
        Span head = in.since(keyword);
        if (steps.isEmpty() && !in.sees(":")) {
            throw in.expected("'for', 'if' or ':', as in: move take for k in 1..3 if k <= n: n -= k", "");
        }
        moves.add(new RulesSyntax.Move(name, keyword.is("both"), steps, statements.body(), head));
    }

    private void symmetry(Token keyword) {
        if (in.peek().kind() != Kind.NAME) {
            throw in.expected("a name, as in: symmetry mirror: row = reverse(row)", "");
        }
        String name = in.advance().text();
        Span head = in.since(keyword);
        symmetries.add(new RulesSyntax.Move(name, false, List.of(), statements.body(), head));
    }

    private RulesSyntax.Result result() {
        in.expect(":", "and a result");
        Token first = in.peek();
        if (in.take("draw")) {
            return new RulesSyntax.Result(false, null, first.span());
        } else if (in.take("score")) {
            sawScore = true;
            return new RulesSyntax.Result(true, values.expression(), in.since(first));
        } else if (in.atEnd()) {
            throw in.expected("a result, such as 'other wins', 'draw' or 'score 3'");
        }
        ExprSyntax winner = values.expression();
        in.expect("wins", "after the player (a result is 'PLAYER wins', 'draw' or 'score POINTS')");
        return new RulesSyntax.Result(false, winner, in.since(first));
    }

    private void print() {
        Token first = in.peek();
        // A lone condition may itself be `a if b else c`, which a clause may not.
        List<ExprSyntax.Step> steps = in.sees("if") && in.seesBeforeColon("else") && in.take("if")
                ? List.of(new ExprSyntax.Step(null, values.expression()))
                : values.steps();
        if (!steps.isEmpty()) {
            in.expect(":", "and what to print");
        }
        boolean anyOf = in.sees("any") && in.ahead(1).is("of") && in.take("any") && in.take("of");
        ExprSyntax line = anyOf ? values.expression() : values.expressions();
        if (steps.isEmpty() || (steps.size() == 1 && steps.get(0).pattern() == null)) {
            prints.add(
                    new RulesSyntax.Print(steps.isEmpty() ? null : steps.get(0).operand(), line, false, anyOf));
        } else {
            prints.add(new RulesSyntax.Print(
                    null, new ExprSyntax.Comprehension(steps, line, in.since(first)), true, anyOf));
        }
    }
}
