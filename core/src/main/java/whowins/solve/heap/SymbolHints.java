package whowins.solve.heap;

import java.util.Arrays;

/** What the search for one symbol has learnt, which it carries from block to block. */
final class SymbolHints {
    /** Heaps that have been a side of a split with this symbol, when no earlier one in the list was. */
    int[] heaps = {};

    /** For each of them, the symbol of the other side, and where its slice of that symbol's list ended last time. */
    int[] others = {};

    int[] places = {};

    /** For each of them, the cost of the probes that it has spared of late, less the cost of sweeping it. */
    double[] credits = {};

    int count;

    /** What a probe for this symbol has cost of late. */
    double probeCost;

    /** What a block has cost for each total when it was not swept exhaustively. It fades, so that is tried again. */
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
