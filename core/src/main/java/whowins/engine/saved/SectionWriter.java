package whowins.engine.saved;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cuts any number of records into segments, in bounded memory. They replace earlier ones all at once, or not at all. */
final class SectionWriter {
    private final SegmentStore store;
    private final Section section;
    private final SegmentBuilder records;
    private final List<Segment> written = new ArrayList<>();
    private final long[] value = new long[1];

    SectionWriter(SegmentStore store, Section section, int capacity) {
        this.store = store;
        this.section = section;
        records = new SegmentBuilder(capacity);
    }

    void add(long[] key, long word) {
        value[0] = word;
        records.add(key, key.length, value);
        if (records.isFull()) {
            cut();
        }
    }

    /** As in {@link SegmentStore#replace}. */
    void replace(Set<Long> ids) {
        cut();
        store.replace(ids, written);
    }

    private void cut() {
        if (!records.isEmpty()) {
            written.add(store.write(records, section));
            records.clear();
        }
    }
}
