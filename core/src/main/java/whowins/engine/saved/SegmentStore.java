package whowins.engine.saved;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.AtomicFile;
import whowins.base.FileLinks;
import whowins.base.Mistake;
import whowins.base.SharedFile;

/**
 * The segments of a table file, with those that this run has added or replaced since. New ones wait in a nameless file beside it, so
 * that a solver's table can be freed at any time. A commit writes a new file and renames it over the old one.
 */
final class SegmentStore implements Closeable {
    /** So much is tested against its checksums at once, in a tenth of a second; the rest when it is read or copied. */
    private static final long BYTES_TESTED_AT_ONCE = 1 << 28;

    private final Path name;
    private final Path target;
    private final TableOwner owner;
    private final Map<Fingerprint, List<Segment>> byScope = new HashMap<>();

    /** Those that the file lacks. */
    private final List<Segment> added = new ArrayList<>();

    /** The ids of segments whose records are all in others now. */
    private final Set<Long> replaced = new HashSet<>();

    private @Nullable TableFile file;
    private @Nullable FileChannel scratch;

    SegmentStore(Path name, TableOwner owner) throws IOException {
        this.name = name;
        this.owner = owner;
        target = FileLinks.follow(name);
    }

    /** Reads the directory, and tests the first segments. A missing file is made at once, so that one which cannot be written costs no work. */
    void open() throws IOException {
        if (!Files.exists(target)) {
            tryToCreate();
        }
        reopen();
        long tested = 0;
        for (Iterator<Segment> each = stored().iterator(); each.hasNext() && tested < BYTES_TESTED_AT_ONCE; ) {
            tested += each.next().verified().capacity();
        }
    }

    boolean isWritable() {
        return Files.isWritable(target) && Files.isWritable(Objects.requireNonNull(target.getParent()));
    }

    /** Not a copy. */
    List<Segment> of(Fingerprint scope) {
        return byScope.getOrDefault(scope, List.of());
    }

    /** Those in the file as it was last read. */
    List<Segment> stored() {
        return file == null ? List.of() : file.segments();
    }

    List<Segment> added() {
        return added;
    }

    /** Writes a builder's records. They count only once they are {@linkplain #replace put in}. */
    Segment write(SegmentBuilder records, Section section) {
        try {
            if (scratch == null) {
                Path path = target.resolveSibling(
                        AtomicFile.DRAFTS.replace("*", UUID.randomUUID().toString()));
                scratch = FileChannel.open(
                        path,
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            return records.writeTo(scratch, name, section);
        } catch (IOException e) {
            throw new TableFailure(Mistake.ofFile("write", name.toString(), e));
        }
    }

    /** Puts segments in the place of others, whose ids then become those of the new ones. */
    void replace(Set<Long> ids, List<Segment> segments) {
        replaced.addAll(ids);
        ids.clear();
        added.removeIf(this::isReplaced);
        for (Segment segment : segments) {
            List<Segment> ofScope =
                    byScope.computeIfAbsent(segment.summary.section().scope(), absent -> new ArrayList<>());
            ofScope.removeIf(this::isReplaced);
            ofScope.add(segment);
            added.add(segment);
            ids.add(segment.summary.id());
        }
    }

    /** Writes the file anew, with whatever another run has saved to it meanwhile. */
    void commit() throws IOException {
        // Closing any channel drops the whole process's locks on its file.
        synchronized (SegmentStore.class) {
            if (Files.exists(target) || !tryToCreate()) {
                SharedFile.update(target, this::replaceLocked);
            }
            added.clear();
            replaced.clear();
            reopen();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (SegmentStore.class) {
            if (file != null) {
                file.channel().close();
            }
            if (scratch != null) {
                scratch.close();
                scratch = null;
            }
        }
    }

    private boolean tryToCreate() throws IOException {
        try (AtomicFile draft = draft(stored())) {
            return draft.commitIfAbsent();
        }
    }

    private void replaceLocked(FileChannel old) throws IOException {
        try (AtomicFile draft = draft(TableFile.of(old, name, owner).segments())) {
            draft.commit();
        }
    }

    private AtomicFile draft(List<Segment> old) throws IOException {
        List<Segment> kept = Stream.concat(old.stream(), added.stream())
                .filter(each -> !isReplaced(each))
                .toList();
        return AtomicFile.draft(target, out -> TableFile.write(owner, kept, out));
    }

    private boolean isReplaced(Segment segment) {
        return replaced.contains(segment.summary.id());
    }

    private void reopen() throws IOException {
        close();
        FileChannel channel = FileChannel.open(target);
        // So that it is closed even if it is refused.
        file = new TableFile(channel, List.of());
        file = TableFile.of(channel, name, owner);

        byScope.clear();
        for (Segment segment : stored()) {
            byScope.computeIfAbsent(segment.summary.section().scope(), absent -> new ArrayList<>())
                    .add(segment);
        }
    }
}
