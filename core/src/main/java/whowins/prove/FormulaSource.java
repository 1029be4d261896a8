package whowins.prove;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Position;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;

/** Guesses the answer in every position of play, where a claim speaks only of the start, or is wrong beyond it. */
public interface FormulaSource {
    /** A source without guesses. */
    FormulaSource NONE = new FormulaSource() {
        @Override
        public @Nullable Conjecture guess(Answer answer) {
            return null;
        }

        @Override
        public void study(Case theCase, Position position) {}
    };

    /**
     * A formula over the names of a position, or of one part.
     *
     * @param byMover the answer when first is to move; and in a partisan game, when second is
     * @param text a sentence that states it
     */
    record Conjecture(List<Expr> byMover, String text) {}

    /** One that differs from those before; or null. */
    @Nullable
    Conjecture guess(Answer answer);

    /** Hears of a position, with the fixed values of this case, in or next to which the last guess is wrong. */
    void study(Case theCase, Position position);
}
