package whowins.tools.tabulate;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget;
import whowins.passes.analysis.GameKind;

/**
 * Answers over one or two ranges. Immutable once the tabulator returns it. Rows follow the first axis and columns the
 * second; a table of one axis has one column.
 */
public final class AnswerTable {
    /** A name that takes each value from {@code from} to {@code to}, both included. */
    public record Axis(String name, long from, long to) {
        public int size() {
            return (int) (to - from + 1);
        }
    }

    /**
     * The answer for one valid case.
     *
     * @param text as {@code print} writes it
     * @param number for an int, a fraction or an infinity, the nearest double
     */
    public record Cell(String text, @Nullable Double number, Outcome outcome) {
        public boolean isFinite() {
            return number != null && Double.isFinite(number);
        }

        public boolean losing() {
            return outcome == Outcome.LOSS;
        }
    }

    /** What best play gives the player to move; in a {@code both} game, first. */
    public enum Outcome {
        WIN,
        DRAW,
        LOSS
    }

    private final String shown;
    private final boolean showsForms;
    private final boolean isOfWholeGame;
    private final List<Axis> axes;
    private final GameKind kind;
    private final @Nullable Cell[] cells;
    private final TableProgress progress;
    private @Nullable Boolean isNumeric;

    AnswerTable(
            String shown,
            boolean showsForms,
            boolean isOfWholeGame,
            List<Axis> axes,
            GameKind kind,
            TableProgress progress) {
        this.isOfWholeGame = isOfWholeGame;
        this.showsForms = showsForms;
        this.shown = shown;
        this.axes = List.copyOf(axes);
        this.kind = kind;
        this.progress = progress;
        cells = new Cell[rows() * columns()];
    }

    /** Cells are counted row by row. */
    void set(int index, Cell cell) {
        cells[index] = cell;
    }

    /** The expression whose values the cells hold. */
    public String shown() {
        return shown;
    }

    /** Whether the cells come from partisan values, whose notation has stars of its own. */
    public boolean showsForms() {
        return showsForms;
    }

    /** False where scores are words or lists, and in a table about the whole game: nobody then wins, and every cell's outcome is a draw. */
    public boolean hasWinners() {
        return !kind.hasOrdinalScores() && !isOfWholeGame;
    }

    /** An outcome in a few words, for a legend. */
    public String meaning(Outcome outcome) {
        String side = kind.isSequential() ? "the mover" : "first";
        if (!hasWinners()) {
            return isOfWholeGame ? shown : "nobody wins or loses";
        }
        return switch (outcome) {
            case WIN -> kind.isDeterministic() ? "the mover wins" : "the odds favour " + side;
            case DRAW -> kind.isDeterministic() ? "it is a draw" : "the odds are even";
            case LOSS -> kind.isDeterministic() ? "the mover loses" : "the odds are against " + side;
        };
    }

    /** Whether every cell has a finite number. O(cells) on the first call. */
    public boolean isNumeric() {
        isNumeric = isNumeric != null ? isNumeric : validCells().allMatch(Cell::isFinite);
        return isNumeric;
    }

    /** Row by row. There is at least one. */
    public Stream<Cell> validCells() {
        return Arrays.stream(cells).filter(Objects::nonNull);
    }

    public List<Axis> axes() {
        return axes;
    }

    public int rows() {
        return axes.get(0).size();
    }

    public int columns() {
        return axes.size() == 1 ? 1 : axes.get(1).size();
    }

    /** Counted from 0. Null where the values are no valid case, or the cell {@link #isUnsolved}. */
    public @Nullable Cell cell(int row, int column) {
        return cells[row * columns() + column];
    }

    /** False where the second range depends on the first, and leaves this cell out. */
    public boolean isInRange(int row, int column) {
        return progress.inRange.get(row * columns() + column);
    }

    /** Whether the budget ran out before this cell, which may or may not be a valid case. */
    public boolean isUnsolved(int row, int column) {
        return progress.unsolved.get(row * columns() + column);
    }

    public int unsolvedCount() {
        return progress.unsolved.cardinality();
    }

    /** How many cells are within the ranges. */
    public int inRangeCount() {
        return progress.inRange.cardinality();
    }

    /** Why some cells are unsolved; null if the table is complete. */
    public @Nullable OutOfBudget stop() {
        return progress.stop;
    }

    /** As in {@code a=3 b=5}. */
    public String place(int row, int column) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < axes.size(); i++) {
            text.add(axes.get(i).name() + "=" + (axes.get(i).from() + (i == 0 ? row : column)));
        }
        return text.toString();
    }
}
