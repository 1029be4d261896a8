package whowins.input.shape;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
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
                return new StructureFault(i, "its values " + earlier + " and " + (i + 1) + " are both " + numbers[i]);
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
        long[] vertices = Edges.touched(edges);
        int[] from = new int[edges.length];
        int[] to = new int[edges.length];
        Map<Long, Integer> seen = new HashMap<>();
        StructureFault fault = null;
        for (int i = 0; i < edges.length && fault == null; i++) {
            from[i] = Arrays.binarySearch(vertices, Edges.from(edges[i]));
            to[i] = Arrays.binarySearch(vertices, Edges.to(edges[i]));
            boolean turns = kind == StructureKind.GRAPH && from[i] > to[i];
            long key = (long) (turns ? to[i] : from[i]) * vertices.length + (turns ? from[i] : to[i]);
            Integer earlier = seen.putIfAbsent(key, i);
            if (from[i] == to[i]) {
                fault = at(edges, i, "is a loop");
            } else if (earlier != null) {
                fault = at(edges, i, "repeats " + name(edges, earlier));
            }
        }
        int cyclic = fault == null ? edges.length : fault.index;
        if (kind != StructureKind.DAG || isAcyclic(vertices.length, from, to, cyclic)) {
            return fault;
        }
        int acyclic = 0;
        while (cyclic - acyclic > 1) {
            int middle = (acyclic + cyclic) >>> 1;
            if (isAcyclic(vertices.length, from, to, middle)) {
                acyclic = middle;
            } else {
                cyclic = middle;
            }
        }
        return at(edges, acyclic, "closes a cycle");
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
