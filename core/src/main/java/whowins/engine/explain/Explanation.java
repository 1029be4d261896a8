package whowins.engine.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.tables.SolverStats;

/**
 * A solved case, in words. Players are numbered as in the language, and every value is first's margin in the end.
 *
 * @param grundy null where there is none, or it was too costly
 * @param moves the first moves of the position; {@code moreMoves} tells whether there are others
 * @param line a line of best play, which reaches the end of the game when {@code lineEnds}
 * @param replies each reply to the first move of the line, with its best answer; empty when there are many
 * @param nanos how long the value and the moves took
 * @param mixed null unless both players move at once
 * @param mistake one that the rules make in a position that the answer does not depend on; it has cut the reasons short
 */
public record Explanation(
        List<String> players,
        boolean scored,
        String position,
        int mover,
        int winner,
        String value,
        @Nullable Long grundy,
        List<Part> parts,
        List<Option> moves,
        boolean moreMoves,
        List<Step> line,
        boolean lineEnds,
        List<Reply> replies,
        List<Played> played,
        SolverStats effort,
        long nanos,
        @Nullable MixedPlay mixed,
        @Nullable Mistake mistake) {

    public record Part(String part, long grundy) {}

    /** A move, and what comes of it with best play; it is {@code best} when it keeps the position's value. */
    public record Option(String move, long value, boolean best) {}

    /** A move, and the position that it leaves. */
    public record Step(int mover, String move, String position) {}

    /** {@code answer} is null when the reply ends the game. */
    public record Reply(Step reply, @Nullable Step answer) {}

    /** A move of {@code played}, with the value before and after it; those are null where they were too costly. */
    public record Played(
            int mover,
            String move,
            @Nullable Long before,
            @Nullable Long after) {}
}
