package whowins.solve;

import org.jspecify.annotations.Nullable;

/** The values that a solver keeps from call to call. */
public interface ValueStore {
    /** How many distinct positions are stored. */
    long positions();

    /** The memory that holds them. */
    long bytes();

    /** The kind of table, in a few words for the user. */
    String table();

    /** Null if its values cannot be saved. */
    default @Nullable TableEntries entries() {
        return null;
    }

    /** Drops the table, and takes its positions back from the meter. */
    void release();
}
