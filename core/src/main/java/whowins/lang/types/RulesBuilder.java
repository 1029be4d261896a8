package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.MistakeLog;
import whowins.lang.syntax.RulesSyntax;
import whowins.lang.types.AccessCheck.Stage;

/** Builds the checked rules of an inferred file, with every default filled in and every read allowed. */
final class RulesBuilder {
    private static final List<String> PLAYERS = List.of("first", "second", "draw");

    private final RulesSyntax syntax;
    private final RulesInference inference;
    private final MistakeLog log;
    private final ExprBuilder builder;
    /** Where defaults are said to stand. */
    private final Span top;

    private final List<Rules.Definition> constants = new ArrayList<>();
    private final List<Rules.Given> givens = new ArrayList<>();
    private final List<Rules.Definition> vars = new ArrayList<>();

    RulesBuilder(RulesSyntax syntax, RulesInference inference) {
        this.syntax = syntax;
        this.inference = inference;
        this.log = inference.context.log;
        this.builder = new ExprBuilder(log, inference.inferred);
        this.top = syntax.source().span(0, 0);
    }

    /** After a mistake, the result is good only for finding others. */
    Rules build() {
        boolean isWhole = log.isEmpty();
        List<String> players = new ArrayList<>(syntax.players());
        players.addAll(PLAYERS.subList(players.size(), PLAYERS.size()));
        List<Variable> globals = new ArrayList<>();
        for (Symbol symbol : inference.context.globals.values()) {
            globals.add(symbol.variable());
        }
        defineGlobals();
        RulesSyntax.Parts parts = syntax.parts();
        Rules rules = new Rules(
                syntax.source(),
                List.copyOf(players),
                List.copyOf(globals),
                List.copyOf(constants),
                cases(),
                List.copyOf(givens),
                builder.exprs(syntax.requires()),
                List.copyOf(vars),
                syntax.starts() == null
                        ? new Expr.Literal(Values.FIRST, Type.PLAYER, top)
                        : builder.expr(syntax.starts()),
                parts == null
                        ? null
                        : new Rules.Parts(builder.pattern(parts.pattern()), builder.expr(parts.source()), parts.span()),
                moves(syntax.moves()),
                moveType(),
                syntax.scored(),
                inference.context.answers.hasChance(),
                ends(),
                stuck(),
                forever(),
                builder.optional(syntax.played()),
                prints(),
                builder.optional(syntax.between()),
                builder.exprs(syntax.claims()),
                builder.optional(syntax.show()),
                moves(syntax.symmetries()));
        builder.defineFunctions();
        DeclarationCheck declarations = new DeclarationCheck(rules, log);
        declarations.checkAccess();
        // These judge by what the rules do not say, which may lie in a faulty line.
        if (isWhole) {
            declarations.checkSymmetries();
            StalePartsCheck.check(rules, log);
        }
        return rules;
    }

    private void defineGlobals() {
        AccessCheck ofConstants = access(Stage.CONST);
        AccessCheck ofGivens = access(Stage.GIVEN);
        AccessCheck ofVars = access(Stage.VAR);
        for (RulesSyntax.Global global : syntax.globals()) {
            Variable variable = inference.inferred.symbol(global.name()).variable();
            List<Expr> reads = new ArrayList<>();
            AccessCheck access = ofGivens;
            if (global instanceof RulesSyntax.Given given) {
                InputType input = given.input().accept(new InputTypeBuilder(builder));
                givens.add(new Rules.Given(variable, input, given.startsLine(), given.inHeader()));
                reads.addAll(Traversal.expressions(input));
            } else if (global instanceof RulesSyntax.Definition definition) {
                reads.add(builder.expr(definition.value()));
                (definition.isConst() ? constants : vars).add(new Rules.Definition(variable, reads.get(0)));
                access = definition.isConst() ? ofConstants : ofVars;
            }
            builder.defineFunctions();
            access.checkDeclaration(variable, reads);
        }
    }

