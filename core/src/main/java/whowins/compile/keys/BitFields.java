package whowins.compile.keys;

import whowins.compile.runtime.ListOps;

/** Reading and writing packed values in place. Compiled code passes constants for widths, which the JIT folds away. */
public final class BitFields {
    private BitFields() {}

    /** The lowest {@code width} bits, for a width from 0 to 64. */
    public static long mask(int width) {
        return width == 0 ? 0 : -1L >>> -width;
    }

    public static long field(long bits, int shift, int width) {
        return (bits >>> shift) & mask(width);
    }

    /** Where element {@code index} of a packed list starts. */
    public static int shiftOf(long index, int length, int width, int site) {
        return ListOps.checked(index, length, site) * width;
    }

    /** Where a slice starts. One of another length than {@code run}, or out of range, is left to the unpacked code. */
    public static int shiftOfRun(long from, long to, int run, int length, int width) {
        if (from < 0 || from > length - run || to != from + run - 1) {
            throw new LayoutOverflow();
        }
        return (int) from * width;
    }

    public static long withField(long bits, int shift, long field, int width) {
        return (bits & ~(mask(width) << shift)) | (field << shift);
    }

    /** The element whose index is the place of the lowest 1. */
    public static long atLowest(long[] list, long bits) {
        return list[Long.numberOfTrailingZeros(bits)];
    }

    public static long withoutLowest(long bits) {
        return bits & (bits - 1);
    }

    /** The length of a {@link ValueCodec.Growing} list. */
    public static int length(long bits, int width) {
        return (63 - Long.numberOfLeadingZeros(bits)) / width;
    }

    /** A {@link ValueCodec.Growing} list with one more element. */
    public static long appended(long bits, long element, int width, int capacity) {
        int end = 63 - Long.numberOfLeadingZeros(bits);
        if (end >= capacity * width) {
            throw new LayoutOverflow();
        }
        return (bits ^ (1L << end)) | ((element | (1L << width)) << end);
    }

    /** The code of a number in a {@link ValueCodec.Interval}. */
    public static long offset(long value, long low, int width) {
        long code = value - low;
        // Adding low again undoes the subtraction even where it wrapped, so no two values share a code.
        if ((code & ~mask(width)) != 0) {
            throw new LayoutOverflow();
        }
        return code;
    }
}
