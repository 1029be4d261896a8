package whowins;

import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;

/**
 * A legal move of one {@link GamePosition}. Where both move at once, it is a whole round: a choice for each player. Immutable, and safe
 * between threads. Two moves are equal when their positions are, and the same line of the rules makes them with the same values.
 */
public final class LegalMove {
    /**
     * One way in which chance can fall.
     *
     * @param probability more than 0; those of a move add up to 1
     * @param drawn each element that was drawn, as the language writes it
     * @param position the position after it
     */
    public record Outcome(BigFraction probability, List<String> drawn, GamePosition position) {
        /** Copies the list. */
        public Outcome {
            drawn = List.copyOf(drawn);
        }
    }

    final Move move;
    private final GamePosition from;

    LegalMove(GamePosition from, Move move) {
        this.from = from;
        this.move = move;
    }

    /** {@return the position in which it is legal} */
    public GamePosition position() {
        return from;
    }

    /** {@return the name of its {@code move} line, which may be empty} */
    public String name() {
        return line().name();
    }

    /** {@return which part of a sum it is made in, from 0; in any other game 0} */
    public int part() {
        return move.part();
    }

    /** {@return the names that its line binds with {@code for}, in written order} */
    public List<String> names() {
        return line().bound().stream().map(Variable::name).toList();
    }

    /**
     * {@return the value that it gives to a name, such as {@code k} in {@code move take for k in 1..3}}
     *
     * @param name one of {@link #names}
     * @throws IllegalArgumentException for any other name
     */
    public TypedValue get(String name) {
        int index = names().lastIndexOf(name);
        if (index < 0) {
            throw GamePosition.noSuchName("the move `" + this + "`", name, names());
        }
        return new TypedValue(
                name, move.bound().get(index), line().bound().get(index).type());
    }

    /** {@return each way in which chance can fall} A move without chance has one. Several may lead to the same position. */
    public List<Outcome> outcomes() {
        return move.outcomesOrItself().stream()
                .map(each -> new Outcome(BigFraction.of(1, each.odds()), each.drawn(), from.after(each.result())))
                .toList();
    }

    /** {@return its text, such as {@code take 2}, which {@link GamePosition#move(String)} takes} */
    @Override
    public String toString() {
        return from.textOf(move);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LegalMove that && from.equals(that.from) && key().equals(that.key());
    }

    @Override
    public int hashCode() {
        return 31 * from.hashCode() + key().hashCode();
    }

    private Piece key() {
        return Piece.of((long) move.line(), (long) move.part(), move.bound().toArray());
    }

    private Rules.Move line() {
        return from.state.game().rules().moves().get(move.line());
    }
}
