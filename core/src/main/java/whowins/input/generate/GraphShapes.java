package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import whowins.input.shape.ValueShape;

/**
 * Graphs as judges write them: adjacency lists, edge lists and matrices. The language has no type for them, so they are
 * known by their bounds; a wrong guess only wastes a case.
 */
final class GraphShapes {
    private GraphShapes() {}

    /** Whether a list of this length holds, for each vertex, a list of vertices. */
    static boolean isAdjacency(ValueShape.Sequence list, int length) {
        return list.element() instanceof ValueShape.Sequence row
                && row.counted()
                && row.element() instanceof ValueShape.Int label
                && label.high() - label.low() == length - 1;
    }

    /** Whether a list of this length holds tuples that start with two vertices, and enough of them to join most. */
    static boolean isEdgeList(ValueShape.Sequence list, int length) {
        return list.element() instanceof ValueShape.Tuple edge
                && edge.at(0) instanceof ValueShape.Int label
                && edge.elements().size() >= 2
                && label.equals(edge.at(1))
                && Long.compareUnsigned(label.high() - label.low(), 4L * length) <= 0;
    }

    /** The vertices of an adjacency list or an edge list. */
    static ValueShape.Int labels(ValueShape.Sequence list) {
        return (ValueShape.Int) list.element().at(0);
    }

    /** The sorted adjacency lists of undirected edges between vertices from 0, which are written from {@code first}. */
    static Object[] adjacency(int vertices, long first, List<long[]> edges) {
        List<TreeSet<Long>> neighbours = new ArrayList<>();
        for (int i = 0; i < vertices; i++) {
            neighbours.add(new TreeSet<>());
        }
        for (long[] edge : edges) {
            neighbours.get((int) edge[0]).add(first + edge[1]);
            neighbours.get((int) edge[1]).add(first + edge[0]);
        }
        return neighbours.stream()
                .map(each -> each.stream().mapToLong(Long::longValue).toArray())
                .toArray();
    }

    /** The adjacency lists with the edge between two vertices from 0 taken out, or put in, in both directions. */
    static Object[] toggled(Object[] rows, long first, int a, int b) {
        boolean present = Arrays.stream((long[]) rows[a]).anyMatch(label -> label == first + b);
        Object[] changed = rows.clone();
        changed[a] = with((long[]) rows[a], first + b, !present);
        changed[b] = with((long[]) rows[b], first + a, !present);
        return changed;
    }

    static boolean isSquare(List<Object> rows) {
        return rows.stream().allMatch(row -> row instanceof long[] cells && cells.length == rows.size());
    }

    /** Whether a square matrix equals its transpose. */
    static boolean isSymmetric(List<Object> rows) {
        return IntStream.range(0, rows.size())
                .allMatch(i ->
                        IntStream.range(0, i).allMatch(j -> ((long[]) rows.get(i))[j] == ((long[]) rows.get(j))[i]));
    }

    /** The symmetric matrix that has the upper triangle of a square one, and this on its diagonal. */
    static Object[] mirrored(List<Object> rows, long diagonal) {
        Object[] matrix = new Object[rows.size()];
        Arrays.setAll(
                matrix,
                i -> IntStream.range(0, matrix.length)
                        .mapToLong(j -> i == j ? diagonal : ((long[]) rows.get(Math.min(i, j)))[Math.max(i, j)])
                        .toArray());
        return matrix;
    }

    private static long[] with(long[] row, long label, boolean present) {
        LongStream others = Arrays.stream(row).filter(each -> each != label);
        return (present ? LongStream.concat(others, LongStream.of(label)).sorted() : others).toArray();
    }
}
