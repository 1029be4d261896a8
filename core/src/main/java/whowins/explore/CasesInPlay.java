package whowins.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Turns the positions of a playout into cases; the winner plays optimally and the loser at random. This finds
 * P-positions, which are often too rare to sample, and are already in the transposition table.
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
            Case next = solver.space().recounted(restated(solver.game(), theCase, position));
            if (next != null) {
                cases.add(next);
            }
        }
        return cases;
    }

    private @Nullable Move choose(CaseAnalysis analysis, Position position) {
        long value = analysis.valuation().value(position).asLong();
        boolean isLost = value < 0 && !rules.scored();
        List<Move> good = new ArrayList<>();
        analysis.referee().moves(position, move -> {
            if (isLost || analysis.valuation().valueOf(position, move).asLong() == value) {
                good.add(move);
            }
            return good.size() >= (isLost ? MOVES_CONSIDERED : 1);
        });
        return good.isEmpty() ? null : good.get(random.nextInt(good.size()));
    }

    /** The case with a position's values in place of its own, as far as they have a place. It may start elsewhere. */
    public static Case restated(CompiledGame game, Case theCase, Position position) {
        Rules.Parts parts = game.rules().parts();
        List<Variable> state = game.traits().state();
        if (parts == null) {
            return theCase.with(state, position.pieces().get(0));
        }
        boolean isOneName = state.size() == 1;
        if (!(parts.source() instanceof Expr.Read list)
                || !(isOneName
                        ? state.get(0).type().equals(parts.type())
                        : parts.type().isFlat())) {
            return theCase;
        }
        List<Object> elements = position.pieces().stream()
                .map(piece -> isOneName ? piece.get(0) : Values.compose(parts.type(), List.of(piece.values())))
                .toList();
        return theCase.with(list.variable(), Values.compose(list.type(), elements));
    }

    private static boolean isGiven(Variable variable) {
        return variable.kind() == Variable.Kind.GIVEN;
    }
}
