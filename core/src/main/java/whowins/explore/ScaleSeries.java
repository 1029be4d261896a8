package whowins.explore;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import whowins.input.generate.SampleScale;

/**
 * One direction in which cases grow, level by level. Each given has two dimensions, its magnitude (at an even index)
 * and its length (at the next), and each is fixed or grows at a pace of its own.
 *
 * @param full for each given, the scale that covers its bounds
 */
public record ScaleSeries(List<SampleScale> full, List<Pace> paces) {
    private static final int HIGHEST = 62;

    /** Up to this level a length grows by one, as the work is often exponential in it. */
    private static final int LAST_SHORT = 6;

    private static final double LENGTH_RATIO = 1.5;

    /** A dimension with no more room than this is always at its bound. */
    private static final long TINY_MAGNITUDE = 2;

    /** How a dimension depends on the level. */
    public enum Pace {
        LEAST,
        SMALL,
        /** Nine large numbers are quick to solve, and their sum overflows a program's 32 bits. */
        MODERATE,
        LINEAR,
        GEOMETRIC,
        FULL
    }

    /** Numbers alone, lengths alone, both, and each dimension alone. There is at least one series. */
    public static List<ScaleSeries> initial(List<SampleScale> full) {
        Set<ScaleSeries> all = new LinkedHashSet<>();
        for (Pace lengths : List.of(Pace.LEAST, Pace.SMALL, Pace.MODERATE, Pace.LINEAR)) {
            all.add(of(full, dimension -> isLength(dimension) ? lengths : Pace.GEOMETRIC));
        }
        for (Pace magnitudes : List.of(Pace.LEAST, Pace.LINEAR)) {
            all.add(of(full, dimension -> isLength(dimension) ? Pace.GEOMETRIC : magnitudes));
        }
        for (int each = 0; each < 2 * full.size(); each++) {
            int alone = each;
            all.add(of(full, dimension -> dimension == alone ? Pace.GEOMETRIC : Pace.SMALL));
        }
        List<ScaleSeries> growing = all.stream()
                .filter(series -> series.paces.contains(Pace.GEOMETRIC))
                .toList();
        return growing.isEmpty() ? List.of(of(full, dimension -> Pace.FULL)) : growing;
    }

    /** Every number anywhere within its bounds, and lists short. */
    static ScaleSeries unbounded(List<SampleScale> full) {
        return of(full, dimension -> isLength(dimension) ? Pace.SMALL : Pace.FULL);
    }

    /** What to try once this series has reached the bounds: its dimensions stay there, and the others grow. */
    public List<ScaleSeries> successors() {
        Set<ScaleSeries> all = new LinkedHashSet<>();
        all.add(of(full, dimension -> endsFull(dimension) ? Pace.FULL : Pace.GEOMETRIC));
        for (int each = 0; each < paces.size(); each++) {
            int alone = each;
            all.add(of(
                    full,
                    dimension -> endsFull(dimension) ? Pace.FULL : dimension == alone ? Pace.GEOMETRIC : Pace.SMALL));
        }
        return all.stream()
                .filter(series -> series.paces.contains(Pace.GEOMETRIC))
                .toList();
    }

    /** The scale of each given at a level, which may lie between two whole ones. */
    public List<SampleScale> at(double level) {
        List<SampleScale> scales = new ArrayList<>(full.size());
        for (int given = 0; given < full.size(); given++) {
            scales.add(new SampleScale(setting(2 * given, level), (int) setting(2 * given + 1, level)));
        }
        return scales;
    }

    /** The level at which the dimensions that grow geometrically have all reached their bounds. */
    public int height() {
        int level = 0;
        for (int dimension = 0; dimension < paces.size(); dimension++) {
            while (paces.get(dimension) == Pace.GEOMETRIC
                    && level < HIGHEST
                    && setting(dimension, level) < bound(full, dimension)) {
                level++;
            }
        }
        return level;
    }

    private boolean endsFull(int dimension) {
        return paces.get(dimension) == Pace.GEOMETRIC || paces.get(dimension) == Pace.FULL;
    }

    private long setting(int dimension, double level) {
        boolean isLength = isLength(dimension);
        double setting = switch (paces.get(dimension)) {
            case LEAST -> isLength ? 0 : TINY_MAGNITUDE;
            case SMALL -> isLength ? 2 : 4;
            case MODERATE -> 8;
            case LINEAR -> level + 2;
            case GEOMETRIC ->
                !isLength
                        ? StrictMath.pow(2, level + 1)
                        : level <= LAST_SHORT
                                ? level + 2
                                : (LAST_SHORT + 2) * StrictMath.pow(LENGTH_RATIO, level - LAST_SHORT);
            case FULL -> Double.POSITIVE_INFINITY;
        };
        return Math.min((long) setting, bound(full, dimension));
    }

    private static ScaleSeries of(List<SampleScale> full, IntFunction<Pace> pace) {
        return new ScaleSeries(
                full,
                IntStream.range(0, 2 * full.size())
                        .mapToObj(dimension -> bound(full, dimension) > (isLength(dimension) ? 0 : TINY_MAGNITUDE)
                                ? pace.apply(dimension)
                                : Pace.FULL)
                        .toList());
    }

    private static long bound(List<SampleScale> full, int dimension) {
        return isLength(dimension)
                ? full.get(dimension / 2).length()
                : full.get(dimension / 2).magnitude();
    }

    private static boolean isLength(int dimension) {
        return dimension % 2 == 1;
    }
}
