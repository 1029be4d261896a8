package whowins.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Position;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;

/** Finds the case that starts in a given position, so that a formula for cases can speak of positions. */
final class PositionAsCase {
    private PositionAsCase() {}

    /** Null if no such case is found. Its givens may lie outside their bounds. */
    static @Nullable CaseAnalysis from(FormulaContext context, CaseAnalysis analysis, Position position) {
        Case theCase = analysis.theCase();
        List<Variable> state = context.game.traits().state();
        Rules.Parts parts = context.rules.parts();
        if (context.rules.played() != null) {
            return null;
        } else if (parts == null) {
            theCase = theCase.with(state, position.pieces().get(0));
        } else if (parts.source() instanceof Expr.Read list
                && (state.size() == 1 || parts.type().isFlat())) {
            List<Object> elements = position.pieces().stream()
                    .map(piece ->
                            state.size() == 1 ? piece.get(0) : Values.compose(parts.type(), List.of(piece.values())))
                    .toList();
            theCase = theCase.with(list.variable(), Values.compose(list.type(), elements));
        }
        CaseAnalysis start = context.open(theCase);
        return start != null && playsAlike(context, start, analysis, position) ? start : null;
    }

    private static boolean playsAlike(
            FormulaContext context, CaseAnalysis start, CaseAnalysis analysis, Position position) {
        PlayTraits traits = context.game.traits();
        return (!traits.kind().partisan() || start.position().mover() == position.mover())
                && start.position().sorted().pieces().equals(position.sorted().pieces())
                && traits.fixed().stream()
                        .allMatch(each -> Values.equal(
                                start.theCase().get(each), analysis.theCase().get(each)));
    }
}
