package whowins.compile.runtime;

import java.util.Arrays;
import whowins.base.StepCounter;

/** The library's functions of graphs. */
public final class GraphOps {
    /** In a large graph, each visit to a vertex misses the cache. */
    private static final long STEPS_PER_VISIT = 10;

    private GraphOps() {}

    public static Object[] successors(long n, Object[] edges, boolean isLabelled, int site, StepCounter work) {
        return adjacency(n, edges, isLabelled, 1, site, work);
    }

    public static Object[] neighbours(long n, Object[] edges, boolean isLabelled, int site, StepCounter work) {
        return adjacency(n, edges, isLabelled, 2, site, work);
    }

    public static long[] distances(Object[] adjacency, long source, int site, StepCounter work) {
        long[] distances = new long[adjacency.length];
        work.spend(distances.length);
        Arrays.fill(distances, -1);
        int[] queue = new int[adjacency.length];
        int queued = 0;
        int start = vertex(source, adjacency.length, site);
        distances[start] = 0;
        queue[queued++] = start;
        for (int next = 0; next < queued; next++) {
            long[] neighbours = (long[]) adjacency[queue[next]];
            work.spend(STEPS_PER_VISIT + neighbours.length);
            for (long neighbour : neighbours) {
                int to = vertex(neighbour, adjacency.length, site);
                if (distances[to] < 0) {
                    distances[to] = distances[queue[next]] + 1;
                    queue[queued++] = to;
                }
            }
        }
        return distances;
    }

    /**
     * Each edge is listed from its first {@code ends} ends: as its far end, or if it {@code isLabelled} as that and its
     * label.
     */
    private static Object[] adjacency(
            long n, Object[] edges, boolean isLabelled, int ends, int site, StepCounter work) {
        IntOps.requireNatural(n, "the count of vertices", site);
        int[] degrees = new int[ListOps.allowed(n + 1)];
        for (Object edge : edges) {
            work.spend(STEPS_PER_VISIT);
            for (int end = 0; end < 2; end++) {
                degrees[vertex(end(edge, end), degrees.length, site)] += end < ends ? 1 : 0;
            }
        }
        Object[] adjacency = new Object[degrees.length];
        for (int vertex = 0; vertex < degrees.length; vertex++) {
            work.spend(STEPS_PER_VISIT);
            adjacency[vertex] = isLabelled ? new Object[degrees[vertex]] : new long[degrees[vertex]];
        }
        int[] filled = new int[degrees.length];
        for (Object edge : edges) {
            work.spend(STEPS_PER_VISIT);
            for (int end = 0; end < ends; end++) {
                int from = (int) end(edge, end);
                long to = end(edge, 1 - end);
                if (isLabelled) {
                    ((Object[]) adjacency[from])[filled[from]++] = edge instanceof long[] flat
                            ? new long[] {to, flat[2]}
                            : new Object[] {to, ((Object[]) edge)[2]};
                } else {
                    ((long[]) adjacency[from])[filled[from]++] = to;
                }
            }
        }
        return adjacency;
    }

    private static long end(Object edge, int which) {
        return edge instanceof long[] flat ? flat[which] : (Long) ((Object[]) edge)[which];
    }

    static int vertex(long vertex, int count, int site) {
        if (vertex < 0 || vertex >= count) {
            throw new RuleFault(site, "there is no vertex " + vertex + ": the vertices are 0 to " + (count - 1));
        }
        return (int) vertex;
    }
}
