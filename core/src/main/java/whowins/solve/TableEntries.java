package whowins.solve;

import java.util.Arrays;
import java.util.function.Consumer;

/**
 * A solver's table as entries that are true of the game, so that another run can go on from them. It is used on the solver's calling
 * thread: between questions, or while the solver {@linkplain whowins.base.Meter#stored reports its positions}.
 */
public interface TableEntries {
    /** What an entry says of its position. */
    enum Content {
        /** The mover's outcome or score. */
        VALUES(0),
        GRUNDY_VALUES(1),

        /** Bounds on the mover's value, of one position for all that are symmetric. */
        BOUNDS(2),

        /** Four times the number of moves left, which is -1 for endless play; plus the mover's outcome, plus 1. */
        RANKED_OUTCOMES(3);

        /** Stands for it in a file. */
        public final int tag;

        Content(int tag) {
            this.tag = tag;
        }

        public static Content ofTag(int tag) {
            return Arrays.stream(values())
                    .filter(each -> each.tag == tag)
                    .findAny()
                    .orElseThrow();
        }
    }

    /** Hears of entries. The array of a key is reused. */
    interface Visitor {
        void visit(long[] key, long value);
    }

    Content content();

    /** It grows whenever there is something new to save. */
    long size();

    /** The most entries that it can hold now; past that, new ones push out old ones. */
    default long capacity() {
        return Long.MAX_VALUE;
    }

    /** Where a search has no cutoffs, the children of each position are among the entries too. */
    void forEach(Visitor visitor);

    /** Puts back what {@code entries} gives, of which there are about {@code count}. The meter hears of them. A solver that cannot go on from entries takes none. */
    default void restore(long count, Consumer<Visitor> entries) {}
}
