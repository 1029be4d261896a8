package whowins.solve.retrograde;

import java.util.OptionalInt;
import whowins.solve.store.KeyIndex;

/** A way to value a position of a game with repeats that may spare a complete analysis. */
interface PartialSolver {
    /** Empty when it gives up, after which it is not asked again. */
    OptionalInt value(long key);

    KeyIndex numbering();

    long bytes();
}
