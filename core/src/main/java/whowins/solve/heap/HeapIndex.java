package whowins.solve.heap;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An inverted index from symbol to the known heaps, from 1 up, that have it. A symbol includes the heap's parity, since
 * in many games some values occur only in even heaps. The xor of two heaps' symbols is the symbol of their split's
 * value and total.
 *
 * <pre>
 * symbol   | Grundy value | heap % 2 |
 * </pre>
 */
final class HeapIndex {
    private static final int[] NONE = {};

    /** For each symbol, the halves of its heaps (rounded down), ascending. */
    int[][] halves = {};

    int[] counts = {};

    SymbolHints[] hints = {};

    private @Nullable BitSlicedScanner scanner;

    private int size = 1;

    static int symbol(int value, int heap) {
        return value << 1 | (heap & 1);
    }

    /** A scanner for a block's totals. It is made only when one is needed, and serves many blocks. */
    BitSlicedScanner scanner(char[] values, int first, int last) {
        int planes = Integer.numberOfTrailingZeros(counts.length) - 1;
        if (scanner == null || !scanner.serves(planes, last)) {
            scanner = new BitSlicedScanner(values, planes, first, last);
        }
        return scanner;
    }

    /** Indexes the heaps that are new since the last call. */
    void catchUp(GrundySequence sequence, int words) {
        int symbols = words * 128;
        if (symbols > counts.length) {
            halves = Arrays.copyOf(halves, symbols);
            Arrays.fill(halves, counts.length, symbols, NONE);
            SymbolHints[] learnt = hints;
            hints = new SymbolHints[symbols];
            Arrays.setAll(hints, symbol -> symbol < learnt.length ? learnt[symbol] : new SymbolHints());
            counts = Arrays.copyOf(counts, symbols);
        }
        char[] values = sequence.values;
        for (int heap = size; heap < sequence.size; heap++) {
            int symbol = symbol(values[heap], heap);
            int count = counts[symbol]++;
            if (count == halves[symbol].length) {
                halves[symbol] = Arrays.copyOf(halves[symbol], count + count / 2 + 8);
            }
            halves[symbol][count] = heap >> 1;
        }
        size = sequence.size;
    }
}
