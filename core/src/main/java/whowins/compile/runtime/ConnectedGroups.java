package whowins.compile.runtime;

import java.util.Arrays;
import whowins.base.StepCounter;
import whowins.lang.ir.Values;

/** The library's {@code components}, by union-find in which each root is the least member of its group. Near linear. */
public final class ConnectedGroups {
    private final int[] parents;

    private ConnectedGroups(int members) {
        parents = new int[members];
        Arrays.setAll(parents, i -> i);
    }

    /** Of every index of an adjacency list, whichever way the edges point. */
    public static Object[] ofGraph(Object[] adjacency, int site, StepCounter work) {
        ConnectedGroups groups = new ConnectedGroups(adjacency.length);
        for (int from = 0; from < adjacency.length; from++) {
            work.spend(1L + Values.length(adjacency[from]));
            for (long to : (long[]) adjacency[from]) {
                groups.unite(from, GraphOps.vertex(to, adjacency.length, site));
            }
        }
        return groups.members();
    }

    /** Of the cells {@code (r, c)}. Two are joined if they are equal and a step leads from one to the other. */
    public static Object[] ofGrid(Object[] grid, Object[] steps, StepCounter work) {
        int[] starts = new int[grid.length + 1];
        for (int r = 0; r < grid.length; r++) {
            starts[r + 1] = ListOps.allowed((long) starts[r] + Values.length(grid[r]));
        }
        ConnectedGroups groups = new ConnectedGroups(starts[grid.length]);
        Object[] cells = new Object[starts[grid.length]];
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < Values.length(grid[r]); c++) {
                work.spend(4L + steps.length);
                cells[starts[r] + c] = new long[] {r, c};
                for (Object step : steps) {
                    long row = r + ((long[]) step)[0];
                    long column = c + ((long[]) step)[1];
                    if (row >= 0
                            && row < grid.length
                            && column >= 0
                            && column < Values.length(grid[(int) row])
                            && areEqual(grid[r], c, grid[(int) row], (int) column, work)) {
                        groups.unite(starts[r] + c, starts[(int) row] + (int) column);
                    }
                }
            }
        }
        Object[] found = groups.members();
        for (int i = 0; i < found.length; i++) {
            long[] numbers = (long[]) found[i];
            Object[] group = new Object[numbers.length];
            for (int j = 0; j < group.length; j++) {
                group[j] = cells[(int) numbers[j]];
            }
            found[i] = group;
        }
        return found;
    }

    private static boolean areEqual(Object row, int index, Object otherRow, int otherIndex, StepCounter work) {
        return row instanceof long[] flat
                ? flat[index] == ((long[]) otherRow)[otherIndex]
                : ValueOrder.compare(((Object[]) row)[index], ((Object[]) otherRow)[otherIndex], work) == 0;
    }

    private void unite(int a, int b) {
        int first = root(a);
        int second = root(b);
        parents[Math.max(first, second)] = Math.min(first, second);
    }

    private int root(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Each group as a {@code long[]}, ascending, in order of their least members. */
    private Object[] members() {
        int[] sizes = new int[parents.length];
        int count = 0;
        for (int member = 0; member < parents.length; member++) {
            // Every parent is less than its child, so its own parent is a root already.
            parents[member] = parents[parents[member]];
            count += sizes[parents[member]]++ == 0 ? 1 : 0;
        }
        long[][] byRoot = new long[parents.length][];
        Object[] groups = new Object[count];
        for (int member = 0, made = 0; member < parents.length; member++) {
            int root = parents[member];
            if (root == member) {
                byRoot[root] = new long[sizes[root]];
                groups[made++] = byRoot[root];
            }
            byRoot[root][byRoot[root].length - sizes[root]--] = member;
        }
        return groups;
    }
}
