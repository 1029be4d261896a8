package whowins.engine.game;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Piece;

/**
 * A position as plain values, where a solver has only its key.
 *
 * @param pieces the values of the position's variables: once, or under {@code parts} once for each part
 * @param mover 0 for first and 1 for second; always 0 in a {@code both} game
 */
public record Position(List<Piece> pieces, int mover) {
    public Position after(Move move) {
        List<Piece> next = new ArrayList<>(pieces.subList(0, move.part()));
        next.addAll(move.leaves());
        next.addAll(pieces.subList(move.part() + 1, pieces.size()));
        return new Position(next, move.nextMover());
    }

    /** The same position with its parts in ascending order, so that equal sums are equal. */
    public Position sorted() {
        return new Position(pieces.stream().sorted().toList(), mover);
    }
}
