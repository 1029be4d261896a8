package whowins.input.shape;

/** Which of the vertices 1 to n are connected so far: a union-find forest. */
public final class UnionFind {
    /** 0 for a root. */
    private final int[] parents;

    public UnionFind(int vertices) {
        parents = new int[vertices + 1];
    }

    /** Connects two vertices; false if they were connected already. */
    public boolean join(long[] edge) {
        int first = root(edge[0]);
        int second = root(edge[1]);
        if (first != second) {
            parents[first] = second;
        }
        return first != second;
    }

    /** The vertex that stands for all those connected to this one. */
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
