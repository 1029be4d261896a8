package whowins.solve.heap;

import java.util.Arrays;

/** What a {@link SymbolSearch} carries from block to block: a cache of witnesses, and running estimates of costs. */
final class SymbolHints {
    /** The witnesses: heaps that were a side of a split with this symbol, when no earlier witness was. */
    int[] heaps = {};

    /** For each of them, the symbol of the other side, and where its slice of that symbol's list ended last time. */
    int[] others = {};

    int[] places = {};

    /** For each of them, a decaying sum of the cost of the probes that it saved, less the cost of sweeping it. */
    double[] credits = {};

    int count;

    /** A moving average of the cost of a probe. */
    double probeCost;

    /** The cost for each total of a block without an exhaustive sweep. It decays, so that this way is tried again. */
    double blockCost;

    void add(int heap, int other, int place, double credit) {
        if (count == heaps.length) {
            heaps = Arrays.copyOf(heaps, 2 * count + 8);
            others = Arrays.copyOf(others, heaps.length);
            places = Arrays.copyOf(places, heaps.length);
            credits = Arrays.copyOf(credits, heaps.length);
        }
        heaps[count] = heap;
        others[count] = other;
        places[count] = place;
        credits[count++] = credit;
    }

    void dropThoseInDebt() {
        int all = count;
        count = 0;
        for (int i = 0; i < all; i++) {
            if (credits[i] >= 0) {
                add(heaps[i], others[i], places[i], credits[i]);
            }
        }
    }
}
