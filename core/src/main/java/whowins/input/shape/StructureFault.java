package whowins.input.shape;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.StructureKind;

/**
 * The first element of a list that breaks its structure's rule. The search takes O(m log m) for m elements, however many
 * vertices there are.
 *
 * @param reason follows the "but" of a message
 */
public record StructureFault(int index, String reason) {
    /** Null if there is none. The list must have the right length, and its vertices must be within their bounds. */
    public static @Nullable StructureFault first(ValueShape.Structure shape, Object value) {
        return switch (shape.form()) {
            case PERMUTATION -> ofPermutation((long[]) value);
            case PARENTS -> ofParents((long[]) value);
            case TREE -> ofTree((Object[]) value);
            case GRAPH, DIGRAPH, DAG -> ofGraph(shape.form(), (Object[]) value);
        };
    }

    private static @Nullable StructureFault ofPermutation(long[] numbers) {
        int[] places = new int[numbers.length + 1];
        for (int i = 0; i < numbers.length; i++) {
            int earlier = places[(int) numbers[i]];
            if (earlier != 0) {
                return new StructureFault(
                        i, "it has " + numbers[i] + " twice, in places " + earlier + " and " + (i + 1));
            }
            places[(int) numbers[i]] = i + 1;
        }
        return null;
    }

    private static @Nullable StructureFault ofParents(long[] parents) {
        for (int i = 0; i < parents.length; i++) {
            if (parents[i] >= i + 2) {
                return new StructureFault(
                        i, "the parent of " + (i + 2) + " is " + parents[i] + ", which is not smaller");
            }
        }
        return null;
    }

    private static @Nullable StructureFault ofTree(Object[] edges) {
        UnionFind components = new UnionFind(edges.length + 1);
        for (int i = 0; i < edges.length; i++) {
            if (!components.join(edges[i])) {
                return at(edges, i, Edges.from(edges[i]) == Edges.to(edges[i]) ? "is a loop" : "closes a cycle");
            }
        }
        return null;
    }

    private static @Nullable StructureFault ofGraph(StructureKind kind, Object[] edges) {
        int[] from = new int[edges.length];
        int[] to = new int[edges.length];
        int vertices = number(edges, from, to);
        for (int i = 0; kind == StructureKind.GRAPH && i < edges.length; i++) {
            int lower = Math.min(from[i], to[i]);
            to[i] = Math.max(from[i], to[i]);
            from[i] = lower;
        }
        StructureFault fault = loopOrRepeat(edges, vertices, from, to);
        int cyclic = fault == null ? edges.length : fault.index;
        if (kind != StructureKind.DAG || isAcyclic(vertices, from, to, cyclic)) {
            return fault;
        }
        int acyclic = 0;
        while (cyclic - acyclic > 1) {
            int middle = (acyclic + cyclic) >>> 1;
            if (isAcyclic(vertices, from, to, middle)) {
                acyclic = middle;
            } else {
                cyclic = middle;
            }
        }
        return at(edges, acyclic, "closes a cycle");
    }

    /** Fills in the edges' ends as indices below the result, which is O(m): sparse vertices are replaced by their ranks. */
    private static int number(Object[] edges, int[] from, int[] to) {
        long highest = 0;
        for (Object edge : edges) {
            highest = Math.max(highest, Math.max(Edges.from(edge), Edges.to(edge)));
        }
        long[] ranked = highest <= 4L * edges.length ? null : Edges.touched(edges);
        for (int i = 0; i < edges.length; i++) {
            from[i] = ranked == null ? (int) Edges.from(edges[i]) : Arrays.binarySearch(ranked, Edges.from(edges[i]));
            to[i] = ranked == null ? (int) Edges.to(edges[i]) : Arrays.binarySearch(ranked, Edges.to(edges[i]));
        }
        return ranked == null ? (int) highest + 1 : ranked.length;
    }

    /** Goes through the edges out of each vertex in turn, and keeps the last edge into each. */
    private static @Nullable StructureFault loopOrRepeat(Object[] edges, int vertices, int[] from, int[] to) {
        int[] firstOut = new int[vertices];
        Arrays.fill(firstOut, -1);
        int[] lastIn = firstOut.clone();
        int[] nextOut = new int[edges.length];
        for (int edge = edges.length - 1; edge >= 0; edge--) {
            nextOut[edge] = firstOut[from[edge]];
            firstOut[from[edge]] = edge;
        }
        StructureFault fault = null;
        for (int vertex = 0; vertex < vertices; vertex++) {
            for (int edge = firstOut[vertex];
                    edge >= 0 && (fault == null || edge < fault.index);
                    edge = nextOut[edge]) {
                int earlier = lastIn[to[edge]];
                if (to[edge] == vertex) {
                    fault = at(edges, edge, "is a loop");
                } else if (earlier >= 0 && from[earlier] == vertex) {
                    fault = at(edges, edge, "repeats " + name(edges, earlier));
                }
                lastIn[to[edge]] = edge;
            }
        }
        return fault;
    }

    /** Kahn's topological sort on the first {@code count} edges. */
    private static boolean isAcyclic(int vertices, int[] from, int[] to, int count) {
        int[] entering = new int[vertices];
        int[] lastOut = new int[vertices];
        Arrays.fill(lastOut, -1);
        int[] previousOut = new int[count];
        for (int edge = 0; edge < count; edge++) {
            entering[to[edge]]++;
            previousOut[edge] = lastOut[from[edge]];
            lastOut[from[edge]] = edge;
        }
        int[] order = new int[vertices];
        int sorted = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            if (entering[vertex] == 0) {
                order[sorted++] = vertex;
            }
        }
        for (int i = 0; i < sorted; i++) {
            for (int edge = lastOut[order[i]]; edge >= 0; edge = previousOut[edge]) {
                if (--entering[to[edge]] == 0) {
                    order[sorted++] = to[edge];
                }
            }
        }
        return sorted == vertices;
    }

    private static StructureFault at(Object[] edges, int index, String what) {
        return new StructureFault(index, "its " + name(edges, index) + " " + what);
    }

    private static String name(Object[] edges, int index) {
        return "edge " + (index + 1) + " (" + Edges.from(edges[index]) + " " + Edges.to(edges[index]) + ")";
    }
}
