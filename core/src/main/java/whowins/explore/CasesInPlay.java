package whowins.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Makes cases of the positions that a game passes through, when the winner plays well and the loser at random. The
 * positions that a winner aims for are often so rare that no random case is one; and they are in the table already.
 */
public final class CasesInPlay {
    private static final int MOVES_PLAYED = 6;
    private static final int MOVES_CONSIDERED = 200;

    private final CaseSolver solver;
    private final Rules rules;
    private final List<Variable> state;
    private final Random random;

    public CasesInPlay(CaseSolver solver, long seed) {
        this.solver = solver;
        rules = solver.game().rules();
        state = solver.game().traits().state();
        random = new Random(seed + 3);
    }

    /** Whether a position of these rules can be written as givens. */
    public boolean isPossible() {
        Rules.Parts parts = rules.parts();
        return solver.game().kind().hasIntegerValues()
                && (parts == null
                        ? state.stream().anyMatch(CasesInPlay::isGiven)
                        : parts.source() instanceof Expr.Read list && isGiven(list.variable()));
    }

    /** The cases on the first moves from this one, as far as the allowance goes. They may fail a {@code require}. */
    public List<Case> from(Case theCase, Allowance allowance) {
        List<Case> cases = new ArrayList<>();
        if (isPossible()) {
            solver.attempt(allowance, () -> solver.ask(theCase, analysis -> play(theCase, analysis, cases)));
        }
        return cases;
    }

    private List<Case> play(Case theCase, CaseAnalysis analysis, List<Case> cases) {
        Position position = analysis.position();
        for (int i = 0; i < MOVES_PLAYED; i++) {
            Move move = choose(analysis, position);
            if (move == null) {
                break;
            }
            position = position.after(move);
            Case next = caseAt(theCase, position);
            if (next != null) {
                cases.add(next);
            }
        }
        return cases;
    }

    private @Nullable Move choose(CaseAnalysis analysis, Position position) {
        long value = analysis.valuation().value(position);
        boolean isLost = value < 0 && !rules.scored();
        List<Move> good = new ArrayList<>();
        analysis.referee().moves(position, move -> {
            if (isLost || analysis.valuation().valueOf(position, move) == value) {
                good.add(move);
            }
            return good.size() >= (isLost ? MOVES_CONSIDERED : 1);
        });
        return good.isEmpty() ? null : good.get(random.nextInt(good.size()));
    }

    private @Nullable Case caseAt(Case start, Position position) {
        Case theCase = start;
        Rules.Parts parts = rules.parts();
        if (parts == null) {
            for (int i = 0; i < state.size(); i++) {
                if (isGiven(state.get(i))) {
                    theCase =
                            theCase.with(state.get(i), position.pieces().get(0).get(i));
                }
            }
        } else if (parts.source() instanceof Expr.Read list
                && (state.size() == 1
                        ? state.get(0).type().equals(parts.type())
                        : parts.type().isFlat())) {
            List<Object> elements = position.pieces().stream()
                    .map(piece ->
                            state.size() == 1 ? piece.get(0) : Values.compose(parts.type(), List.of(piece.values())))
                    .toList();
            theCase = theCase.with(list.variable(), Values.compose(list.type(), elements));
        }
        return solver.space().recounted(theCase);
    }

    private static boolean isGiven(Variable variable) {
        return variable.kind() == Variable.Kind.GIVEN;
    }
}
