package whowins.tools.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.method.GameValue;

/**
 * A stretch of a position's moves, of which there may be billions.
 *
 * @param count how many legal moves there are; unless {@code isCountWhole}, more than that
 * @param next where the next stretch starts, or null after the last
 */
public record MovePage(
        List<Entry> entries,
        long count,
        boolean isCountWhole,
        @Nullable Long next) {
    /** Stands for an index: the move that the solver picks, which may lie too far down the list to count up to. */
    public static final long BEST = Long.MIN_VALUE;

    static final MovePage EMPTY = new MovePage(List.of(), 0, true, null);

    /** Up to {@code size} moves from the index {@code from} on, whose texts contain {@code sought}. */
    public record Range(long from, int size, String sought) {}

    /**
     * A legal move, or an outcome of chance.
     *
     * @param pick its index, or {@link #BEST}
     * @param value first's after it, if that was asked for
     * @param odds an outcome's probability is 1 in this many
     */
    public record Entry(
            long pick,
            String move,
            @Nullable GameValue value,
            boolean best,
            @Nullable Long odds) {}
}
