package whowins.compile.keys;

/** Inserts and removes one element directly on the bits of a {@link ValueCodec.Staircase}. O(value - low). */
public final class StaircaseBags {
    private StaircaseBags() {}

    public static long with(long bits, long value, long low, int width) {
        long below = below(bits, value, low, width);
        long above = bits & ~below;
        long grown = (bits & below) | (below + 1) | (above << 1);
        if (below == -1 || above < 0 || (grown & ~BitFields.mask(width)) != 0) {
            throw new LayoutOverflow();
        }
        return grown;
    }

    /** A missing value counts as an overflow too, so that the code for unpacked bags reports the error. */
    public static long without(long bits, long value, long low, int width) {
        long below = below(bits, value, low, width);
        if ((bits & (below + 1)) == 0) {
            throw new LayoutOverflow();
        }
        return (bits & below) | ((bits >>> 1) & ~below);
    }

    /** The mask of the bits below this value's run of ones, which starts after one zero for each lesser value. */
    private static long below(long bits, long value, long low, int width) {
        if (value < low || value >= low + width) {
            throw new LayoutOverflow();
        }
        long zeros = ~bits;
        long passed = 0;
        for (long step = low; step < value; step++) {
            passed = zeros ^ (zeros - 1);
            zeros &= zeros - 1;
        }
        return passed;
    }
}
