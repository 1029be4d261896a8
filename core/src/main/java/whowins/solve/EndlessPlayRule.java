package whowins.solve;

/** Who wins endless play: 0 for first, 1 for second, or 2 for nobody. */
public record EndlessPlayRule(long winner) {
    private static final long NOBODY = 2;

    public boolean hasWinner() {
        return winner != NOBODY;
    }

    /** What endless play is worth to the mover of this position. */
    public int valueFor(long key) {
        return !hasWinner() ? 0 : (key & 1) == winner ? 1 : -1;
    }
}
