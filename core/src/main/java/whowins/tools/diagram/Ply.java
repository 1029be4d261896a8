package whowins.tools.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import whowins.base.Mistake;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;

/** A move, after chance has fallen, and the position in which it was made. */
public record Ply(Position from, Move move) {
    private static final int SAMPLED_POSITIONS = 6;
    private static final int SAMPLED_MOVES = 100;

    /** Some moves from each position of a short line of play, to learn from what they change. Always the same ones. */
    static List<Ply> sample(Referee referee, Position start) {
        List<Ply> plies = new ArrayList<>();
        Position position = start;
        try {
            for (int i = 0; i < SAMPLED_POSITIONS; i++) {
                List<Move> moves = referee.moves(position, SAMPLED_MOVES);
                if (moves.isEmpty()) {
                    break;
                }
                for (Move move : moves) {
                    plies.add(new Ply(position, move));
                }
                position = position.after(moves.get(i % 2 == 0 ? 0 : moves.size() / 2));
            }
        } catch (Mistake ahead) {
            // It is reported if play gets there.
        }
        return plies;
    }

    Piece piece() {
        return from.pieces().get(move.part());
    }

    /** How one variable of the position changes: its old value and its new one, for each leaf in which they differ. */
    Stream<List<Object>> changes(int variable) {
        Object old = piece().get(variable);
        return move.leaves().stream()
                .map(leaf -> leaf.get(variable))
                .filter(now -> !Values.equal(old, now))
                .map(now -> List.of(old, now));
    }
}
