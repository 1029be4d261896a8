package whowins.lang.ir;

import java.util.Locale;

/** The input types that are a list about the vertices 1 to n, with a rule on the list as a whole. */
public enum StructureKind {
    PERMUTATION,
    PARENTS,
    TREE,
    GRAPH,
    DIGRAPH,
    DAG;

    /** Whether it is a list of edges, and not of ints. */
    public boolean hasEdges() {
        return this != PERMUTATION && this != PARENTS;
    }

    /** Whether the type states the count of edges beside that of the vertices. */
    public boolean countsEdges() {
        return hasEdges() && this != TREE;
    }

    /** As the rules write it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
