package whowins.formula.trust;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.formula.CandidateFormula;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Values;

/**
 * Tests a formula against the minimax recurrence in one position, of any size. A terminal position must get its result.
 * Elsewhere no move may be better than the position's value, and some move must be as good; a Grundy value must be the
 * mex of the moves'. O(moves) evaluations of the formula, up to a cap.
 */
public final class ConsistencyCheck {
    private static final int MOST_MOVES = 3000;
    /** Restating a position costs as much as it has values, so a large one gets fewer moves, and more work for them. */
    private static final long MOST_VALUES = 60_000;

    private static final int LEAST_MOVES = 4;
    private static final int MOST_SAMPLED = 40;
    private static final long VALUES_PER_ALLOWANCE = 5_000;
    private static final int MOST_PARTS = 4;

    private final CandidateFormula rule;
    private final CaseAnalysis analysis;
    private final Position position;
    private final long worth;
    private final Set<Long> reached = new HashSet<>();
    private boolean sawAll = true;

    private ConsistencyCheck(CandidateFormula rule, CaseAnalysis analysis, Position position, long worth) {
        this.rule = rule;
        this.analysis = analysis;
        this.position = position;
        this.worth = worth;
    }

    /** Whether the rules show the formula to be wrong in this case or next to it, within the work. */
    public static boolean refutes(CandidateFormula rule, CaseAnalysis analysis, CaseTracer sampler, long work) {
        FormulaContext context = rule.context();
        Position start = analysis.position();
        long values = context.space.values(analysis.theCase());
        int moves =
                (int) Math.max(LEAST_MOVES, Math.min(MOST_MOVES, MOST_VALUES / (rule.part() == null ? 1 + values : 1)));
        List<Position> positions = rule.part() == null
                ? List.of(start)
                : start.pieces().stream()
                        .limit(MOST_PARTS)
                        .map(piece -> new Position(List.of(piece), 0))
                        .toList();
        return Boolean.TRUE.equals(context.attempt(
                Meter.UNLIMITED,
                work * (1 + values / VALUES_PER_ALLOWANCE),
                () -> positions.stream().anyMatch(position -> {
                    Long worth = rule.worth(analysis, position);
                    return worth != null && new ConsistencyCheck(rule, analysis, position, worth).fails(moves, sampler);
                })));
    }

    /** What a move is worth to its maker, or the Grundy value that it leaves; null if the formula does not say. */
    public static @Nullable Long outcome(CandidateFormula rule, CaseAnalysis analysis, Position position, Move move) {
        Position after = position.after(move);
        Long worth = analysis.referee().hasEnded(after) ? null : rule.worth(analysis, after);
        worth = worth != null ? worth : atTheEnd(rule, analysis, after);
        if (worth == null || rule.goal() == Answer.GRUNDY) {
            return worth;
        }
        return move.gain() + (after.mover() == position.mover() ? worth : -worth);
    }

    /** What a finished game is worth to the player who would move; null while play goes on. */
    private static @Nullable Long atTheEnd(CandidateFormula rule, CaseAnalysis analysis, Position position) {
        OptionalLong result = analysis.referee().result(position);
        if (result.isEmpty() || rule.goal() == Answer.GRUNDY) {
            return result.isEmpty() ? null : Long.valueOf(0);
        }
        return worthOfResult(result.getAsLong(), position, rule.context().rules.scored());
    }

    static long worthOfResult(long result, Position position, boolean scored) {
        long forFirst = scored ? result : result == Values.NOBODY ? 0 : result == Values.FIRST ? 1 : -1;
        return position.mover() == Values.FIRST ? forFirst : -forFirst;
    }

    private boolean fails(int most, CaseTracer sampler) {
        Long result = atTheEnd(rule, analysis, position);
        if (result != null) {
            return result != worth;
        }
        // Moves from all over come first, since the allowance may not reach past the first few in written order.
        List<Move> sample = sampler.sample(analysis.theCase(), position, Math.min(most, MOST_SAMPLED));
        if (sample.stream().anyMatch(this::isTooGood)) {
            return true;
        }
        int[] left = {most};
        boolean[] isRefuted = {false};
        analysis.referee().moves(position, move -> {
            sawAll &= --left[0] >= 0;
            isRefuted[0] = left[0] >= 0 && isTooGood(move);
            return left[0] < 0 || isRefuted[0];
        });
        return isRefuted[0]
                || (sawAll
                        && (rule.goal() == Answer.GRUNDY
                                ? reached.stream()
                                                .filter(value -> value < worth)
                                                .count()
                                        != worth
                                : !reached.contains(worth)));
    }

    private boolean isTooGood(Move move) {

        Long outcome = outcome(rule, analysis, position, move);
        if (outcome == null) {
            sawAll = false;
            return false;
        }
        reached.add(outcome);
        return rule.goal() == Answer.GRUNDY ? outcome == worth : outcome > worth;
    }
}
