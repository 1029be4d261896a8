package whowins.engine.saved;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Case;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;

/**
 * A table file while one job uses it. It holds the answers to the job's questions, and the tables of the solvers that found them or are
 * still at work. It is saved now and then, and when the job ends in any way. For the job's own thread.
 */
public final class SavedTable {
    /** What a front end may want to know. */
    public interface Listener {
        /** The file cannot be replaced, so it is only read. */
        default void isReadOnly() {}

        /** To end the process during a save would lose the work since the last one. */
        default void setSaving(boolean isSaving) {}
    }

    private static final long SAVE_EVERY_NANOS = 2_000_000_000L;

    /** Saves are spaced so that they take at most one part in this many of the time. */
    private static final int SAVE_SHARE = 15;

    /** A larger file is not written again for a few records that took less time than that would. */
    private static final long ALWAYS_SAVED_BYTES = 1 << 25;

    private static final long FEW_RECORDS_DIVISOR = 100;
    private static final long NANOS_TO_WRITE_BYTE = 10;

    final Meter meter;
    final SegmentStore store;
    final AnswerLog answers;
    final Fingerprint.Builder hasher = new Fingerprint.Builder();

    /** The scopes in which this job has met a cycle. */
    final Set<Fingerprint> repeating = new HashSet<>();

    private final Path name;
    private final Listener listener;
    private final boolean isWritable;
    private final Set<LiveTable> live = new LinkedHashSet<>();
    private final IdentityHashMap<PlayTraits, Fingerprint> images = new IdentityHashMap<>();
    private long savedAt = System.nanoTime();
    private long committedAt = savedAt;
    private long interval = SAVE_EVERY_NANOS;

    /** A method may catch a failure as its own, so the first one is kept, and thrown again. */
    private @Nullable TableFailure failure;

    /** In a job that visits every position: the first one asked about, and how many it leads to, or -1 while that is not known. */
    private Fingerprint root = Fingerprint.NONE;

    private long count = -1;

    private SavedTable(Path name, SegmentStore store, Meter meter, Listener listener) {
        this.name = name;
        this.store = store;
        this.meter = meter;
        this.listener = listener;
        answers = new AnswerLog(store);
        isWritable = store.isWritable();
    }

    /**
     * Runs a job with a table file, which is made if it is missing.
     *
     * @throws Mistake if the file is damaged, or belongs to other rules or settings. It is then left as it is
     */
    public static <T> T use(
            Path file, CompiledGame game, Meter meter, Listener listener, Function<? super SavedTable, T> job) {
        String verb = Files.exists(file) ? "read" : "write";
        try (SegmentStore store = new SegmentStore(file, TableOwner.of(game))) {
            store.open();
            return new SavedTable(file, store, meter, listener).run(job);
        } catch (IOException e) {
            throw Mistake.ofFile(verb, file.toString(), e);
        } catch (TableFailure refusal) {
            throw refusal.mistake;
        }
    }

    /**
     * What the file holds for the cases that play as this one does.
     *
     * @param isTransformed whether the game is an image of the file's own. The result is then null if play reads what cannot be saved
     */
    public @Nullable SavedScope scope(CompiledGame game, Case theCase, boolean isTransformed) {
        Fingerprint.Builder id = new Fingerprint.Builder()
                .add(
                        isTransformed
                                ? images.computeIfAbsent(game.traits(), absent -> PlayFingerprint.of(game))
                                : Fingerprint.NONE);
        for (Variable variable : game.traits().fixed()) {
            if (isTransformed && !Fingerprint.isPlain(theCase.find(variable))) {
                return null;
            }
            id.variable(variable, theCase);
        }
        return new SavedScope(this, game, id.build());
    }

    /** How many positions the file's largest search has; if there is none, how many answers the file has. */
    public long positions() {
        Map<Section, Long> sizes = new HashMap<>();
        store.stored().forEach(each -> sizes.merge(each.summary.section(), (long) each.summary.records(), Long::sum));
        Long answered = sizes.remove(Section.ANSWERS);
        return sizes.isEmpty() ? Objects.requireNonNullElse(answered, 0L) : Collections.max(sizes.values());
    }

    public long bytes() {
        return store.stored().stream().mapToLong(each -> each.summary.bytes()).sum();
    }

    /** The number of positions that the job's first one leads to, if it visits them all and that is known; otherwise -1. */
    public long count() {
        return count;
    }

    Fingerprint root() {
        return root;
    }

    void setCount(Fingerprint from, long positions) {
        root = from;
        count = positions;
    }

    /** Whether positions are being counted, so that a look-up would hide those behind it. */
    boolean isCounting() {
        return count < 0 && !root.equals(Fingerprint.NONE);
    }

    void record(long[] question, long[] answer) {
        if (isWritable) {
            guarded(() -> answers.add(question, answer));
            saveIfDue();
        }
    }

    void attach(LiveTable table) {
        if (isWritable) {
            live.add(table);
        }
    }

    void detach(LiveTable table) {
        if (live.remove(table) && failure == null) {
            try {
                saving(table::write);
            } catch (OutOfMemoryError full) {
                // The solver is dropping its table for just that reason. The last save stands.
            }
        }
    }

    /** Runs work on the file. */
    void guarded(Runnable work) {
        if (failure != null) {
            throw failure;
        }
        try {
            work.run();
        } catch (TableFailure first) {
            failure = first;
            throw first;
        }
    }

    private <T> T run(Function<? super SavedTable, T> job) {
        if (!isWritable) {
            listener.isReadOnly();
        }
        meter.setCheckpoint(this::saveIfDue);
        try {
            return job.apply(this);
        } catch (TableFailure refusal) {
            failure = refusal;
            throw refusal;
        } finally {
            meter.setCheckpoint(null);
            save();
        }
    }

    private void saveIfDue() {
        if (failure != null || System.nanoTime() - savedAt > interval) {
            long started = System.nanoTime();
            try {
                save();
            } catch (OutOfMemoryError full) {
                // The search may still end within the heap, and its table is written when it does.
            }
            interval = Math.max(SAVE_EVERY_NANOS, SAVE_SHARE * (System.nanoTime() - started));
            savedAt = System.nanoTime();
        }
    }

    private void save() {
        saving(() -> {
            live.forEach(LiveTable::write);
            answers.write();
            try {
                if (isWorthCommitting()) {
                    store.commit();
                    committedAt = System.nanoTime();
                }
            } catch (IOException e) {
                throw new TableFailure(Mistake.ofFile("write", name.toString(), e));
            }
        });
    }

    private boolean isWorthCommitting() {
        return !store.added().isEmpty()
                && (bytes() < ALWAYS_SAVED_BYTES
                        || records(store.added()) >= records(store.stored()) / FEW_RECORDS_DIVISOR
                        || System.nanoTime() - committedAt > NANOS_TO_WRITE_BYTE * bytes());
    }

    private void saving(Runnable work) {
        listener.setSaving(true);
        try {
            guarded(() -> meter.offTheClock(work));
        } finally {
            listener.setSaving(meter.isCancelled());
        }
    }

    private static long records(List<Segment> segments) {
        return segments.stream().mapToLong(each -> each.summary.records()).sum();
    }
}
