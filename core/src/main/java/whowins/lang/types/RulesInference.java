package whowins.lang.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Variable.Kind;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.RulesSyntax;

/** Infers the types of a whole file, and refuses declarations that do not go together. */
final class RulesInference {
    final InferenceContext program;
    final InferredTypes notes = new InferredTypes();
    /** What each move line binds; null for one that binds nothing. */
    final List<@Nullable TypeTerm> moveTypes = new ArrayList<>();

    private final RulesSyntax outline;
    private final ExprInference values;

    RulesInference(RulesSyntax outline) {
        this.outline = outline;
        this.program = new InferenceContext(outline.defs(), outline.simultaneous(), outline.players());
        this.values = new ExprInference(program, notes);
    }

    void run() {
        refuseClashes();
        declareGlobals();
        for (RulesSyntax.Global global : outline.globals()) {
            define(global);
        }
        values.seeFunctionsBefore(Integer.MAX_VALUE);
        expect(outline.until(), TypeTerm.BOOL);
        for (ExprSyntax require : outline.requires()) {
            expect(require, TypeTerm.BOOL);
        }
        expect(outline.starts(), TypeTerm.PLAYER);
        play();
        output();
        program.unifier.finish();
    }

    private void refuseClashes() {
        if (outline.moves().isEmpty() && outline.prints().isEmpty()) {
            throw Mistake.inRules(
                    outline.source().span(0, 0),
                    "the rules have no move. A whole game is: 'given n: 0..100', then on the next line 'move take for k"
                            + " in 1..min(3, n): n -= k'");
        } else if (outline.simultaneous() && outline.parts() != null) {
            throw Mistake.inRules(outline.parts().span(), "a game with 'both' cannot have 'parts'");
        } else if (outline.simultaneous() && outline.starts() != null) {
            throw Mistake.inRules(outline.starts().span(), "with 'both' the players move together, so nobody 'starts'");
        }
    }

    /** All at once, since a function that an early one calls sees the whole file. */
    private void declareGlobals() {
        for (RulesSyntax.Global global : outline.globals()) {
            declare(
                    global.name(),
                    global instanceof RulesSyntax.Definition definition
                            ? definition.isConst() ? Kind.CONST : Kind.VAR
                            : Kind.GIVEN);
        }
        if (outline.parts() != null) {
            for (ExprSyntax.Name name : Scope.names(outline.parts().pattern())) {
                declare(name, Kind.PART);
            }
        }
    }

    private void declare(ExprSyntax.Name name, Kind kind) {
        Symbol symbol = new Symbol(name.text(), TypeTerm.hole(), kind, program.globals.size(), false, name.span());
        program.declare(symbol);
        notes.symbols.put(name, symbol);
    }

    private void define(RulesSyntax.Global global) {
        values.seeFunctionsBefore(global.name().span().start());
        TypeTerm term = global instanceof RulesSyntax.Definition definition
                ? values.infer(definition.value())
                : ((RulesSyntax.Given) global).input().accept(new InputTypeChecker(values));
        settle(global.name(), term);
    }

    private void settle(ExprSyntax.Name global, TypeTerm term) {
        values.agree(global, term, notes.symbol(global).term, " to match a use above, where it is not known yet");
    }

    private void play() {
        TypeTerm part = null;
        if (outline.parts() != null) {
            part = values.element(outline.parts().source());
            values.scope.match(outline.parts().pattern(), part);
            for (ExprSyntax.Name name : Scope.names(outline.parts().pattern())) {
                settle(name, notes.term(name));
            }
        }
        MoveInference moves = new MoveInference(values, notes, outline.simultaneous(), part);
        for (RulesSyntax.Move move : outline.moves()) {
            moveTypes.add(moves.move(move));
        }
        for (RulesSyntax.End end : outline.ends()) {
            expect(end.condition(), TypeTerm.BOOL);
            result(end.result());
        }
        result(outline.stuck());
        result(outline.forever());
        program.setMoveTypes(moveTypes);
        ExprSyntax played = outline.played();
        if (played != null) {
            TypeTerm moveList = TypeTerm.listOrBag(program.moveType("played", played.span()));
            values.agree(played, values.infer(played), moveList, " (the bound values of each move)");
        }
    }

    private void result(RulesSyntax.@Nullable Result result) {
        if (result == null || result.value() == null) {
            return;
        } else if (outline.scored() && !result.isScore()) {
            throw Mistake.inRules(
                    result.span(),
                    "this game uses 'gain' or 'score', so the points decide it and it cannot use 'wins'. Write 'score' and"
                            + " the points to add to first's margin");
        }
        expect(result.value(), result.isScore() ? TypeTerm.INT : TypeTerm.PLAYER);
    }

    private void output() {
        for (RulesSyntax.Print print : outline.prints()) {
            expect(print.condition(), TypeTerm.BOOL);
            values.printable(print.value());
        }
        if (outline.between() != null) {
            values.printable(outline.between());
        }
        for (ExprSyntax claim : outline.claims()) {
            expect(claim, TypeTerm.BOOL);
        }
    }

    private void expect(@Nullable ExprSyntax node, TypeTerm wanted) {
        if (node != null) {
            values.expect(node, wanted);
        }
    }
}
