package whowins.tools.diagram;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.tools.diagram.Figure.Cell;

/** Finds the cells of a figure that a move changes, by comparing the figure with what takes its place. O(cells). */
final class CellChanges {
    private final Figure before;
    private final int index;
    private final int twin;
    private final Set<Cell> cells = new LinkedHashSet<>();

    private CellChanges(Figure before, int index, int twin) {
        this.before = before;
        this.index = index;
        this.twin = twin;
    }

    /**
     * @param after one figure, or after a split any number
     * @param twin picks among equal elements of a bag, so that moves with one result get different cells
     */
    static Set<Cell> of(Figure before, int index, List<Figure> after, int twin) {
        CellChanges changes = new CellChanges(before, index, twin);
        if (after.size() != 1) {
            changes.split(after);
        } else if (before.isUnordered()) {
            changes.bag(after.get(0));
        } else {
            changes.rows(after.get(0).rows());
            changes.dropSown(after.get(0));
        }
        return changes.cells;
    }

    /** Where a move empties tiles and fills others, as in sowing, only the emptied ones say which move it is. */
    private void dropSown(Figure after) {
        Predicate<Cell> isEmptied = cell -> after.has(cell.row(), cell.column())
                && after.rows().get(cell.row()).get(cell.column()).equals("0");
        if (after.kind() == Figure.Kind.TILES && cells.stream().anyMatch(isEmptied)) {
            cells.removeIf(isEmptied.negate());
        }
    }

    private void rows(List<List<String>> after) {
        List<List<String>> rows = before.rows();
        int head = commonPrefix(rows, after);
        int tail = commonSuffix(rows, after, Math.min(rows.size(), after.size()) - head);
        for (int row = head; row < rows.size() - tail; row++) {
            List<String> now = row < after.size() - tail ? after.get(row) : List.of();
            if (before.kind() != Figure.Kind.HEAPS) {
                row(row, now);
            } else if (!now.equals(rows.get(row))) {
                heap(row, now.isEmpty() ? 0 : Long.parseLong(now.get(0)), before.heap(row));
            }
        }
    }

    private void row(int row, List<String> after) {
        List<String> old = before.rows().get(row);
        if (old.size() == after.size()) {
            IntStream.range(0, old.size())
                    .filter(i -> !old.get(i).equals(after.get(i)))
                    .forEach(i -> add(row, i));
        } else {
            int head = commonPrefix(old, after);
            span(row, head, old.size() - commonSuffix(old, after, Math.min(old.size(), after.size()) - head));
        }
    }

    /** What lies between the first leaf and the last. */
    private void split(List<Figure> leaves) {
        if (!leaves.isEmpty() && leaves.stream().allMatch(leaf -> leaf.rows().equals(before.rows()))) {
            return;
        }
        for (int row = 0; row < before.rows().size(); row++) {
            boolean isPair = leaves.size() == 2
                    && Stream.of(before, leaves.get(0), leaves.get(1))
                            .allMatch(each -> each.rows().size() == 1);
            if (before.kind() == Figure.Kind.HEAPS) {
                long from = isPair ? leaves.get(0).heap(0) : leaves.isEmpty() ? 0 : before.heap(row);
                // A clean cut is made at the stone after it.
                heap(
                        row,
                        from,
                        isPair
                                ? Math.max(
                                        from + 1,
                                        before.heap(row) - leaves.get(1).heap(0))
                                : before.heap(row));
            } else if (isPair) {
                List<String> old = before.rows().get(0);
                int head = commonPrefix(old, leaves.get(0).rows().get(0));
                List<String> rest = leaves.get(1).rows().get(0);
                span(0, head, old.size() - commonSuffix(old, rest, Math.min(old.size() - head, rest.size())));
            } else {
                span(row, 0, before.rows().get(row).size());
            }
        }
    }

    /** The elements that are gone are matched with the new ones, the largest with the largest. */
    private void bag(Figure after) {
        boolean isHeaps = before.kind() == Figure.Kind.HEAPS;
        List<String> old = before.rows().stream().flatMap(List::stream).toList();
        List<String> added =
                after.rows().stream().flatMap(List::stream).collect(Collectors.toCollection(ArrayList::new));
        List<String> gone = new ArrayList<>();
        for (String element : old) {
            if (!added.remove(element)) {
                gone.add(0, element);
            }
        }
        Collections.reverse(added);
        for (int i = 0; i < gone.size(); i++) {
            String element = gone.get(i);
            int at = old.indexOf(element) + (twin + i - gone.indexOf(element)) % Collections.frequency(old, element);
            if (isHeaps) {
                heap(at, i < added.size() ? Long.parseLong(added.get(i)) : 0, before.heap(at));
            } else {
                add(0, at);
            }
        }
        if (gone.isEmpty() && !added.isEmpty() && !isHeaps) {
            add(0, old.size());
        }
    }

    /** The stones from {@code from} up to {@code to}; where there are none to see, the head. */
    private void heap(int row, long from, long to) {
        long size = before.heap(row);
        if (from < 0 || from >= to || to > size || size > Figure.MOST_STONES) {
            add(row, Figure.HEAD);
        } else {
            span(row, (int) from, (int) to);
        }
    }

    /** An empty span is an insertion, which takes the place of the cell at {@code from}. */
    private void span(int row, int from, int to) {
        IntStream.range(from, Math.max(to, from + 1)).forEach(column -> add(row, column));
    }

    private void add(int row, int column) {
        cells.add(new Cell(index, row, column));
    }

    private static int commonPrefix(List<?> a, List<?> b) {
        int length = 0;
        while (length < Math.min(a.size(), b.size()) && a.get(length).equals(b.get(length))) {
            length++;
        }
        return length;
    }

    private static int commonSuffix(List<?> a, List<?> b, int most) {
        int length = 0;
        while (length < most && a.get(a.size() - 1 - length).equals(b.get(b.size() - 1 - length))) {
            length++;
        }
        return length;
    }
}
