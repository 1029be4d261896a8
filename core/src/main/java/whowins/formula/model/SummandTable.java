package whowins.formula.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.formula.FormulaContext;
import whowins.formula.Summands;
import whowins.lang.ir.Piece;

/**
 * Grundy values of the summands of a game that declares no parts, on the assumption that it is a sum all the same. In a
 * row of coins that takes a value for each place, where search takes one for each set of places.
 */
final class SummandTable extends PartTable {
    private final Summands summands;

    SummandTable(FormulaContext context, Summands summands) {
        super(context, false);
        this.summands = summands;
    }

    @Override
    Position alone(Piece summand, int mover) {
        return super.alone(summands.alone().apply(summand), mover);
    }

    @Override
    List<Piece> leaves(Move move) {
        return summands.split().apply(new Position(move.leaves(), 0));
    }

    @Override
    Long combine(List<Option> options, boolean hasEnded) {
        BitSet reached = new BitSet();
        options.forEach(option ->
                reached.set((int) Arrays.stream(option.leaves()).reduce(0, (a, b) -> a ^ b)));
        return (long) reached.nextClearBit(0);
    }
}
