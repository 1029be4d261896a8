package whowins.solve;

import java.util.function.Consumer;

/**
 * The entries of a {@link TableSearch}.
 *
 * @param stopHelpers ends the work of other threads on the table, so that a position is not read before its children are written
 */
public record SearchEntries(TableSearch search, Recurrence recurrence, Runnable stopHelpers) implements TableEntries {
    /** About as many moves as a search would have examined for each position; the table chooses its form by them. */
    private static final long WORK_PER_POSITION = 16;

    @Override
    public Content content() {
        return recurrence == Recurrence.GRUNDY ? Content.GRUNDY_VALUES : Content.VALUES;
    }

    @Override
    public long size() {
        return search.store().size();
    }

    @Override
    public void forEach(Visitor visitor) {
        stopHelpers.run();
        long[] words = new long[1];
        search.store().table().forEach((key, code) -> {
            words[0] = key;
            visitor.visit(words, recurrence.decode(code));
        });
    }

    @Override
    public void restore(long count, Consumer<Visitor> entries) {
        entries.accept((key, value) -> search.store().put(key[0], recurrence.encode(value), WORK_PER_POSITION * count));
        search.counter().report(size());
    }
}
