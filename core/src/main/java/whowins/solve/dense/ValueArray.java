package whowins.solve.dense;

import whowins.solve.Recurrence;
import whowins.solve.store.AdaptiveTable;
import whowins.solve.store.DenseTable;
import whowins.solve.store.TranspositionTable;

/** A search's table, turned into an array with a cell for every key, and read and written as values. */
final class ValueArray {
    private final AdaptiveTable store;
    private final Recurrence recurrence;
    private DenseTable cells;

    ValueArray(AdaptiveTable store, Recurrence recurrence) {
        this.store = store;
        this.recurrence = recurrence;
        cells = store.coverAllKeys(recurrence.leastCodeBits);
    }

    boolean has(long key) {
        return cells.get(key) != TranspositionTable.UNKNOWN;
    }

    long get(long key) {
        long code = cells.get(key);
        if (code == TranspositionTable.UNKNOWN) {
            throw new IllegalStateException("a child comes after its parent");
        }
        return recurrence.decode(code);
    }

    void put(long key, long value) {
        long code = recurrence.encode(value);
        int added = cells.put(key, code, false);
        if (added == TranspositionTable.NO_ROOM) {
            cells = store.coverAllKeys(Long.SIZE - Long.numberOfLeadingZeros(code));
            added = cells.put(key, code, false);
        }
        store.added(added);
    }
}
