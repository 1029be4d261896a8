package whowins.ui.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import whowins.tools.tabulate.AnswerTable;
import whowins.tools.tabulate.AnswerTable.Cell;
import whowins.tools.tabulate.AnswerTable.Outcome;

/** Colours for a table's non-numeric answers, from the commonest to the rarest. Past eight, the rest share one. */
final class Categories {
    private static final int MOST = Palette.DARK.size() + Palette.LIGHT.size();

    private final Map<String, Integer> ranks = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final List<Picture.Key> keys = new ArrayList<>();

    private static final class Frequency {
        final Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
        int cells;
    }

    Categories(AnswerTable table) {
        Map<String, Frequency> frequencies = new LinkedHashMap<>();
        table.validCells().forEach(cell -> {
            Frequency frequency = frequencies.computeIfAbsent(cell.text(), text -> new Frequency());
            frequency.cells++;
            frequency.outcomes.add(cell.outcome());
        });
        List<Color> dark = new ArrayList<>(Palette.DARK);
        List<Color> light = new ArrayList<>(Palette.LIGHT);
        boolean anyLosing = frequencies.values().stream().anyMatch(Categories::isLosing);
        frequencies.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().cells))
                .limit(MOST)
                .forEachOrdered(entry -> {
                    Set<Outcome> outcomes = entry.getValue().outcomes;
                    // Where no category stands for losing, the second is dark so as to stand out from the first.
                    boolean wantsDark = anyLosing ? isLosing(entry.getValue()) : keys.size() == 1;
                    Color colour = (light.isEmpty() || (wantsDark && !dark.isEmpty()) ? dark : light).remove(0);
                    String remark = table.hasWinners() && outcomes.size() == 1
                            ? ": " + table.meaning(outcomes.iterator().next())
                            : "";
                    ranks.put(entry.getKey(), keys.size());
                    add(Picture.label(entry.getKey()), remark, colour);
                });
        if (frequencies.size() > MOST) {
            add("any other", "", Palette.OTHER);
        }
    }

    /** An index of {@link #names} and {@link #keys}. */
    int rank(Cell cell) {
        return ranks.getOrDefault(cell.text(), MOST);
    }

    List<String> names() {
        return names;
    }

    List<Picture.Key> keys() {
        return keys;
    }

    private static boolean isLosing(Frequency frequency) {
        return frequency.outcomes.equals(Set.of(Outcome.LOSS));
    }

    private void add(String name, String remark, Color colour) {
        names.add(name);
        keys.add(new Picture.Key(name + remark, colour));
    }
}
