package whowins.solve.heap;

/**
 * Decides which totals of a block have a split into two old heaps with one given symbol. A probe searches the splits of
 * one total. A sweep takes one heap, and sets the symbol's bit for every total that this heap gives it to.
 *
 * <p>Such a split pairs a heap of some symbol w with one of {@code w ^ symbol}, so a {@link #probe} need try only the
 * heaps of the scarcer symbol of each pair. Where those are many, the {@link BitSlicedScanner} is quicker.
 *
 * <p>A heap that is a witness for one total tends to be one for many, above all in a nearly periodic game. So a witness
 * that a probe finds is swept and cached. Later blocks sweep the cached ones first, which leaves few totals to probe.
 *
 * <p>A probe that fails must try everything. So for a symbol that totals often lack, every heap is swept, once.
 */
final class SymbolSearch {
    /** A probe's result. After {@code UNSURE}, the next round goes on. */
    enum Finding {
        FOUND,
        ABSENT,
        UNSURE
    }

    /** Costs, in units of one bit set. */
    private static final int SLICE_COST = 40;

    private static final double TRY_COST = 2;
    private static final int PAIR_COST = 20;
    private static final double STRETCH_COST = 120;

    /** The decay of a witness's credit in each block. */
    private static final double FADE = 0.8;

    /** About this share of the totals that lack a symbol's bit go on to ask for it. */
    private static final double ASKING_SHARE = 0.3;

    private final KnownHeaps old;
    private final int symbol;
    private final SymbolHints hints;
    private final int firstTotal;
    private final long[] lanes;

    /** The scarcer symbol of each pair, those with the most frequent partners first. */
    private final int[] sides;

    private int pairs;
    private long heapsOfSides;
    private double costOfAll;
    private boolean sweptAll;
    private double probeCost;
    private int probes;
    private double sweepCost;

    /** The lanes are the symbol's row of {@link SplitValues#found}. */
    SymbolSearch(KnownHeaps old, int symbol, SymbolHints hints, int firstTotal, long[] lanes) {
        this.old = old;
        this.symbol = symbol;
        this.hints = hints;
        this.firstTotal = firstTotal;
        this.lanes = lanes;
        sides = new int[old.byFrequency.length / (symbol == 0 ? 1 : 2)];
        for (int rank = 0; rank < old.byFrequency.length; rank++) {
            int side = old.byFrequency[rank] ^ symbol;
            if (old.rank[side] >= rank) {
                sides[pairs++] = side;
                heapsOfSides += old.count(side);
                costOfAll += old.count(side) * costOfOne(side);
            }
        }
    }

    private double costOfOne(int side) {
        return SLICE_COST + 2.0 * lanes.length * old.count(side ^ symbol) / firstTotal;
    }

    /** Sweeps the cached witnesses, and evicts those that cost more than they save. */
    void begin() {
        if (costOfAll < hints.blockCost * lanes.length) {
            sweepAll();
            return;
        }
        for (int i = 0; i < hints.count; i++) {
            double cost = costOfOne(hints.others[i] ^ symbol);
            int gained = old.sweep(hints, i, symbol, firstTotal, firstTotal, lanes);
            hints.credits[i] = hints.credits[i] * FADE + gained * hints.probeCost * ASKING_SHARE - cost;
            sweepCost += cost;
        }
        hints.dropThoseInDebt();
    }

    private void sweepAll() {
        for (int pair = 0; pair < pairs; pair++) {
            old.sweepAll(sides[pair], symbol, firstTotal, lanes);
        }
        sweptAll = true;
    }

    /** Tries more splits of one total. Rounds count from 0. */
    Finding probe(int total, int round) {
        if (sweptAll || (round > 0 && !probesFreshSides())) {
            return Finding.ABSENT;
        }
        probes += round == 0 ? 1 : 0;
        return probesFreshSides() ? scan(total, round) : tryPairs(total);
    }

    /** Whether a probe scans every split, which it does where the lists are so long that it is quicker. */
    boolean probesFreshSides() {
        return !sweptAll && costOfScan() < costOfPairs();
    }

    private double costOfScan() {
        return STRETCH_COST * BitSlicedScanner.stretchesNear(firstTotal);
    }

    private double costOfPairs() {
        return PAIR_COST * pairs + TRY_COST * heapsOfSides;
    }

    private Finding scan(int total, int round) {
        int side = old.scan(total, round, symbol, firstTotal, lanes);
        if (side < 0) {
            return Finding.ABSENT;
        }
        probeCost += STRETCH_COST;
        return side == 0 ? Finding.UNSURE : found(side, total - side);
    }

    private Finding tryPairs(int total) {
        for (int pair = 0; pair < pairs; pair++) {
            probeCost += PAIR_COST + TRY_COST * old.count(sides[pair]);
            int side = old.find(sides[pair], total - 1, symbol, total);
            if (side > 0) {
                return found(side, total - side);
            }
        }
        return Finding.ABSENT;
    }

    private Finding found(int side, int other) {
        boolean isOftenAsked = probeCost > (side + other - firstTotal) / 2.0;
        if (side < firstTotal && other < firstTotal && isOftenAsked) {
            // The scarcer side has the more partners.
            int heap = old.count(old.symbolOf(side)) <= old.count(old.symbolOf(other)) ? side : other;
            int partner = old.symbolOf(heap) ^ symbol;
            hints.add(heap, partner, old.placeOf(partner, side + other - heap), hints.probeCost * ASKING_SHARE);
            old.sweep(hints, hints.count - 1, symbol, side + other, firstTotal, lanes);
            sweepCost += costOfOne(partner ^ symbol);
        }
        return Finding.FOUND;
    }

    /** Counts the failed probe that an exhaustive sweep has saved. */
    void noteAbsence() {
        if (sweptAll) {
            probeCost += Math.min(costOfScan(), costOfPairs());
        }
    }

    /** Notes the costs for the next block. */
    void end() {
        if (probes > 0) {
            hints.probeCost += (probeCost / probes - hints.probeCost) * probes / (probes + 4);
        }
        double cost = (probeCost + sweepCost) / lanes.length;
        hints.blockCost = sweptAll ? Math.max(cost, hints.blockCost * 0.95) : cost;
    }
}
