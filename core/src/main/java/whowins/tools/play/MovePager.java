package whowins.tools.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Ticks;
import whowins.engine.game.MoveNames;

/** Cuts a {@link MovePage} from moves that can only be generated in order. */
final class MovePager {
    /** For counting the moves after the stretch, and ten times this for seeking a text. */
    private static final long TICKS = 200 * Ticks.MILLION;

    private static final long TICKS_PER_MOVE = 100;

    /** Gives each element to a visitor, until that returns true. */
    interface Generator<T> {
        void run(Predicate<T> visitor);

        static <T> Generator<T> of(List<T> elements) {
            return visitor -> {
                for (T element : elements) {
                    if (visitor.test(element)) {
                        return;
                    }
                }
            };
        }
    }

    private MovePager() {}

    /** @param entry is given each element of the stretch and its index, once all are generated */
    static <T> MovePage page(
            Generator<T> elements,
            Function<T, String> text,
            BiFunction<T, Long, MovePage.Entry> entry,
            MovePage.Range range,
            Meter meter) {
        class Scan implements Predicate<T> {
            final Map<Long, T> found = new LinkedHashMap<>();
            final String sought = MoveNames.plain(range.sought());
            long count;
            long workAtStart;
            boolean isWhole = true;

            @Nullable
            Long next;

            @Override
            public boolean test(T element) {
                meter.spend(TICKS_PER_MOVE);
                boolean isFull = found.size() == range.size();
                if (count <= range.from() || (sought.isEmpty() && !isFull)) {
                    workAtStart = meter.work();
                }
                if (meter.work() - workAtStart > (sought.isEmpty() ? TICKS : 10 * TICKS)) {
                    isWhole = false;
                    next = next == null ? count : next;
                    return true;
                } else if (count >= range.from()
                        && next == null
                        && (sought.isEmpty()
                                || MoveNames.plain(text.apply(element)).contains(sought))) {
                    if (isFull) {
                        next = count;
                    } else {
                        found.put(count, element);
                    }
                }
                count++;
                return false;
            }
        }
        Scan scan = new Scan();
        elements.run(scan);
        List<MovePage.Entry> entries = new ArrayList<>();
        scan.found.forEach((index, element) -> entries.add(entry.apply(element, index)));
        return new MovePage(entries, scan.count, scan.isWhole, scan.next);
    }

    /** The element at an index that a request names. O(index). */
    static <T> T at(Generator<T> elements, long index) {
        List<T> found = new ArrayList<>(1);
        long[] count = {0};
        elements.run(element -> index < 0 || (count[0]++ == index && found.add(element)));
        if (found.isEmpty()) {
            throw Mistake.inInput("`moves` has " + (index == MovePage.BEST ? "`best`" : "the index " + index)
                    + " where the position has "
                    + (index < 0 ? "no such move" : Phrases.count(count[0], "move") + " to pick from"));
        }
        return found.get(0);
    }
}
