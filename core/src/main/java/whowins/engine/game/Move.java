package whowins.engine.game;

import java.util.List;
import whowins.lang.ir.Piece;

/**
 * One legal move.
 *
 * @param line which {@code move} line it comes from
 * @param part which of the position's pieces it acts on
 * @param leaves what takes that piece's place
 * @param gain the mover's points; in a {@code both} game first's, beside {@code secondGain}
 */
public record Move(
        int line, int part, List<Object> bound, List<Piece> leaves, long gain, long secondGain, int nextMover) {}
