package whowins.solve.simultaneous;

import whowins.solve.store.SequenceInterner;

/**
 * Proves a value 0 where no error bound can. Two positions mirror each other if they end with opposite results, or if
 * swapping the players' choices gives opposite gains and positions that mirror each other. By induction their values are
 * opposite, so a position that mirrors itself is worth 0.
 */
final class SymmetryProof {
    /** A position nearly always has one mirror image, and the search for a proof must not outgrow the game. */
    private static final int PAIRS_PER_POSITION = 8;

    private SymmetryProof() {}

    /** Play from the position must be known to end. */
    static boolean isOwnImage(StageIndex positions, int id) {
        SequenceInterner pairs = new SequenceInterner();
        long[] pair = {id, id};
        pairs.intern(pair, 2);
        for (int next = 0; next < pairs.size(); next++) {
            pairs.read(next, pair);
            StageGame round = positions.round((int) pair[0]);
            StageGame image = positions.round((int) pair[1]);
            if (round.rows() != image.columns()
                    || round.columns() != image.rows()
                    || !areOpposite(round.result, image.result)
                    || pairs.size() > (long) PAIRS_PER_POSITION * positions.size()) {
                return false;
            }
            for (int i = 0; i < round.rows(); i++) {
                for (int j = 0; j < round.columns(); j++) {
                    if (!areOpposite(round.gains[i][j], image.gains[j][i])) {
                        return false;
                    }
                    pair[0] = Math.min(round.children[i][j], image.children[j][i]);
                    pair[1] = Math.max(round.children[i][j], image.children[j][i]);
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
