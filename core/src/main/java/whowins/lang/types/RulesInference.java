package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.Span;
import whowins.lang.ir.Rules.Count;
import whowins.lang.ir.Variable.Kind;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.InputSyntax;
import whowins.lang.syntax.MistakeLog;
import whowins.lang.syntax.RulesSyntax;
import whowins.lang.types.TypeTerm.Form;

/** Infers the types of a whole file, and refuses declarations that do not go together. */
final class RulesInference {
    final InferenceContext context;
    final InferredTypes inferred = new InferredTypes();
    /** What each move line binds; null for one that binds nothing. */
    final List<@Nullable TypeTerm> moveTypes = new ArrayList<>();

    private final RulesSyntax syntax;
    private final ExprInference values;

    RulesInference(RulesSyntax syntax, MistakeLog log) {
        this.syntax = syntax;
        this.context =
                new InferenceContext(syntax.defs(), syntax.simultaneous(), syntax.players(), syntax.unread(), log);
        this.values = new ExprInference(context, inferred);
    }

    void run() {
        refuseClashes();
        declareGlobals();
        for (RulesSyntax.Global global : syntax.globals()) {
            define(global);
        }
        values.seeFunctionsBefore(Integer.MAX_VALUE);
        cases();
        for (ExprSyntax require : syntax.requires()) {
            expect(require, TypeTerm.BOOL);
        }
        expect(syntax.starts(), TypeTerm.PLAYER);
        play();
        output();
        context.unifier.finish();
    }

    private void refuseClashes() {
        // A mistake such as an open comment can swallow whole lines.
        if (syntax.moves().isEmpty() && syntax.prints().isEmpty() && context.log.isEmpty()) {
            report(
                    syntax.source().span(0, 0),
                    "the rules have no move. A whole game is: 'given n: 0..100', then on the next line 'move take for k"
                            + " in 1..min(3, n): n -= k'");
        }
        if (syntax.simultaneous() && syntax.parts() != null) {
            report(syntax.parts().span(), "a game with 'both' cannot have 'parts'");
        }
        if (syntax.simultaneous() && syntax.starts() != null) {
            report(syntax.starts().span(), "with 'both' the players move together, so nobody 'starts'");
        }
    }

    /** All at once, since a function that an early one calls sees the whole file. */
    private void declareGlobals() {
        for (RulesSyntax.Global global : syntax.globals()) {
            declare(
                    global.name(),
                    global instanceof RulesSyntax.Definition definition
                            ? definition.isConst() ? Kind.CONST : Kind.VAR
                            : Kind.GIVEN);
        }
        if (syntax.parts() != null) {
            for (ExprSyntax.Name name : Scope.names(syntax.parts().pattern())) {
                declare(name, Kind.PART);
            }
        }
    }

    private void declare(ExprSyntax.Name name, Kind kind) {
        Symbol symbol = new Symbol(name.text(), TypeTerm.hole(), kind, context.globals.size(), false, name.span());
        context.declare(symbol);
        inferred.symbols.put(name, symbol);
    }

    private void define(RulesSyntax.Global global) {
        values.seeFunctionsBefore(global.name().span().start());
        TypeTerm term;
        try {
            term = syntax.unread().covers(global.name().span())
                    ? TypeTerm.ERROR
                    : global instanceof RulesSyntax.Definition definition
                            ? values.infer(definition.value())
                            : ((RulesSyntax.Given) global).input().accept(new InputTypeChecker(values));
        } catch (Mistake mistake) {
            context.log.report(mistake);
            term = TypeTerm.ERROR;
        }
        settle(global.name(), term);
    }

    private void settle(ExprSyntax.Name global, TypeTerm term) {
        try {
            values.agree(
                    global, term, inferred.symbol(global).term, " to match a use above, where it is not known yet");
        } catch (Mistake mistake) {
            context.log.report(mistake);
        }
    }

    private void cases() {
        ExprSyntax operand = syntax.cases().operand();
        if (syntax.cases().count() == Count.IN_HEADER && operand instanceof ExprSyntax.Name name) {
            if (!syntax.unread().mentions(name.text())
                    && syntax.globals().stream()
                            .noneMatch(each -> each instanceof RulesSyntax.Given given
                                    && given.inHeader()
                                    && given.input() instanceof InputSyntax.Int
                                    && given.name().text().equals(name.text()))) {
                report(
                        name.span(),
                        "expected 'count', 'eof', 'until' and a condition, or the name of a count that the header"
                                + " reads, as in: header " + name.text() + ": 1..100");
            }
            values.expect(name, TypeTerm.INT);
        } else {
            expect(operand, syntax.cases().count() == Count.UNTIL ? TypeTerm.BOOL : TypeTerm.INTS);
        }
        for (RulesSyntax.Overall overall : syntax.overall()) {
            expect(overall.summand(), TypeTerm.INT);
            expect(overall.limit(), TypeTerm.INT);
        }
    }

