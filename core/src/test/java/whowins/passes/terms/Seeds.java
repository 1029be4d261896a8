package whowins.passes.terms;

import java.util.stream.LongStream;

/** The seeds of a random test. For a longer run, set {@code -Dseeds} above its usual 60, and {@code -DfirstSeed}. */
public final class Seeds {
    private static final long USUAL = 60;

    private Seeds() {}

    /** So many in a usual run, and in proportion in any other. */
    public static long[] of(int usually) {
        long first = Long.getLong("firstSeed", 0);
        return LongStream.range(first, first + Math.max(1, usually * Long.getLong("seeds", USUAL) / USUAL))
                .toArray();
    }
}
