package whowins.input.generate;

/**
 * How large random cases may be. The input's own bounds always win.
 *
 * @param magnitude how far an int may lie from the one nearest 0 that its range allows; a letter is not held by it
 * @param length how much longer than its shortest a list, bag or word may be; it also holds an int that counts one
 */
public record SampleScale(long magnitude, int length) {
    /** No limit but the input's own bounds. */
    public static final SampleScale FULL = new SampleScale(Long.MAX_VALUE, Integer.MAX_VALUE);

    public SampleScale within(SampleScale most) {
        return new SampleScale(Math.min(magnitude, most.magnitude), Math.min(length, most.length));
    }

    boolean covers(SampleScale other) {
        return magnitude >= other.magnitude && length >= other.length;
    }
}
