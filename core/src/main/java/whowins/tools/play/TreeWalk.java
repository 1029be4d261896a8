package whowins.tools.play;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Session;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;

/**
 * A path down the game tree on which the user moves for both sides, and the outcome of each move at its end.
 *
 * @param value first's points minus second's with best play, including those already gained
 * @param moves the first {@link Match#MOST_MOVES} legal moves
 */
public record TreeWalk(
        Rules rules,
        List<Step> steps,
        String position,
        int mover,
        BigInteger value,
        List<Choice> moves,
        boolean hasMoreMoves) {
    /** A move on the path, and the position after it. */
    public record Step(int mover, String move, String position) {}

    /** A legal move, and the value after it. */
    public record Choice(String move, BigInteger value) {}

    /** Follows the moves that {@code picks} gives by index, from the position in {@code start}. */
    public static TreeWalk of(Session session, List<String> start, long[] picks) {
        Rules rules = session.game().rules();
        if (!session.game().kind().isSequential()) {
            throw Mistake.inInput("in a `both` game no move has an outcome of its own; solve it for the strategies");
        }
        CaseAnalysis analysis = CaseArguments.analyse(session, start);
        Referee referee = analysis.referee();
        Notation notation = referee.notation();
        Position position = analysis.position();
        BigInteger lead = BigInteger.valueOf(analysis.points()[0]).subtract(BigInteger.valueOf(analysis.points()[1]));
        List<Step> steps = new ArrayList<>();
        for (long pick : picks) {
            List<Move> legal = referee.moves(position, Match.MOST_MOVES);
            Move move = legal.get(MatchReplay.among(legal, pick));
            Position after = position.after(move);
            steps.add(new Step(position.mover(), notation.move(position, move), notation.position(after)));
            lead = lead.add(forFirst(position, move.gain()));
            position = after;
        }
        BigInteger value =
                lead.add(forFirst(position, analysis.valuation().value(position).asLong()));
        List<Move> legal = referee.moves(position, Match.MOST_MOVES + 1);
        List<Choice> choices = new ArrayList<>();
        for (Move move : legal.subList(0, Math.min(legal.size(), Match.MOST_MOVES))) {
            BigInteger toCome = forFirst(
                    position, analysis.valuation().valueOf(position, move).asLong());
            choices.add(new Choice(notation.move(position, move), lead.add(toCome)));
        }
        boolean hasMore = legal.size() > choices.size();
        return new TreeWalk(rules, steps, notation.position(position), position.mover(), value, choices, hasMore);
    }

    private static BigInteger forFirst(Position position, long forMover) {
        BigInteger gain = BigInteger.valueOf(forMover);
        return position.mover() == Values.FIRST ? gain : gain.negate();
    }
}
