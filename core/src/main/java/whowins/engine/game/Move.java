package whowins.engine.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.lang.ir.Piece;

/**
 * One legal move.
 *
 * @param line which {@code move} line it comes from
 * @param part which of the position's pieces it acts on
 * @param leaves what takes that piece's place
 * @param gain the mover's points; in a {@code both} game first's, beside {@code secondGain}
 * @param outcomes empty unless the move draws by chance; the other components are then those of its first outcome
 */
public record Move(
        int line,
        int part,
        List<Object> bound,
        List<Piece> leaves,
        long gain,
        long secondGain,
        int nextMover,
        List<Outcome> outcomes) {
    /**
     * One way in which chance can fall.
     *
     * @param odds its probability is 1 in this many
     * @param drawn each element that was drawn, as the language writes it
     */
    public record Outcome(Move result, long odds, List<String> drawn) {}

    /** What an outcome does, however it came about. */
    public record Effect(Position after, long gain, long secondGain) {}

    /** The outcomes, where a move without chance is its own. */
    public List<Outcome> outcomesOrItself() {
        return outcomes.isEmpty() ? List.of(new Outcome(this, 1, List.of())) : outcomes;
    }

    /** The probability of each effect, with the positions put into some form. Moves that agree on this are worth the same. */
    public Map<Effect, BigFraction> effects(Position from, UnaryOperator<Position> form) {
        Map<Effect, BigFraction> effects = new HashMap<>();
        for (Outcome outcome : outcomesOrItself()) {
            Move made = outcome.result;
            effects.merge(
                    new Effect(form.apply(from.after(made)), made.gain, made.secondGain),
                    BigFraction.of(1, outcome.odds),
                    BigFraction::add);
        }
        return effects;
    }
}
