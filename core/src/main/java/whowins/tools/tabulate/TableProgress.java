package whowins.tools.tabulate;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import whowins.base.OutOfBudget;

/** How far the tables over the same ranges have got. Cells are counted row by row. */
final class TableProgress {
    final BitSet inRange = new BitSet();

    /** The cells within the ranges that have neither an answer nor been found invalid. */
    final BitSet unsolved = new BitSet();

    @Nullable
    OutOfBudget stop;
}
