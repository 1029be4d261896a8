package whowins.engine.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.game.PlayState;
import whowins.engine.method.GameValue;

/**
 * The optional parts of an {@link Explanation}. Each is empty or null where it does not apply or was too costly.
 *
 * @param replies each of the loser's next moves with its best answer; empty when there are many
 * @param mistake one that the rules make in a position that the answer does not depend on; it has cut these reasons short
 */
public record Reasons(
        @Nullable Long grundy,
        List<Part> parts,
        Partisan partisan,
        Line line,
        List<Reply> replies,
        List<Played> played,
        @Nullable Mistake mistake) {
    static Reasons withoutPlay(@Nullable Long grundy, boolean isOver) {
        return new Reasons(grundy, List.of(), Partisan.NONE, new Line(List.of(), isOver), List.of(), List.of(), null);
    }

    public record Part(String part, long grundy) {}

    /** In a partisan game: the value of the whole position, and of each part or region. */
    public record Partisan(@Nullable FormReport whole, List<Summand> summands) {
        static final Partisan NONE = new Partisan(null, List.of());
    }

    public record Summand(String part, FormReport value) {}

    /** A principal variation, and whether it reaches the end of the game. */
    public record Line(List<Step> steps, boolean ends) {}

    /** A move, and the position after it. */
    public record Step(int mover, String move, PlayState after) {}

    /** {@code answer} is null when the reply ends the game. */
    public record Reply(Step reply, @Nullable Step answer) {}

    /** A move of {@code played}, with the value before and after it. */
    public record Played(
            int mover,
            String move,
            @Nullable GameValue before,
            @Nullable GameValue after) {}
}
