package whowins.solve;

/** A depth-first search reached a position that is already on its path, so it cannot value this game. */
public final class CycleFound extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final long[] cycle;

    public CycleFound(long[] cycle) {
        super("a position repeats", null, false, false);
        this.cycle = cycle;
    }

    /** Distinct keys, each with a move to the next, and the last with a move to the first. */
    public long[] cycle() {
        return cycle.clone();
    }
}
