package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import whowins.input.shape.Edges;
import whowins.input.shape.UnionFind;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Values;

/** Changes to permutations, trees and graphs that keep them what they are. Each takes O(m log m) for m elements. */
final class StructureEdits {
    private StructureEdits() {}

    /** One small random change, but to no label. In a graph it may make a loop, a repeat or a cycle: callers check. */
    static Object mutated(ValueShape.Structure shape, Object value, Random random) {
        int length = Values.length(value);
        if (length == 0) {
            return value;
        }
        int at = random.nextInt(length);
        if (value instanceof long[] old) {
            long[] numbers = old.clone();
            if (shape.form() == StructureKind.PARENTS) {
                numbers[at] = 1L + random.nextInt(at + 1);
            } else {
                ListSampler.swap(numbers, at, random.nextBoolean() ? (at + 1) % length : random.nextInt(length));
            }
            return numbers;
        }
        Object[] edges = ((Object[]) value).clone();
        edges[at] = shape.form() == StructureKind.TREE
                ? regrafted(edges, at, random)
                : rewired(edges[at], shape.vertices(), random);
        return edges;
    }

    /** Prunes and regrafts: cuts an edge, and joins one of its ends to a random vertex of the other half. */
    private static Object regrafted(Object[] edges, int cut, Random random) {
        UnionFind halves = new UnionFind(edges.length + 1);
        for (int i = 0; i < edges.length; i++) {
            if (i != cut) {
                halves.join(edges[i]);
            }
        }
        Object edge = edges[cut];
        int vertex = 1 + random.nextInt(edges.length + 1);
        return halves.root(vertex) == halves.root(Edges.from(edge))
                ? Edges.moved(edge, vertex, Edges.to(edge))
                : Edges.moved(edge, Edges.from(edge), vertex);
    }

    private static Object rewired(Object edge, long vertices, Random random) {
        long vertex = 1 + random.nextLong(vertices);
        return switch (random.nextInt(4)) {
            case 0 -> Edges.reversed(edge);
            case 1 -> Edges.moved(edge, vertex, Edges.to(edge));
            case 2 -> Edges.moved(edge, Edges.from(edge), vertex);
            default -> Edges.moved(edge, vertex, 1 + random.nextLong(vertices));
        };
    }

    /** The value with {@code count} elements fewer, from an index on. All but a graph lose as many vertices. */
    static Object without(StructureKind kind, Object value, int from, int count) {
        return switch (kind) {
            case PERMUTATION -> {
                long[] kept = without((long[]) value, from, count);
                long[] sorted = (long[]) Values.sorted(kept);
                yield Arrays.stream(kept)
                        .map(number -> Arrays.binarySearch(sorted, number) + 1)
                        .toArray();
            }
            case PARENTS -> bypassed((long[]) value, from, count);
            case TREE -> contracted((Object[]) value, from, count);
            case GRAPH, DIGRAPH, DAG -> without((Object[]) value, from, count);
        };
    }

    /** A graph on fewer vertices. The highest that no edge touches go first, and then the highest with their edges. */
    static Object[] within(Object[] edges, long vertices) {
        long[] touched = Edges.touched(edges);
        long spare = Math.max(0, vertices - touched.length);
        LongUnaryOperator renumbered = vertex -> Math.min(vertex, Arrays.binarySearch(touched, vertex) + 1 + spare);
        return Arrays.stream(edges)
                .map(edge -> Edges.moved(
                        edge, renumbered.applyAsLong(Edges.from(edge)), renumbered.applyAsLong(Edges.to(edge))))
                .filter(edge -> Math.max(Edges.from(edge), Edges.to(edge)) <= vertices)
                .toArray();
    }

    /** The edges without those that repeat an earlier one. */
    static Object[] withoutRepeats(StructureKind kind, Object[] edges) {
        Set<List<Long>> seen = new HashSet<>();
        List<Object> kept = new ArrayList<>();
        for (Object edge : edges) {
            Object upward =
                    kind == StructureKind.GRAPH && Edges.from(edge) > Edges.to(edge) ? Edges.reversed(edge) : edge;
            if (seen.add(List.of(Edges.from(upward), Edges.to(upward)))) {
                kept.add(edge);
            }
        }
        return kept.toArray();
    }

    /** The children of each vertex that goes are handed to its parent. */
    private static long[] bypassed(long[] parents, int from, int count) {
        long[] numbers = new long[parents.length + 2];
        numbers[1] = 1;
        for (int i = 0; i < parents.length; i++) {
            numbers[i + 2] = i < from ? i + 2 : i < from + count ? numbers[(int) parents[i]] : i + 2 - count;
        }
        return Arrays.stream(without(parents, from, count))
                .map(parent -> numbers[(int) parent])
                .toArray();
    }

    private static Object[] contracted(Object[] edges, int from, int count) {
        UnionFind merged = new UnionFind(edges.length + 1);
        for (int i = from; i < from + count; i++) {
            merged.join(edges[i]);
        }
        long[] numbers = new long[edges.length + 2];
        long used = 0;
        for (int vertex = 1; vertex < numbers.length; vertex++) {
            if (numbers[merged.root(vertex)] == 0) {
                numbers[merged.root(vertex)] = ++used;
            }
        }
        return Arrays.stream(without(edges, from, count))
                .map(edge ->
                        Edges.moved(edge, numbers[merged.root(Edges.from(edge))], numbers[merged.root(Edges.to(edge))]))
                .toArray();
    }

    private static long[] without(long[] list, int from, int count) {
        long[] kept = new long[list.length - count];
        Arrays.setAll(kept, i -> list[i < from ? i : i + count]);
        return kept;
    }

    private static Object[] without(Object[] list, int from, int count) {
        Object[] kept = new Object[list.length - count];
        Arrays.setAll(kept, i -> list[i < from ? i : i + count]);
        return kept;
    }
}
