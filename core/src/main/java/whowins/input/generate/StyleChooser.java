package whowins.input.generate;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Makes the choices of style for one value, and no others, so that the same seed gives a value of the same kind at any
 * scale. Chance would take long to try every kind on cases that are costly, so a tour goes through them in turn.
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
