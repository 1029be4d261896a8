package whowins.tools.diagram;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value of a position, drawn as rows of cells.
 *
 * @param label empty for what {@code show} draws
 * @param isUnordered whether it is a bag, whose elements change places when one of them changes
 * @param graph null unless the kind is {@link Kind#GRAPH}
 */
public record Figure(
        Kind kind,
        String label,
        List<List<String>> rows,
        boolean isUnordered,
        @Nullable Graph graph) {
    /** What the rows hold. */
    public enum Kind {
        /** A letter in each cell. */
        BOARD,
        /** Any value in each cell. */
        TILES,
        /** A letter in each cell, of what reads as a sentence. */
        TEXT,
        /** A row for each heap, with its size. The cells are its stones, and {@link #HEAD}. */
        HEAPS,
        /** A row of what stands on each vertex, and a row of each edge's label or {@link #ABSENT}. */
        GRAPH
    }

    /** The column of the cell that stands for a whole heap. */
    public static final int HEAD = -1;

    /** A larger heap has only its head. */
    public static final int MOST_STONES = 100;

    /** A vertex or an edge that play has removed. */
    public static final String ABSENT = "×";

    /** Each edge is two indices of vertices. The vertex at index 0 is called {@code firstVertex}. */
    public record Graph(int firstVertex, List<List<Integer>> edges, boolean isDirected) {}

    /** A cell, which may lie just past the end of its row. */
    public record Cell(int figure, int row, int column) {}

    int size() {
        return rows.stream().mapToInt(List::size).sum();
    }

    long heap(int row) {
        return Long.parseLong(rows.get(row).get(0));
    }

    /** Whether the cell is drawn as part of this figure. */
    boolean has(int row, int column) {
        return row < rows.size()
                && column < (kind == Kind.HEAPS ? heap(row) : rows.get(row).size());
    }
}
