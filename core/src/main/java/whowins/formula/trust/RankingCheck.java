package whowins.formula.trust;

import java.math.BigInteger;
import java.util.List;
import whowins.base.Meter;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.formula.CandidateFormula;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;

/**
 * Where play can be endless, a formula can be consistent move by move and still name a winner who never wins. So a win
 * needs a ranking function, for which the size of the position serves: the winner must have a winning move that ends the
 * game, or after which every reply leaves a smaller position than there is now.
 */
public final class RankingCheck {
    private static final int MOST_MOVES = 500;
    private static final int DEFENCES = 8;

    private final CandidateFormula rule;
    private final CaseAnalysis analysis;
    private final int winner;

    private RankingCheck(CandidateFormula rule, CaseAnalysis analysis, int winner) {
        this.rule = rule;
        this.analysis = analysis;
        this.winner = winner;
    }

    /** Whether the formula names no winner who has to end this case's play, or that player is seen to get on with it. */
    public static boolean isShown(CandidateFormula rule, CaseAnalysis analysis, long work) {
        Position start = analysis.position();
        return Boolean.TRUE.equals(rule.context().attempt(Meter.UNLIMITED, work, () -> {
            Long winner = rule.answer(Answer.WINNER, analysis);
            if (winner == null
                    || winner == Values.NOBODY
                    || winner == rule.context().rules.forever()) {
                return true;
            }
            RankingCheck check = new RankingCheck(rule, analysis, winner.intValue());
            return start.mover() == winner
                    ? check.advances(start)
                    : analysis.referee().moves(start, DEFENCES).stream()
                            .allMatch(defence -> check.advances(start.after(defence)));
        }));
    }

    private boolean advances(Position position) {
        if (analysis.referee().result(position).isPresent()) {
            return true;
        }
        BigInteger rank = rank(position);
        return position.mover() == winner
                && analysis.referee().moves(position, MOST_MOVES).stream()
                        .anyMatch(move -> wins(position, move) && staysBelow(position.after(move), rank));
    }

    private boolean wins(Position position, Move move) {

        Long outcome = ConsistencyCheck.outcome(rule, analysis, position, move);
        return outcome != null && (rule.goal() == Answer.GRUNDY ? outcome == 0 : outcome > 0);
    }

    private boolean staysBelow(Position position, BigInteger rank) {
        if (position.mover() == winner) {
            return isBelow(position, rank);
        }
        List<Move> replies = analysis.referee().moves(position, MOST_MOVES);
        return replies.size() < MOST_MOVES && replies.stream().allMatch(reply -> isBelow(position.after(reply), rank));
    }

    private boolean isBelow(Position position, BigInteger rank) {
        return rank(position).compareTo(rank) < 0 || analysis.referee().hasEnded(position);
    }

    private static BigInteger rank(Position position) {
        return size(position.pieces().stream().map(Piece::values).toArray());
    }

    private static BigInteger size(Object value) {
        return value instanceof Long number
                ? BigInteger.valueOf(number).abs()
                : Values.elements(value).stream()
                        .map(RankingCheck::size)
                        .reduce(BigInteger.valueOf(Values.length(value)), BigInteger::add);
    }
}
