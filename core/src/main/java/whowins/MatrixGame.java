package whowins;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.input.payoff.CellSeparator;
import whowins.input.payoff.MatrixFile;
import whowins.solve.matrix.Equilibrium;
import whowins.solve.matrix.MatrixSolver;
import whowins.solve.matrix.PayoffMatrix;

/**
 * A zero-sum game in which the first player picks a row while the second picks a column, and the first receives that
 * cell. Immutable, and safe between threads.
 *
 * <pre>{@code
 * MatrixGame.Solution solution = MatrixGame.of(new long[][] {{3, -1}, {-2, 4}}).solve(Budget.unlimited());
 * solution.value(); // 1
 * solution.first(); // 3/5 and 2/5
 * }</pre>
 */
public final class MatrixGame {
    /**
     * The value of a game and one optimal strategy for each player, all exact, and verified in integers.
     *
     * @param value what the first player expects to receive
     * @param first the probability of each row
     * @param second the probability of each column
     */
    public record Solution(BigFraction value, List<BigFraction> first, List<BigFraction> second) {
        /** Copies the lists. */
        public Solution {
            first = List.copyOf(first);
            second = List.copyOf(second);
        }
    }

    /**
     * One side of the game.
     *
     * @param name the file's name for the player, or else {@code first} or {@code second}
     * @param strategies the label of each row or column, or its number from 1 where it has none
     */
    public record Player(String name, List<String> strategies) {
        /** Copies the list. */
        public Player {
            strategies = List.copyOf(strategies);
        }
    }

    /** What stands between a table's cells. */
    public enum Separator {
        /** A comma. */
        COMMA,
        /** A semicolon. */
        SEMICOLON,
        /** One tab. */
        TAB,
        /** A vertical bar. */
        BAR,
        /** Any run of spaces and tabs. */
        BLANKS
    }

    /** What stands before a number's decimals. The other mark may group its thousands. */
    public enum DecimalMark {
        /** As in 1,234.5. */
        POINT,
        /** As in 1.234,5. */
        COMMA
    }

    /** Which edges of a table hold labels. */
    public enum Labels {
        /** Every cell is a payoff. */
        NONE,
        /** Each row starts with its label. */
        ROWS,
        /** The first row labels the columns. */
        COLUMNS,
        /** The first row and the first column are labels. */
        BOTH
    }

    /**
     * How a table is written, for one that can be read in two ways. An {@code .nfg} file needs none of this.
     *
     * @param separator or null to detect it
     * @param decimalMark or null to detect it
     * @param labels or null to detect it
     */
    public record Format(
            @Nullable Separator separator,
            @Nullable DecimalMark decimalMark,
            @Nullable Labels labels) {
        /** Everything is detected from the text. */
        public static final Format DETECTED = new Format(null, null, null);
    }

    private final String title;
    private final Player first;
    private final Player second;
    private final BigFraction[][] cells;
    private final List<String> notes;

    private MatrixGame(MatrixFile file) {
        title = file.title();
        cells = file.rows().toArray(new BigFraction[0][]);
        first = player(file.first(), "first", cells.length);
        second = player(file.second(), "second", cells[0].length);
        notes = List.copyOf(file.notes());
    }

    /**
     * {@return the game with these payoffs}
     *
     * @param payoffs by row, then by column
     * @throws IllegalArgumentException if they are no rectangle of at least one cell
     */
    public static MatrixGame of(long[][] payoffs) {
        return of(Arrays.stream(payoffs)
                .map(row -> Arrays.stream(row).mapToObj(BigFraction::of).toArray(BigFraction[]::new))
                .toArray(BigFraction[][]::new));
    }

    /**
     * {@return the game with these payoffs}
     *
     * @param payoffs by row, then by column
     * @throws IllegalArgumentException if they are no rectangle of at least one cell
     */
    public static MatrixGame of(BigFraction[][] payoffs) {
        if (payoffs.length == 0 || payoffs[0].length == 0) {
            throw new IllegalArgumentException("a matrix game needs at least one row and one column");
        }
        List<BigFraction[]> rows = new ArrayList<>();
        for (BigFraction[] row : payoffs) {
            if (row.length != payoffs[0].length) {
                throw new IllegalArgumentException("the row at index " + rows.size() + " has the length " + row.length
                        + ", but the first has " + payoffs[0].length);
            }
            rows.add(Arrays.stream(row).map(Objects::requireNonNull).toArray(BigFraction[]::new));
        }
        MatrixFile.Player unnamed = new MatrixFile.Player("", List.of());
        return new MatrixGame(new MatrixFile("", unnamed, unnamed, rows, List.of()));
    }