    private Rules.Cases cases() {
        List<Rules.Overall> overall = new ArrayList<>();
        for (RulesSyntax.Overall each : syntax.overall()) {
            overall.add(new Rules.Overall(builder.expr(each.summand()), builder.expr(each.limit()), each.span()));
        }
        Rules.Count count = syntax.cases().count();
        Expr operand = builder.optional(syntax.cases().operand());
        return new Rules.Cases(
                count,
                count == Rules.Count.UNTIL ? operand : null,
                operand instanceof Expr.Range range ? new InputType.Int(range.low(), range.high()) : null,
                count == Rules.Count.IN_HEADER && operand instanceof Expr.Read read ? read.variable() : null,
                List.copyOf(overall));
    }

    private List<Rules.Move> moves(List<RulesSyntax.Move> written) {
        List<Rules.Move> moves = new ArrayList<>();
        for (RulesSyntax.Move move : written) {
            moves.add(new Rules.Move(
                    move.name(),
                    move.simultaneous(),
                    builder.clauses(move.steps()),
                    new StmtBuilder(builder).block(move.body()),
                    move.span()));
        }
        return List.copyOf(moves);
    }

    private @Nullable Type moveType() {
        TypeTerm shared = null;
        for (TypeTerm bound : inference.moveTypes) {
            if (bound == null) {
                return null;
            }
            TypeTerm finished = TypeTerm.of(bound.type());
            if (shared != null && !Unifier.fits(shared, finished, false)) {
                return null;
            }
            shared = finished;
        }
        return shared == null ? null : shared.type();
    }

    private List<Rules.End> ends() {
        List<Rules.End> ends = new ArrayList<>();
        for (RulesSyntax.End end : syntax.ends()) {
            ends.add(new Rules.End(builder.expr(end.condition()), result(end.result())));
        }
        return List.copyOf(ends);
    }

    private Rules.Result stuck() {
        if (syntax.stuck() != null) {
            return result(syntax.stuck());
        }
        return syntax.scored() || syntax.simultaneous()
                ? draw(top)
                : new Rules.Result(new Expr.Mover(true, Type.PLAYER, top));
    }

    private Rules.Result result(RulesSyntax.Result result) {
        return result.value() == null ? draw(result.span()) : new Rules.Result(builder.expr(result.value()));
    }

    private Rules.Result draw(Span at) {
        Type type = resultType();
        return new Rules.Result(new Expr.Literal(
                type == Type.PLAYER
                        ? (Object) Values.NOBODY
                        : type == Type.INT ? (Object) 0L : Values.compose(type, List.of()),
                type,
                at));
    }

    private Type resultType() {
        TypeTerm score = inference.context.answers.score();
        return score == null ? Type.PLAYER : score.type();
    }

    private long forever() {
        RulesSyntax.Result forever = syntax.forever();
        if (forever == null || forever.value() == null || inference.inferred.isFaulty(forever.value())) {
            return Values.NOBODY;
        } else if (!forever.isScore() && builder.expr(forever.value()) instanceof Expr.Literal player) {
            return (Long) player.value();
        }
        log.report(Mistake.inRules(forever.span(), "endless play is a 'draw', or 'first wins', or 'second wins'"));
        return Values.NOBODY;
    }

    private List<Rules.Print> prints() {
        List<Rules.Print> prints = new ArrayList<>();
        for (RulesSyntax.Print print : syntax.prints()) {
            prints.add(new Rules.Print(
                    builder.optional(print.condition()), builder.expr(print.value()), print.each(), print.anyOf()));
        }
        if (prints.isEmpty()) {
            boolean isOrdinal = !resultType().isScalar();
            Expr answer = new Expr.Ask(
                    isOrdinal ? Answer.VALUE : Answer.WINNER,
                    List.of(),
                    List.of(),
                    isOrdinal ? resultType() : Type.PLAYER,
                    top);
            prints.add(new Rules.Print(null, answer, false, false));
        }
        return List.copyOf(prints);
    }

    private AccessCheck access(Stage stage) {
        return new AccessCheck(stage, syntax.simultaneous(), log);
    }
}
