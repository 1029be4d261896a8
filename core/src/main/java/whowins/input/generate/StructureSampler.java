package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import whowins.input.shape.Alphabet;

/** Random values with a structure that independent draws would not hit upon: permutations, trees, graphs and boards. */
final class StructureSampler {
    private enum TreeKind {
        /** Each vertex hangs from any earlier one, which makes it shallow. */
        RECURSIVE,
        PATH,
        STAR,
        CATERPILLAR,
        BINARY,
        /** A path with a star at its end. */
        BROOM,
        /** Paths from one centre. */
        SPIDER,
        DEEP
    }

    private enum PermutationKind {
        UNIFORM,
        RISING,
        FALLING,
        ROTATED,
        /** Rising, but for a swap or two. */
        NEARLY_SORTED,
        /** Low and high in turn. */
        ZIGZAG,
        /** Rising, and then falling. */
        MOUNTAIN,
        ONE_CYCLE
    }

    private static final List<TreeKind> KINDS = List.of(TreeKind.values());

    private final Random random;
    private final StyleChooser styles;

    StructureSampler(Random random, StyleChooser styles) {
        this.random = random;
        this.styles = styles;
    }

    /** The numbers from 1 in some order. */
    long[] permutation(int length) {
        PermutationKind kind = styles.among(List.of(PermutationKind.values()));
        int shift = random.nextInt(Math.max(1, length));
        long[] numbers = new long[length];
        Arrays.setAll(numbers, i -> switch (kind) {
            case UNIFORM, RISING, NEARLY_SORTED, ONE_CYCLE -> i + 1;
            case FALLING -> length - i;
            case ROTATED -> (i + shift) % length + 1;
            case ZIGZAG -> i % 2 == 0 ? i / 2 + 1 : length - i / 2;
            case MOUNTAIN -> 2 * i < length ? 2 * i + 1 : 2 * (length - i);
        });
        for (int i = 1; i < length; i++) {
            // Fisher-Yates, or Sattolo's variant, which leaves one cycle.
            if (kind == PermutationKind.UNIFORM || kind == PermutationKind.ONE_CYCLE) {
                ListSampler.swap(numbers, i, random.nextInt(kind == PermutationKind.UNIFORM ? i + 1 : i));
            } else if (kind == PermutationKind.NEARLY_SORTED && i <= 1 + shift % 2) {
                ListSampler.swap(numbers, random.nextInt(length), random.nextInt(length));
            }
        }
        return numbers;
    }

    /** A tree on the vertices from 0, as the parent of each from 1 on. A parent comes before its child. */
    int[] parents(int edgeCount) {
        TreeKind kind = styles.among(KINDS);
        int spine = (edgeCount + 1) / 2;
        int legs = 3 + random.nextInt(3);
        boolean regular = random.nextBoolean();
        int[] parents = new int[edgeCount];
        Arrays.setAll(parents, i -> switch (kind) {
            case PATH -> i;
            case STAR -> 0;
            case BINARY -> i / 2;
            case CATERPILLAR -> i < spine ? i : regular ? i - spine + 1 : random.nextInt(spine + 1);
            case BROOM -> Math.min(i, spine);
            case SPIDER -> Math.max(0, i + 1 - legs);
            case DEEP -> Math.max(0, i - random.nextInt(3));
            case RECURSIVE -> random.nextInt(i + 1);
        });
        return parents;
    }

    /** The edges of a tree on the vertices from 1: of one of the kinds, or uniform among all. */
    Object[] tree(int edgeCount) {
        if (!styles.isTour() && styles.nextInt(5) == 0 && edgeCount > 0) {
            long[] code = new long[edgeCount - 1];
            Arrays.setAll(code, i -> 1 + random.nextInt(edgeCount + 1));
            return TreeCursor.decode(code);
        }
        return edges(edgeCount + 1, edgeCount).stream()
                .map(ends -> new long[] {ends[0] + 1, ends[1] + 1})
                .toArray();
    }

    /**
     * A tree on the vertices from 0, as far as the edges go, and then more edges, which repeat only in a dense graph.
     * They all lead up, all lead down, or are labelled and turned at random.
     */
    List<long[]> edges(int vertices, int count) {
        // The first round of a tour leaves vertex 0 at the end of a path and at the centre of a star.
        int labelling = styles.isWithin(KINDS) ? 0 : styles.nextInt(5);
        int[] parents = parents(Math.min(count, vertices - 1));
        List<long[]> edges = new ArrayList<>();
        Set<Long> present = new HashSet<>();
        for (int i = 0; i < parents.length; i++) {
            edges.add(new long[] {parents[i], i + 1});
            if (count > parents.length) {
                present.add((long) parents[i] * vertices + i + 1);
            }
        }
        for (long spare = 4L * count; edges.size() < count; ) {
            int a = random.nextInt(vertices);
            int b = vertices == 1 ? a : (a + 1 + random.nextInt(vertices - 1)) % vertices;
            if (present.add((long) Math.min(a, b) * vertices + Math.max(a, b)) || --spare < 0) {
                edges.add(new long[] {Math.min(a, b), Math.max(a, b)});
            }
        }
        List<Integer> labels =
                new ArrayList<>(IntStream.range(0, vertices).boxed().toList());
        if (labelling >= 3) {
            Collections.shuffle(labels, random);
            Collections.shuffle(edges, random);
        }
        edges.replaceAll(ends -> {
            int from = labelling == 2 || (labelling == 4 && random.nextBoolean()) ? 1 : 0;
            return new long[] {labels.get((int) ends[from]), labels.get((int) ends[1 - from])};
        });
        return edges;
    }

    /** The adjacency lists of a connected, simple, undirected graph whose vertices count from {@code first}. */
    Object[] adjacency(int vertices, long first) {
        long most = Math.min((vertices - 1L) * (vertices - 2) / 2, ValueSampler.MOST_VALUES / 4);
        int more = random.nextInt((int) (styles.nextInt(4) == 0 ? most : Math.min(most, vertices)) + 1);
        return GraphShapes.adjacency(vertices, first, edges(vertices, vertices - 1 + more));
    }

    /** A board of the same outline, mostly of the alphabet's first letters, on which each later letter stands once. */
    Object[] sprinkled(Object[] outline, Alphabet alphabet) {
        List<long[]> cells = new ArrayList<>();
        Object[] rows = new Object[outline.length];
        int common = 1 + random.nextInt(Math.max(1, Math.min(3, alphabet.size())));
        for (int r = 0; r < rows.length; r++) {
            long[] row = new long[((long[]) outline[r]).length];
            for (int c = 0; c < row.length; c++) {
                row[c] = alphabet.letter(random.nextInt(3) == 0 ? random.nextInt(common) : 0);
                cells.add(new long[] {r, c});
            }
            rows[r] = row;
        }
        Collections.shuffle(cells, random);
        for (int i = 0; i < cells.size() && common + i < alphabet.size(); i++) {
            ((long[]) rows[(int) cells.get(i)[0]])[(int) cells.get(i)[1]] = alphabet.letter(common + i);
        }
        return rows;
    }
}
