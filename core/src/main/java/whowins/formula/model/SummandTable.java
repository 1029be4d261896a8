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
 * Grundy values of summands, on the assumption that a game without {@code parts} is a sum all the same. For n coins
 * that takes n values, where search takes 2^n.
 */
final class SummandTable extends PartTable {
    private final Summands summands;

    SummandTable(FormulaContext context, Summands summands) {
        super(context.meter, false);
        this.summands = summands;
    }

    @Override
    protected Position alone(Piece summand, int mover) {
        return super.alone(summands.alone().apply(summand), mover);
    }

    @Override
    protected List<Piece> leaves(Move move) {
        return summands.split().apply(new Position(move.leaves(), 0));
    }

    @Override
    protected Long combine(List<Option> options) {
        BitSet reached = new BitSet();
        options.forEach(option ->
                reached.set((int) Arrays.stream(option.leaves()).reduce(0, (a, b) -> a ^ b)));
        return (long) reached.nextClearBit(0);
    }
}
