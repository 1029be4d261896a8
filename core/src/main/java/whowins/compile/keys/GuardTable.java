package whowins.compile.keys;

import java.util.List;

/**
 * Finds which of up to 64 guards a key satisfies, with one table look-up for every 6 bits of the key. The entry for
 * those bits is the set of guards that they do not contradict, and the sets are intersected.
 */
@SuppressWarnings("ArrayRecordComponent") // A record, since the JIT takes the fields of a constant one as constants.
public record GuardTable(long[] words, int rows) {
    private static final int ROW_BITS = 6;
    private static final int ROW = 1 << ROW_BITS;

    /** Satisfied when {@code (key & bits) == values}. */
    public record Guard(long bits, long values) {
        public static final Guard ALWAYS = new Guard(0, 0);

        /** Unsatisfiable: it requires a 1 outside its mask. */
        public static final Guard NEVER = new Guard(0, 1);

        public Guard and(Guard other) {
            boolean clash = equals(NEVER) || other.equals(NEVER) || ((values ^ other.values) & bits & other.bits) != 0;
            return clash ? NEVER : new Guard(bits | other.bits, values | other.values);
        }
    }

    public static GuardTable of(List<Guard> guards) {
        long asked = 1;
        for (Guard guard : guards) {
            asked |= guard.bits();
        }
        int rows = (Long.SIZE - Long.numberOfLeadingZeros(asked) + ROW_BITS - 1) / ROW_BITS;
        long[] words = new long[rows * ROW];
        for (int i = 0; i < guards.size(); i++) {
            for (int row = 0; row < rows; row++) {
                long bits = BitFields.field(guards.get(i).bits(), row * ROW_BITS, ROW_BITS);
                long values = BitFields.field(guards.get(i).values(), row * ROW_BITS, ROW_BITS);
                for (int value = 0; value < ROW; value++) {
                    words[row * ROW + value] |= (value & bits) == values ? 1L << i : 0;
                }
            }
        }
        return new GuardTable(words, rows);
    }

    /** Bit {@code i} is set when the key meets guard {@code i}. */
    public long met(long key) {
        long met = -1;
        for (int row = 0; row < rows; row++) {
            met &= words[row * ROW + (int) ((key >>> (row * ROW_BITS)) & (ROW - 1))];
        }
        return met;
    }
}