    /**
     * {@return the game in a UTF-8 file: the first player's payoffs as a table or in brackets, or Gambit's {@code .nfg}}
     *
     * @param file of at most 64 MB
     * @throws MistakeException if it cannot be read, is no constant-sum game of two players, or is ambiguous
     */
    public static MatrixGame load(Path file) {
        return load(file, Format.DETECTED, Budget.unlimited());
    }

    /**
     * {@return the game in a file, as with {@link #load(Path)}}
     *
     * @param file of at most 64 MB
     * @param format how a table is written
     * @param budget of which the time and the cancellation apply
     */
    public static MatrixGame load(Path file, Format format, Budget budget) {
        return ApiCalls.run(budget, meter -> from(Source.read(file, MatrixFile.MAX_BYTES), format, meter));
    }

    /**
     * {@return the game in a stream, as with {@link #load(Path)}}
     *
     * @param name what messages call the stream
     * @param in read to its end, and left open
     * @param format how a table is written
     * @param budget of which the time and the cancellation apply
     */
    public static MatrixGame read(String name, InputStream in, Format format, Budget budget) {
        return ApiCalls.runOnStreams(budget, meter -> {
            try {
                return from(Source.read(name, in, MatrixFile.MAX_BYTES), format, meter);
            } catch (IOException e) {
                throw Mistake.ofFile("read", name, e);
            }
        });
    }

    /**
     * {@return the game in a text, as with {@link #load(Path)}}
     *
     * @param text what a file would hold
     */
    public static MatrixGame parse(String text) {
        return parse(text, Format.DETECTED, Budget.unlimited());
    }

    /**
     * {@return the game in a text, as with {@link #load(Path)}}
     *
     * @param text what a file would hold
     * @param format how a table is written
     * @param budget of which the time and the cancellation apply
     */
    public static MatrixGame parse(String text, Format format, Budget budget) {
        return ApiCalls.run(budget, meter -> from(new Source("matrix", text), format, meter));
    }

    private static MatrixGame from(Source source, Format format, Meter meter) {
        return new MatrixGame(MatrixFile.read(
                source,
                sameName(format.separator(), CellSeparator.class),
                sameName(format.decimalMark(), whowins.input.payoff.DecimalMark.class),
                sameName(format.labels(), MatrixFile.Labels.class),
                meter));
    }

    private static <E extends Enum<E>> @Nullable E sameName(@Nullable Enum<?> option, Class<E> inner) {
        return option == null ? null : Enum.valueOf(inner, option.name());
    }

    private static Player player(MatrixFile.Player stated, String role, int count) {
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String label = stated.labels().isEmpty() ? "" : stated.labels().get(i);
            labels.add(label.isBlank() ? String.valueOf(i + 1) : label);
        }
        return new Player(stated.name().isBlank() ? role : stated.name(), labels);
    }

    /** {@return the file's title, or an empty text} */
    public String title() {
        return title;
    }

    /** {@return the player who picks a row} */
    public Player first() {
        return first;
    }

    /** {@return the player who picks a column} */
    public Player second() {
        return second;
    }

    /**
     * {@return what the first player receives in one cell}
     *
     * @param row from 0
     * @param column from 0
     */
    public BigFraction payoff(int row, int column) {
        return cells[row][column];
    }

    /** {@return what was assumed in reading the file where another reading was possible, to be shown to the user} */
    public List<String> notes() {
        return notes;
    }

    /**
     * {@return the exact solution}
     *
     * @param budget of which the time and the cancellation apply
     * @throws BudgetException if it runs out
     */
    public Solution solve(Budget budget) {
        return ApiCalls.run(budget, meter -> {
            Equilibrium found = MatrixSolver.solve(PayoffMatrix.of(cells, meter), meter);
            return new Solution(found.value(), found.first(), found.second());
        });
    }
}
