package whowins.input.generate;

import java.util.List;
import whowins.base.SaturatingMath;

/** The least and the most size that some cursors take together, from each of them to the last. */
final class SuffixSizes {
    private final long[] least;
    private final long[] most;
    private final boolean empty;

    SuffixSizes(List<ValueCursor> cursors) {
        least = new long[cursors.size() + 1];
        most = new long[cursors.size() + 1];
        boolean anyEmpty = false;
        for (int i = cursors.size() - 1; i >= 0; i--) {
            least[i] = SaturatingMath.plus(least[i + 1], cursors.get(i).least());
            most[i] =
                    SaturatingMath.plus(most[i + 1], Math.max(0, cursors.get(i).most()));
            anyEmpty |= cursors.get(i).isEmpty();
        }
        empty = anyEmpty;
    }

    long least(int from) {
        return least[from];
    }

    long most(int from) {
        return most[from];
    }

    /** Whether one of the cursors has no value. */
    boolean isEmpty() {
        return empty;
    }
}
