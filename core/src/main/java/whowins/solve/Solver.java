package whowins.solve;

/** Values the positions of one graph, and keeps them from call to call. One thread calls it, though it may use more. */
public interface Solver {
    /**
     * What the position is worth to its mover. Whatever the graph or the meter throws is let through, and the solver can
     * be asked again afterwards.
     */
    long value(long key);

    /** Uses no other thread from here on, whatever the meter allows. */
    void keepToOneThread();

    /**
     * Whether the work has come to where threads would share it, even if there is only one. Up to there a solver visits the
     * same positions in the same order on any count of threads.
     */
    boolean hasReachedSharing();

    /** How many distinct positions are stored. */
    long positions();

    /** The memory that holds them. */
    long bytes();

    /** The kind of table, in a few words for the user. */
    String table();

    /** Drops the table, and takes its positions back from the meter. */
    void release();
}
