package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import whowins.input.shape.Edges;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.StructureKind;

/** Draws graphs, digraphs and dags with an exact count of vertices and edges, in expected O(edges). */
final class GraphSampler {
    /** Each gives the first edges, and random ones follow. In the order of a tour. */
    private enum GraphKind {
        /** A tree of any kind. */
        CONNECTED,
        /** Each vertex leads to the next few, so paths are long and exponentially many. */
        BAND,
        /** All edges among as few vertices as can be. */
        CLIQUE,
        RING,
        UNIFORM,
        BIPARTITE,
        /** Small cliques, apart. */
        ISLANDS
    }

    private static final List<GraphKind> KINDS = List.of(GraphKind.values());

    private final Random random;
    private final StyleChooser styles;
    private final ValueShape.Structure shape;
    private final int count;

    /** No more vertices than the edges can touch, counted from 0. They get their numbers at the end. */
    private final int vertices;

    private final List<long[]> edges = new ArrayList<>();
    private final Set<Long> present = new HashSet<>();

    /** The shape must be possible, and its length must fit an int. */
    GraphSampler(Random random, StyleChooser styles, ValueShape.Structure shape) {
        this.random = random;
        this.styles = styles;
        this.shape = shape;
        count = (int) shape.length();
        vertices = (int) Math.max(0, Math.min(shape.vertices(), 2L * count));
    }

    /** The edges, without labels. */
    Object[] draw() {
        if (count == 0) {
            return new Object[0];
        }
        begin(styles.among(KINDS));
        if (Edges.most(shape.form(), vertices) <= 2L * count) {
            fillDense();
        }
        while (edges.size() < count) {
            add(random.nextInt(vertices), random.nextInt(vertices));
        }
        return numbered();
    }

    private void begin(GraphKind kind) {
        if (kind == GraphKind.CONNECTED) {
            int[] parents = new StructureSampler(random, styles).parents(Math.min(count, vertices - 1));
            for (int i = 0; i < parents.length; i++) {
                add(parents[i], i + 1);
            }
        } else if (kind == GraphKind.BAND) {
            int length =
                    (int) Math.min(vertices, Math.max(Edges.fewestVertices(StructureKind.DAG, count), count / 2 + 2));
            for (int step = 1; step < length && edges.size() < count; step++) {
                for (int from = 0; from + step < length; from++) {
                    add(from, from + step);
                }
            }
        } else if (kind == GraphKind.RING) {
            int length = Math.min(vertices, count);
            for (int from = 0; from < length; from++) {
                add(from, (from + 1) % length);
            }
        } else if (kind == GraphKind.BIPARTITE) {
            int left = 1 + random.nextInt(vertices / 2);
            for (int i = 0; i < 2 * count; i++) {
                add(random.nextInt(left), left + random.nextInt(vertices - left));
            }
        } else if (kind != GraphKind.UNIFORM) {
            int each = kind == GraphKind.CLIQUE ? vertices : 2 + random.nextInt(3) + 2 * count / vertices;
            for (int high = 1; high < vertices && edges.size() < count; high++) {
                for (int low = high - high % each; low < high; low++) {
                    add(low, high);
                    add(high, low);
                }
            }
        }
    }

    /** Rejection would take long to find the last few edges. */
    private void fillDense() {
        List<int[]> all = new ArrayList<>();
        for (int from = 0; from < vertices; from++) {
            for (int to = isDigraph() ? 0 : from + 1; to < vertices; to++) {
                all.add(new int[] {from, to});
            }
        }
        Collections.shuffle(all, random);
        all.forEach(edge -> add(edge[0], edge[1]));
    }

    /** Unless it is a loop, a repeat or one too many. Outside a digraph it leads upwards, so a dag has no cycle. */
    private void add(int a, int b) {
        long from = isDigraph() ? a : Math.min(a, b);
        long to = isDigraph() ? b : Math.max(a, b);
        if (a != b && edges.size() < count && present.add(from * vertices + to)) {
            edges.add(new long[] {from, to});
        }
    }

    private boolean isDigraph() {
        return shape.form() == StructureKind.DIGRAPH;
    }

    /** The vertices rise from 1, fall from n, or are any at all, and then the edges are in any order too. */
    private Object[] numbered() {
        int numbering = styles.isWithin(KINDS) ? 0 : styles.nextInt(5);
        long[] numbers = new long[vertices];
        Arrays.setAll(numbers, i -> numbering == 2 ? shape.vertices() - i : i + 1);
        if (numbering >= 3) {
            numbers = new ListSampler(random, styles, new IntSampler(random), false)
                    .distinct(new ValueShape.Int(1, shape.vertices()), vertices);
            Collections.shuffle(edges, random);
        }
        Object[] numbered = new Object[count];
        for (int i = 0; i < count; i++) {
            int from = numbering == 4 && shape.form() == StructureKind.GRAPH ? random.nextInt(2) : 0;
            numbered[i] = new long[] {numbers[(int) edges.get(i)[from]], numbers[(int) edges.get(i)[1 - from]]};
        }
        return numbered;
    }
}
