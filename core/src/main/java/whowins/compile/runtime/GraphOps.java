package whowins.compile.runtime;

import java.util.Arrays;
import whowins.base.StepCounter;

/** The library's functions of graphs. */
public final class GraphOps {
    private GraphOps() {}

    public static Object[] successors(long n, Object[] edges, int site, StepCounter work) {
        return adjacency(n, edges, 1, site, work);
    }

    public static Object[] neighbours(long n, Object[] edges, int site, StepCounter work) {
        return adjacency(n, edges, 2, site, work);
    }

    public static long[] distances(Object[] adjacency, long source, int site, StepCounter work) {
        long[] distances = new long[adjacency.length];
        Arrays.fill(distances, -1);
        int[] queue = new int[adjacency.length];
        int queued = 0;
        int start = vertex(source, adjacency.length, site);
        distances[start] = 0;
        queue[queued++] = start;
        for (int next = 0; next < queued; next++) {
            long[] neighbours = (long[]) adjacency[queue[next]];
            work.spend(neighbours.length);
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

    /** Each edge is listed from its first {@code ends} ends. */
    private static Object[] adjacency(long n, Object[] edges, int ends, int site, StepCounter work) {
        IntOps.requireNatural(n, "the count of vertices", site);
        int[] degrees = new int[ListOps.allowed(n + 1)];
        for (Object edge : edges) {
            work.spend(1);
            for (int end = 0; end < 2; end++) {
                degrees[vertex(((long[]) edge)[end], degrees.length, site)] += end < ends ? 1 : 0;
            }
        }
        Object[] adjacency = new Object[degrees.length];
        for (int vertex = 0; vertex < degrees.length; vertex++) {
            work.spend(1);
            adjacency[vertex] = new long[degrees[vertex]];
        }
        int[] filled = new int[degrees.length];
        for (Object edge : edges) {
            work.spend(1);
            long[] pair = (long[]) edge;
            for (int end = 0; end < ends; end++) {
                int from = (int) pair[end];
                ((long[]) adjacency[from])[filled[from]++] = pair[1 - end];
            }
        }
        return adjacency;
    }

    private static int vertex(long vertex, int count, int site) {
        if (vertex < 0 || vertex >= count) {
            throw new RuleFault(site, "there is no vertex " + vertex + ": the vertices are 0 to " + (count - 1));
        }
        return (int) vertex;
    }
}
