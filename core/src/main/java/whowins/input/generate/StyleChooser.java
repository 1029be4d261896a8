package whowins.input.generate;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Chooses the style of one value from a random stream of its own, so that one seed gives the same style at any scale.
 * Random choices would take many costly cases to cover every style, so a tour takes them round-robin instead. A stop is
 * an index into the tour.
 */
final class StyleChooser {
    static final int NO_TOUR = -1;

    private final SplittableRandom random;
    private final int stop;

    /** @param stop how far along the tour this value is, or {@link #NO_TOUR} */
    StyleChooser(long seed, int stop) {
        random = new SplittableRandom(seed);
        this.stop = stop;
    }

    boolean isTour() {
        return stop != NO_TOUR;
    }

    /** One of the kinds, which a tour takes in this order. */
    <T> T among(List<T> kinds) {
        return kinds.get(isTour() ? stop % kinds.size() : random.nextInt(kinds.size()));
    }

    /** Whether this is a tour that has not yet been through these kinds once. */
    boolean isWithin(List<?> kinds) {
        return isTour() && stop < kinds.size();
    }

    int nextInt(int bound) {
        return random.nextInt(bound);
    }
}