    private void play() {
        TypeTerm part = null;
        if (syntax.parts() != null) {
            part = values.element(syntax.parts().source());
            values.scope.match(syntax.parts().pattern(), part);
            for (ExprSyntax.Name name : Scope.names(syntax.parts().pattern())) {
                settle(name, inferred.term(name));
            }
        }
        MoveInference moves = new MoveInference(context, values, inferred, syntax.simultaneous(), part);
        for (RulesSyntax.Move move : syntax.moves()) {
            moveTypes.add(moves.move(move));
        }
        for (RulesSyntax.End end : syntax.ends()) {
            expect(end.condition(), TypeTerm.BOOL);
        }
        results();
        for (RulesSyntax.Move symmetry : syntax.symmetries()) {
            new MoveInference(context, values, inferred, false, part).move(symmetry);
        }
        if (syntax.show() != null) {
            values.infer(syntax.show());
        }
        context.answers.setMoveTypes(moveTypes);
        if (!context.log.isEmpty()) {
            context.answers.doubt();
        }
        if (syntax.played() != null) {
            played(syntax.played());
        }
    }

    private void played(ExprSyntax played) {
        try {
            if (context.answers.hasChance()) {
                throw Mistake.inRules(
                        played.span(),
                        "a game with 'chance' cannot have 'played': a list of moves does not say what was drawn");
            }
            TypeTerm moveList = TypeTerm.listOrBag(context.answers.moveType("played", played.span()));
            values.expect(played, moveList, " (the bound values of each move)");
        } catch (Mistake mistake) {
            context.log.report(mistake);
        }
    }

    private void results() {
        List<RulesSyntax.@Nullable Result> results = new ArrayList<>();
        syntax.ends().forEach(end -> results.add(end.result()));
        results.add(syntax.stuck());
        RulesSyntax.Result forever = syntax.forever();
        boolean endlessPlayWins = forever != null
                && forever.value() != null
                && !(forever.value() instanceof ExprSyntax.Name name
                        && name.text().equals("nobody"));
        TypeTerm score = null;
        for (RulesSyntax.Result result : results) {
            ExprSyntax value = result == null ? null : result.value();
            if (result == null || value == null) {
                continue;
            }
            if (result.isScore()) {
                try {
                    TypeTerm term = values.infer(value);
                    score = score != null ? score : scoreType(value, term, endlessPlayWins);
                    values.supply(value, term, score, score.is(Form.SEQUENCE) ? " like the first score" : "");
                } catch (Mistake mistake) {
                    context.log.report(mistake);
                    score = score != null ? score : TypeTerm.ERROR;
                }
            } else if (syntax.scored()) {
                report(
                        result.span(),
                        "this game uses 'gain' or 'score', so the points decide it and it cannot use 'wins'. Write 'score' and"
                                + " the points to add to first's margin");
            } else {
                expect(value, TypeTerm.PLAYER);
            }
        }
        if (forever != null) {
            expect(forever.value(), forever.isScore() ? TypeTerm.INT : TypeTerm.PLAYER);
        }
        if (syntax.scored()) {
            context.answers.setScore(score == null ? TypeTerm.INT : score, endlessPlayWins);
        }
    }

    /** What every score must be, given the first one. */
    private TypeTerm scoreType(ExprSyntax value, TypeTerm term, boolean endlessPlayWins) {
        if (term.is(Form.TUPLE) || term.is(Form.LETTER)) {
            throw Mistake.inRules(
                    value.span(),
                    "a score is an int, a word or a list, but this is " + term.described() + ". Put it in [ ]");
        } else if (!term.is(Form.SEQUENCE)) {
            return term.is(Form.ERROR) ? term : TypeTerm.INT;
        }
        String clash = syntax.gains()
                ? "'gain': no points can be added to it"
                : syntax.simultaneous() || context.answers.hasChance()
                        ? "'" + (syntax.simultaneous() ? "both" : "chance") + "': it has no average"
                        : endlessPlayWins ? "a winner in 'forever': endless play would have no such score" : null;
        if (clash != null) {
            throw Mistake.inRules(value.span(), "a score that is " + term.described() + " cannot go with " + clash);
        }
        return TypeTerm.list(term.element());
    }

    private void output() {
        for (RulesSyntax.Print print : syntax.prints()) {
            expect(print.condition(), TypeTerm.BOOL);
            TypeTerm printed = values.infer(print.value());
            ExprSyntax line = print.each() ? ((ExprSyntax.Comprehension) print.value()).element() : print.value();
            if (print.anyOf()) {
                try {
                    values.agree(
                            line,
                            print.each() ? printed.element() : printed,
                            TypeTerm.listOrBag(TypeTerm.hole()),
                            " of the acceptable lines");
                } catch (Mistake mistake) {
                    context.log.report(mistake);
                }
            }
        }
        if (syntax.between() != null) {
            values.infer(syntax.between());
        }
        for (ExprSyntax claim : syntax.claims()) {
            expect(claim, TypeTerm.BOOL);
        }
    }

    private void report(Span at, String reason) {
        context.log.report(Mistake.inRules(at, reason));
    }

    private void expect(@Nullable ExprSyntax node, TypeTerm wanted) {
        if (node != null) {
            values.expect(node, wanted);
        }
    }
}
