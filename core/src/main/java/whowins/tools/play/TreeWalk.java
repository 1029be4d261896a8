package whowins.tools.play;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Session;
import whowins.engine.explain.MoveValues;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.method.GameValue;
import whowins.engine.method.MethodChain;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;

/**
 * A path down the game tree on which the user moves for both sides and for chance, and the value of each step at its end.
 * Values are first's with best play, including the points already gained.
 *
 * @param pending the move that has been chosen, if chance has yet to fall; {@code moves} are then its outcomes
 * @param moves the first {@link Match#MOST_MOVES} legal moves
 */
public record TreeWalk(
        Rules rules,
        GameKind kind,
        List<Step> steps,
        String position,
        List<String> board,
        int mover,
        @Nullable String pending,
        GameValue value,
        List<Choice> moves,
        boolean hasMoreMoves) {
    /** A move on the path, what chance drew in it, and the position after it. */
    public record Step(int mover, String move, List<String> drawn, String position) {}

    /**
     * A legal move or an outcome, and the value after it.
     *
     * @param odds an outcome's probability is 1 in this many
     */
    public record Choice(
            String move,
            GameValue value,
            boolean best,
            @Nullable Long odds) {}

    /** Follows {@code picks} from the position in {@code start}: the index of each move, and after a draw that of its outcome. */
    public static TreeWalk of(Session session, List<String> start, long[] picks) {
        if (!session.game().kind().isSequential()) {
            throw Mistake.inInput("in a `both` game no move has an outcome of its own; solve it for the strategies");
        }
        Walker walker = new Walker(CaseArguments.analyse(session, start));
        for (long pick : picks) {
            walker.follow(pick);
        }
        return walker.end();
    }

    private static final class Walker {
        private final Referee referee;
        private final Notation notation;
        private final MethodChain valuation;
        private final List<Step> steps = new ArrayList<>();
        private Position position;
        private BigInteger lead;
        private @Nullable Move pending;

        Walker(CaseAnalysis analysis) {
            referee = analysis.referee();
            notation = referee.notation();
            valuation = analysis.valuation();
            position = analysis.position();
            lead = BigInteger.valueOf(analysis.points()[0]).subtract(BigInteger.valueOf(analysis.points()[1]));
        }

        void follow(long pick) {
            if (pending != null) {
                make(pending.outcomes().get(MatchReplay.among(pending.outcomes(), pick)));
                return;
            }
            List<Move> legal = referee.moves(position, Match.MOST_MOVES);
            Move move = legal.get(MatchReplay.among(legal, pick));
            if (move.outcomes().size() > 1) {
                pending = move;
            } else {
                make(move.outcomesOrItself().get(0));
            }
        }

        private void make(Move.Outcome outcome) {
            Move move = outcome.result();
            Position after = position.after(move);
            steps.add(new Step(
                    position.mover(), notation.move(position, move), outcome.drawn(), notation.position(after)));
            BigInteger gain = BigInteger.valueOf(move.gain());
            lead = position.mover() == Values.FIRST ? lead.add(gain) : lead.subtract(gain);
            position = after;
            pending = null;
        }

        TreeWalk end() {
            List<String> board = referee.drawing(position);
            GameValue value = pending == null ? forFirst(valuation.value(position)) : valueOf(pending);
            List<Choice> choices = pending == null ? moves(value) : outcomes(pending);
            return new TreeWalk(
                    notation.rules(),
                    referee.game().kind(),
                    steps,
                    notation.position(position),
                    board,
                    position.mover(),
                    pending == null ? null : notation.move(position, pending),
                    value,
                    choices.subList(0, Math.min(choices.size(), Match.MOST_MOVES)),
                    choices.size() > Match.MOST_MOVES);
        }

        private List<Choice> moves(GameValue value) {
            List<Choice> choices = new ArrayList<>();
            for (Move move : referee.moves(position, Match.MOST_MOVES + 1)) {
                GameValue after = valueOf(move);
                choices.add(new Choice(notation.move(position, move), after, MoveValues.keeps(after, value), null));
            }
            return choices;
        }

        private List<Choice> outcomes(Move move) {
            return move.outcomes().stream()
                    .limit(Match.MOST_MOVES + 1)
                    .map(each -> new Choice(Notation.drawn(each.drawn()), valueOf(each.result()), false, each.odds()))
                    .toList();
        }

        private GameValue valueOf(Move move) {
            return forFirst(valuation.valueOf(position, move));
        }

        private GameValue forFirst(GameValue forMover) {
            return MoveValues.withLead(forMover, position.mover() == Values.FIRST, lead);
        }
    }
}
