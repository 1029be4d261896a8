package whowins.engine.saved;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The answers of a table file, by the {@linkplain Inquiry#about keys} of their questions. New ones join the last few, so that segments stay few. */
final class AnswerLog {
    private final SegmentStore store;
    private final int capacity = SegmentBuilder.usualCapacity();
    private final SegmentBuilder recent = new SegmentBuilder(capacity);

    /** The segments whose records are all among the recent ones. */
    private final Set<Long> absorbed = new HashSet<>();

    private boolean hasNew;

    AnswerLog(SegmentStore store) {
        this.store = store;
    }

    long @Nullable [] find(long[] question) {
        for (Segment segment : store.of(Fingerprint.NONE)) {
            long[] answer = segment.find(question);
            if (answer != null) {
                return answer;
            }
        }
        return null;
    }

    void add(long[] question, long[] answer) {
        if (recent.isEmpty()) {
            for (Segment segment : store.of(Fingerprint.NONE)) {
                if (segment.summary.bytes() < capacity) {
                    segment.forEach((words, length) -> recent.add(words, length));
                    absorbed.add(segment.summary.id());
                }
            }
        }
        recent.add(question, question.length, answer);
        hasNew = true;
        if (recent.isFull()) {
            write();
            recent.clear();
            absorbed.clear();
        }
    }

    void write() {
        if (hasNew) {
            store.replace(absorbed, List.of(store.write(recent, Section.ANSWERS)));
            hasNew = false;
        }
    }
}
