package whowins.solve.simultaneous;

import java.util.Arrays;
import whowins.solve.store.SequenceInterner;

/**
 * Proves by symmetry that a value is 0, which no error bound can. Two positions mirror each other if they end with
 * opposite results, or if swapping the players' choices gives opposite gains and children that mirror each other. By
 * induction their values are opposite, so a position that mirrors itself is worth 0.
 */
final class SymmetryProof {
    /** A position nearly always has one mirror image, and the search for a proof must not outgrow the game. */
    private static final int PAIRS_PER_POSITION = 8;

    private SymmetryProof() {}

    /** Play from the position must be known to end. */
    static boolean isOwnImage(StageIndex stages, int id) {
        SequenceInterner pairs = new SequenceInterner();
        long[] pair = {id, id};
        pairs.intern(pair, 2);
        for (int next = 0; next < pairs.size(); next++) {
            pairs.read(next, pair);
            StageGame stage = stages.stage((int) pair[0]);
            StageGame image = stages.stage((int) pair[1]);
            // Lotteries mirror each other outcome by outcome.
            boolean isLottery = stage.odds() != null;
            if (!Arrays.equals(stage.odds(), image.odds())
                    || (!isLottery && (stage.rows() != image.columns() || stage.columns() != image.rows()))
                    || !areOpposite(stage.result(), image.result())
                    || pairs.size() > (long) PAIRS_PER_POSITION * stages.size()) {
                return false;
            }
            for (int i = 0; i < stage.rows(); i++) {
                for (int j = 0; j < stage.columns(); j++) {
                    int row = isLottery ? i : j;
                    int column = isLottery ? j : i;
                    if (!areOpposite(stage.gains()[i][j], image.gains()[row][column])) {
                        return false;
                    }
                    pair[0] = Math.min(stage.children()[i][j], image.children()[row][column]);
                    pair[1] = Math.max(stage.children()[i][j], image.children()[row][column]);
                    pairs.intern(pair, 2);
                }
            }
        }
        return true;
    }

    private static boolean areOpposite(long a, long b) {
        return a == -b && a != Long.MIN_VALUE;
    }
}
