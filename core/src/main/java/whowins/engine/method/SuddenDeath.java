package whowins.engine.method;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Position;
import whowins.formula.FormulaContext;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;

/**
 * An impartial sum that one part can end, solved exactly. Nobody makes a move that loses at once, or that lets the other
 * player win at once, while there is any other; and a player with no other has lost. So without those moves the game is in
 * normal play, and its parts have Grundy values.
 */
public final class SuddenDeath extends PartTable {
    private static final long ENDED = -1;
    /** The mover can end the game here, and win by it. */
    private static final long RIPE = -2;

    private final boolean endingWins;

    private SuddenDeath(FormulaContext context) {
        super(context, false);
        endingWins = isWonBy(context.rules.ends().get(0).result(), true);
    }

    /** Null unless the rules are of this kind. */
    public static @Nullable SuddenDeath of(FormulaContext context) {
        List<Rules.End> ends = context.rules.ends();
        boolean applies = isAlternatingSum(context.rules)
                && !ends.isEmpty()
                && !context.game.kind().partisan()
                && (ends.stream().allMatch(end -> isWonBy(end.result(), true))
                        || ends.stream().allMatch(end -> isWonBy(end.result(), false)));
        return applies ? new SuddenDeath(context) : null;
    }

    /** The winner, or null if some part is too large. */
    public @Nullable Long winner(CaseAnalysis analysis) {
        Position position = analysis.position();
        if (analysis.referee().hasEnded(position)) {
            return analysis.referee().result(position).orElseThrow();
        }
        long xor = 0;
        boolean isRipe = false;
        for (Piece piece : position.pieces()) {
            Long worth = worth(analysis, piece);
            if (worth == null) {
                return null;
            }
            isRipe |= worth == RIPE;
            xor ^= worth;
        }
        return (long) Valuation.winner(isRipe || xor != 0 ? 1 : -1, position.mover());
    }

    @Override
    public Long combine(List<Option> options, boolean hasEnded) {
        if (hasEnded) {
            return ENDED;
        }
        BitSet reached = new BitSet();
        for (Option option : options) {
            long xor = 0;
            boolean isSafe = true;
            for (long leaf : option.leaves()) {
                if (leaf == ENDED && endingWins) {
                    return RIPE;
                }
                isSafe &= leaf >= 0;
                xor ^= leaf;
            }
            if (isSafe) {
                reached.set((int) xor);
            }
        }
        return (long) reached.nextClearBit(0);
    }
}
