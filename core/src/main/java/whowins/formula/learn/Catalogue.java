package whowins.formula.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Things that each hold of a set of rows, cheapest first, with one thing for each set. The scans here are the hot loops. */
final class Catalogue<T> {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Entry<T>(Supplier<T> thing, int cost, long[] rows) {}

    private final Map<Long, Entry<T>> byRows = new LinkedHashMap<>();
    private List<Entry<T>> entries = List.of();
    private long[] bits = {};
    private int[] costs = {};
    private long scanned;
    private final int words;

    Catalogue(int rows) {
        words = ExampleSets.words(rows);
    }

    void add(long[] rows, int cost, Supplier<T> thing) {
        long key = ExampleSets.fingerprint(rows);
        Entry<T> known = byRows.get(key);
        if (known == null || cost < known.cost()) {
            byRows.put(key, new Entry<>(thing, cost, rows));
        }
    }

    /** Ends the adding. */
    void seal() {
        entries = new ArrayList<>(byRows.values());
        byRows.clear();
        entries.sort(Comparator.comparingInt(Entry::cost));
        bits = new long[entries.size() * words];
        costs = new int[entries.size()];
        for (int i = 0; i < costs.length; i++) {
            System.arraycopy(entries.get(i).rows(), 0, bits, i * words, words);
            costs[i] = entries.get(i).cost();
        }
    }

    int size() {
        return costs.length;
    }

    /** How many entries the scans have looked at: a measure of work that no clock disturbs. */
    long scanned() {
        return scanned;
    }

    T thing(int index) {
        return entries.get(index).thing().get();
    }

    int cost(int index) {
        return costs[index];
    }

    long[] rows(int index) {
        return Arrays.copyOfRange(bits, index * words, (index + 1) * words);
    }

    /** The cheapest entry below the bound that holds of all these rows, or -1. */
    int covering(long[] rows, int bound) {
        int end = below(bound);
        for (int i = 0; i < end; i++) {
            if (avoids(i, rows, -1)) {
                scanned += i / 4;
                return i;
            }
        }
        scanned += end / 4;
        return -1;
    }

    /** The entries that hold of the most of these rows, for their cost. */
    int[] widest(long[] rows, int bound, int count) {
        Podium best = new Podium(count);
        int end = below(bound);
        int total = ExampleSets.count(rows);
        for (int i = 0; i < end; i++) {
            best.offer(i, -(total - overlap(i, rows, 0) + 1.0) * (costs[i] + 2));
        }
        scanned += (long) end * words / 4;
        return best.places();
    }

    /** The entries that, as they are or negated, hold of many wanted rows and of no unwanted one. */
    int[] separating(long[] wanted, long[] unwanted, int bound, int count) {
        Podium thrifty = new Podium(count);
        Podium wide = new Podium(1);
        int end = below(bound);
        for (int i = 0; i < end; i++) {
            for (long flip = -1; flip <= 0; flip++) {
                int covered = avoids(i, unwanted, flip) ? overlap(i, wanted, flip) : 0;
                if (covered > 0) {
                    thrifty.offer(i, covered / (costs[i] + 1.0));
                    wide.offer(i, covered);
                }
            }
        }
        scanned += end;
        return IntStream.concat(Arrays.stream(wide.places()), Arrays.stream(thrifty.places()))
                .toArray();
    }

    /** The entries that go most closely with one set of rows, or against it. */
    int[] telling(long[] these, long[] those, int bound, int count) {
        Podium best = new Podium(count);
        double theseCount = Math.max(1, ExampleSets.count(these));
        double thoseCount = Math.max(1, ExampleSets.count(those));
        int end = below(bound);
        for (int i = 0; i < end; i++) {
            best.offer(
                    i,
                    Math.abs(overlap(i, these, 0) / theseCount - overlap(i, those, 0) / thoseCount) / (costs[i] + 6));
        }
        scanned += (long) end * words / 2;
        return best.places();
    }

    private int below(int bound) {
        int low = 0;
        int high = costs.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (costs[middle] < bound) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** {@code flip} is 0 for the entry, and -1 for its negation. */
    private boolean avoids(int index, long[] rows, long flip) {
        for (int w = 0; w < words; w++) {
            if (((bits[index * words + w] ^ flip) & rows[w]) != 0) {
                return false;
            }
        }
        return true;
    }

    private int overlap(int index, long[] rows, long flip) {
        int count = 0;
        for (int w = 0; w < words; w++) {
            count += Long.bitCount((bits[index * words + w] ^ flip) & rows[w]);
        }
        return count;
    }

    /** The few best of many; among equals, the earliest. */
    private static final class Podium {
        private final int[] places;
        private final double[] scores;

        Podium(int count) {
            places = new int[count];
            scores = new double[count];
            Arrays.fill(places, -1);
            Arrays.fill(scores, Double.NEGATIVE_INFINITY);
        }

        void offer(int index, double score) {
            for (int at = places.length - 1; at >= 0 && score > scores[at]; at--) {
                if (at + 1 < places.length) {
                    places[at + 1] = places[at];
                    scores[at + 1] = scores[at];
                }
                places[at] = index;
                scores[at] = score;
            }
        }

        int[] places() {
            return Arrays.stream(places).filter(index -> index >= 0).toArray();
        }
    }
}
