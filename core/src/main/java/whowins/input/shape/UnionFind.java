package whowins.input.shape;

/** Union-find on the vertices 1 to n, with path splitting: amortised O(log n) for each operation. */
public final class UnionFind {
    /** 0 for a root. */
    private final int[] parents;

    public UnionFind(int vertices) {
        parents = new int[vertices + 1];
    }

    /** Connects the two ends of an edge; false if they were connected already. */
    public boolean join(Object edge) {
        int first = root(Edges.from(edge));
        int second = root(Edges.to(edge));
        if (first != second) {
            parents[first] = second;
        }
        return first != second;
    }

    /** The representative of the vertex's component. */
    public int root(long vertex) {
        int at = (int) vertex;
        while (parents[at] != 0) {
            int parent = parents[at];
            if (parents[parent] != 0) {
                parents[at] = parents[parent];
            }
            at = parent;
        }
        return at;
    }
}
