package whowins.tools.diagram;

import java.util.List;
import java.util.Set;

/**
 * A position as a front end draws it, with the cells by which each move is made.
 *
 * @param figures empty if the position is too large to draw
 * @param marks the letter that stands for first and for second on a board; empty texts where none does
 * @param trail the latest moves, the last one last, as far back as their cells have kept their places
 * @param targets all the moves that change a cell; none if there are too many to tell apart
 */
public record Scene(List<Figure> figures, List<String> marks, List<Trace> trail, List<Target> targets) {
    /** The cells that a move has changed. Stones and cells that it has removed lie past the end of their row. */
    public record Trace(int mover, Set<Figure.Cell> cells) {}

    /** A move, by its index among the legal ones and by its text, and the cells that it changes. */
    public record Target(int pick, String move, Set<Figure.Cell> cells) {}
}
