package whowins.input.shape;

import java.util.Arrays;
import whowins.base.SaturatingMath;
import whowins.lang.ir.StructureKind;

/** Edges as values: tuples of two vertices and perhaps a label. */
public final class Edges {
    private Edges() {}

    public static long from(Object edge) {
        return edge instanceof long[] flat ? flat[0] : (Long) ((Object[]) edge)[0];
    }

    public static long to(Object edge) {
        return edge instanceof long[] flat ? flat[1] : (Long) ((Object[]) edge)[1];
    }

    /** An edge between other vertices, with the same label. */
    public static Object moved(Object edge, long from, long to) {
        if (edge instanceof long[] flat) {
            return flat.length == 2 ? new long[] {from, to} : new long[] {from, to, flat[2]};
        }
        return new Object[] {from, to, ((Object[]) edge)[2]};
    }

    public static Object reversed(Object edge) {
        return moved(edge, to(edge), from(edge));
    }

    /** The edge's ends with this label. It makes no garbage, so that a list of edges lies close together for a scan. */
    public static Object labelled(Object edge, Object label) {
        return label instanceof Long number
                ? new long[] {from(edge), to(edge), number}
                : new Object[] {from(edge), to(edge), label};
    }

    /** The vertices that these edges touch, ascending. */
    public static long[] touched(Object[] edges) {
        long[] ends = new long[2 * edges.length];
        Arrays.setAll(ends, i -> i % 2 == 0 ? from(edges[i / 2]) : to(edges[i / 2]));
        Arrays.sort(ends);
        int count = 0;
        for (long end : ends) {
            if (count == 0 || end != ends[count - 1]) {
                ends[count++] = end;
            }
        }
        return Arrays.copyOf(ends, count);
    }

    /** The most edges of a graph, digraph or dag; {@link Long#MAX_VALUE} where that is more. */
    public static long most(StructureKind kind, long vertices) {
        long ordered = vertices < 2 ? 0 : SaturatingMath.times(vertices, vertices - 1);
        return kind == StructureKind.DIGRAPH || ordered == Long.MAX_VALUE ? ordered : ordered / 2;
    }

    /** The fewest vertices, from 2, that have room for these edges. */
    public static long fewestVertices(StructureKind kind, long edges) {
        double ordered = kind == StructureKind.DIGRAPH ? edges : 2.0 * edges;
        long vertices = Math.max(2, (long) StrictMath.sqrt(ordered) - 1);
        while (most(kind, vertices) < edges) {
            vertices++;
        }
        return vertices;
    }
}
