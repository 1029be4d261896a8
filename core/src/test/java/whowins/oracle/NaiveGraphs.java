package whowins.oracle;

import static whowins.oracle.NaiveLibrary.at;
import static whowins.oracle.NaiveLibrary.range;
import static whowins.oracle.Plain.list;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;

/** The library's functions on graphs and grids. */
final class NaiveGraphs {
    private NaiveGraphs() {}

    static List<Object> adjacency(long n, List<Object> edges, boolean bothWays) {
        List<Object> lists =
                range(0, n).stream().<Object>map(v -> new ArrayList<>()).toList();
        for (Object each : edges) {
            List<Object> edge = list(each);
            List<Object> from = list(at(lists, (Long) edge.get(0)));
            List<Object> to = list(at(lists, (Long) edge.get(1)));
            from.add(edge.size() == 2 ? edge.get(1) : List.of(edge.get(1), edge.get(2)));
            if (bothWays) {
                to.add(edge.size() == 2 ? edge.get(0) : List.of(edge.get(0), edge.get(2)));
            }
        }
        return lists;
    }

    static List<Object> distances(List<Object> adjacency, long source) {
        List<Object> distances = new ArrayList<>(Collections.nCopies(adjacency.size(), -1L));
        List<Object> ring = List.of(source);
        for (long steps = 0; !ring.isEmpty(); steps++) {
            List<Object> next = new ArrayList<>();
            for (Object vertex : ring) {
                if (at(distances, (Long) vertex).equals(-1L)) {
                    distances.set(((Long) vertex).intValue(), steps);
                    next.addAll(list(at(adjacency, (Long) vertex)));
                }
            }
            ring = next;
        }
        return distances;
    }

    static List<Object> components(List<Object> adjacency) {
        adjacency.forEach(row -> list(row).forEach(vertex -> at(adjacency, (Long) vertex)));
        return groups(
                range(0, adjacency.size() - 1),
                (a, b) -> list(at(adjacency, (Long) a)).contains(b));
    }

    static List<Object> components(List<Object> grid, List<Object> steps) {
        List<Object> cells = new ArrayList<>();
        for (long r = 0; r < grid.size(); r++) {
            for (long c = 0; c < list(at(grid, r)).size(); c++) {
                cells.add(List.of(r, c));
            }
        }
        return groups(
                cells,
                (a, b) -> content(grid, a).equals(content(grid, b))
                        && steps.contains(List.of(axis(b, 0) - axis(a, 0), axis(b, 1) - axis(a, 1))));
    }

    private static Object content(List<Object> grid, Object cell) {
        return at(list(at(grid, axis(cell, 0))), axis(cell, 1));
    }

    private static long axis(Object cell, int which) {
        return (Long) list(cell).get(which);
    }

    /** Floods from each member in turn, in both directions. */
    private static List<Object> groups(List<Object> members, BiPredicate<Object, Object> leadsTo) {
        NoAnswer.tooHardUnless(members.size() < 300, "many members");
        List<Object> groups = new ArrayList<>();
        List<Object> left = new ArrayList<>(members);
        while (!left.isEmpty()) {
            List<Object> group = new ArrayList<>(List.of(left.remove(0)));
            for (int i = 0; i < group.size(); i++) {
                Object member = group.get(i);
                left.stream()
                        .filter(other -> leadsTo.test(member, other) || leadsTo.test(other, member))
                        .forEach(group::add);
                left.removeAll(group);
            }
            groups.add(Plain.sorted(group));
        }
        return groups;
    }
}
