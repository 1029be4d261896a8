package whowins.engine.saved;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import whowins.base.Ticks;
import whowins.solve.TableEntries;

/** A solver's table that is being saved. It replaces those of the segments that it was filled from whose entries it can hold. */
public final class LiveTable {
    /** A file with more segments than this takes no more small tables, of which an input may have any number. */
    private static final int FEW_SEGMENTS = 256;

    private static final long LEAST_NEW_ENTRIES = 1_000;
    private static final long LEAST_WORK = 100 * Ticks.MILLION;
    private static final long TICKS_TO_WRITE_ENTRY = 50;

    /** How much smaller the buffers get when the heap is full. */
    private static final int SHRINKAGE = 32;

    private final SavedTable table;
    private final Section section;
    private final TableEntries entries;
    private final KeyMap keys;
    private final Set<Long> segments = new HashSet<>();
    private long savedSize;
    private long savedWork;

    LiveTable(SavedTable table, Section section, TableEntries entries, KeyMap keys) {
        this.table = table;
        this.section = section;
        this.entries = entries;
        this.keys = keys;
        savedWork = table.meter.work();
    }

    /** Writes what is new, before the solver drops its table. */
    public void close() {
        table.detach(this);
    }

    /**
     * Fills the solver's table from some segments. O(their records).
     *
     * @param formats gives the format of a segment's keys. A position that the solver's keys cannot hold is left in its segment
     */
    void restore(List<Segment> from, Function<Section, PositionFormat> formats) {
        long count = from.stream().mapToLong(each -> each.summary.records()).sum();
        entries.restore(count, solver -> {
            for (Segment segment : from) {
                Section source = segment.summary.section();
                PositionFormat other = source.equals(section) ? null : formats.apply(source);
                segments.add(segment.summary.id());
                segment.forEach((words, length) -> {
                    long[] key = Arrays.copyOf(words, length - 1);
                    key = other == null ? key : keys.format().key(other.position(key, table.meter), table.meter);
                    if (key == null) {
                        segments.remove(segment.summary.id());
                    } else {
                        solver.visit(keys.fromFormat().apply(key), words[length - 1]);
                    }
                });
            }
        });
        // A table that is too small for them, as in a smaller heap, replaces only the latest segments, so the file does
        // not shrink.
        long room = entries.capacity();
        for (int i = from.size() - 1; i >= 0; i--) {
            Segment.Summary summary = from.get(i).summary;
            if (summary.records() > room) {
                segments.remove(summary.id());
            } else {
                room -= summary.records();
            }
        }
        savedSize = entries.size();
    }

    /** Writes the table, unless what is new would take less time to find again. */
    void write() {
        long size = entries.size();
        long least = table.store.stored().size() + table.store.added().size() < FEW_SEGMENTS ? 1 : LEAST_NEW_ENTRIES;
        boolean isWorthIt = size - savedSize >= Math.max(least, size / 100)
                || table.meter.work() - savedWork > LEAST_WORK + TICKS_TO_WRITE_ENTRY * size;
        if (size <= savedSize || !isWorthIt) {
            return;
        }
        try {
            write(SegmentBuilder.usualCapacity());
        } catch (OutOfMemoryError full) {
            write(SegmentBuilder.usualCapacity() / SHRINKAGE);
        }
        savedSize = size;
        savedWork = table.meter.work();
    }

    private void write(int capacity) {
        SectionWriter out = new SectionWriter(table.store, section, capacity);
        entries.forEach((key, value) -> out.add(keys.toFormat().apply(key), value));
        out.replace(segments);
    }
}
