package whowins.engine.saved;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Position;
import whowins.lang.ir.WordReader;
import whowins.lang.ir.WordWriter;
import whowins.solve.TableEntries;

/** What a {@link SavedTable} holds for one class of cases that play alike. */
public final class SavedScope {

    public final SavedTable table;

    private final CompiledGame game;
    private final Fingerprint id;

    private final Map<Section, PositionFormat> formats = new HashMap<>();

    /** The last position that was asked about, so that a question about each of its moves does not read it again. */
    private @Nullable Position asked;

    private Fingerprint ofAsked = Fingerprint.NONE;

    private boolean resumes = true;

    SavedScope(SavedTable table, CompiledGame game, Fingerprint id) {
        this.table = table;
        this.game = game;
        this.id = id;
    }

    /** An earlier answer, or null. {@code details} are the rest of the question. */
    public @Nullable WordReader answer(Inquiry inquiry, Position position, long... details) {
        long[] words = table.isCounting() ? null : table.answers.find(inquiry.about(fingerprint(position), details));
        return words == null ? null : new WordReader(words);
    }

    public void record(WordWriter answer, Inquiry inquiry, Position position, long... details) {
        table.record(inquiry.about(fingerprint(position), details), answer.toArray());
    }

    /** What a solver's table says of a position, or null. O(log records) for each segment whose range has it. */
    public @Nullable Long find(TableEntries.Content content, Position position) {
        Section keyed = null;
        long[] key = null;
        for (Segment segment : table.isCounting() ? List.<Segment>of() : table.store.of(id)) {
            Section section = segment.summary.section();
            if (section.content() == content) {
                key = section.equals(keyed) ? key : format(section).key(position, table.meter);
                keyed = section;
                long[] value = key == null ? null : segment.find(key);
                if (value != null) {
                    return value[0];
                }
            }
        }
        return null;
    }

    /** Whether saved values may rest on endless play, so that a winner must take care to hurry. */
    public boolean mayRepeat() {
        return table.repeating.contains(id)
                || table.answers.find(Inquiry.MAY_REPEAT.about(id)) != null
                || table.store.of(id).stream()
                        .anyMatch(each -> each.summary.section().content() == TableEntries.Content.RANKED_OUTCOMES);
    }

    public void noteRepetition() {
        if (!mayRepeat()) {
            table.repeating.add(id);
            table.record(Inquiry.MAY_REPEAT.about(id), new long[0]);
        }
    }

    /**
     * Says that the job visits every position. Unless the number of those that the first such position leads to is in the file,
     * nothing is looked up until {@link #counted}, and a solver resumes only from a search with the same start.
     */
    public void countFrom(Position position) {
        if (table.root().equals(Fingerprint.NONE)) {
            Fingerprint root = fingerprint(position);
            long[] count = table.answers.find(Inquiry.COUNT.about(root));
            table.setCount(root, count == null ? -1 : count[0]);
        }
    }

    /** Whether {@link #counted} is awaited. */
    public boolean isCounting() {
        return table.isCounting();
    }

    public void counted(long positions) {
        table.setCount(table.root(), positions);
        table.record(Inquiry.COUNT.about(table.root()), new long[] {positions});
    }

    /**
     * Adds the mover's values of all the positions that one leads to, each once and in any order, and their number. Keys that ascend
     * take the least room, and are the quickest to find.
     */
    public void addAll(Position start, PositionFormat format, Consumer<TableEntries.Visitor> values) {
        Fingerprint root = fingerprint(start);
        Section section = new Section(id, root, TableEntries.Content.VALUES, format.description());
        SectionWriter out = new SectionWriter(table.store, section, SegmentBuilder.usualCapacity());
        long[] count = new long[1];
        values.accept((key, value) -> {
            out.add(key, value);
            count[0]++;
        });
        out.replace(table.store.of(id).stream()
                .filter(each -> each.summary.section().equals(section))
                .map(each -> each.summary.id())
                .collect(Collectors.toCollection(HashSet::new)));
        table.record(Inquiry.COUNT.about(root), count);
    }

    /** The format of the largest table to resume from that can hold a position, among those that are wanted; or null. */
    public @Nullable PositionFormat formatToResume(
            BiPredicate<TableEntries.Content, PositionFormat> isWanted, Position position) {
        Map<Section, Long> sizes = new LinkedHashMap<>();
        resumable(section -> isWanted.test(section.content(), format(section)))
                .forEach(each -> sizes.merge(each.summary.section(), (long) each.summary.records(), Long::sum));
        return sizes.entrySet().stream()
                .sorted(Map.Entry.<Section, Long>comparingByValue().reversed())
                .map(each -> format(each.getKey()))
                .filter(format -> format.key(position, table.meter) != null)
                .findFirst()
                .orElse(null);
    }

    /** Fills a new solver's table with what earlier ones found, and saves it from now on. If this fails, the table must be dropped. */
    public LiveTable resume(TableEntries entries, KeyMap keys) {
        Section section =
                new Section(id, table.root(), entries.content(), keys.format().description());
        // To translate a board's keys takes longer than to search. A count needs every entry or none.
        boolean translates =
                keys.format() instanceof PositionFormat.Packed && table.root().equals(Fingerprint.NONE);
        List<Segment> earlier = resumable(other -> other.equals(section)
                || (translates
                        && other.content() == section.content()
                        && !(format(other) instanceof PositionFormat.Board)));
        LiveTable live = new LiveTable(table, section, entries, keys);
        if (!earlier.isEmpty()) {
            table.meter.offTheClock(() -> live.restore(earlier, this::format));
        }
        table.attach(live);
        return live;
    }

    /** For tables that do not fit the heap: solvers start empty from now on. Says whether they did not already. */
    public boolean stopResuming() {
        boolean did = resumes;
        resumes = false;
        return did;
    }

    /** None for a finished count: that may be far larger than the heap, and has all that its start leads to. */
    private List<Segment> resumable(Predicate<Section> isWanted) {
        return table.store.of(id).stream()
                .filter(each -> isWanted.test(each.summary.section())
                        && each.summary.section().root().equals(table.root())
                        && table.count() < 0
                        && resumes)
                .toList();
    }

    private PositionFormat format(Section section) {
        return formats.computeIfAbsent(section, each -> PositionFormat.read(each.format(), game));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the parts would cost as much as hashing them.
    private Fingerprint fingerprint(Position position) {
        if (position != asked) {
            WordWriter row = new WordWriter()
                    .word(position.mover())
                    .word(position.pieces().size());
            position.pieces().forEach(row::piece);
            ofAsked = table.hasher.add(id).words(row.toArray()).build();
            asked = position;
        }
        return ofAsked;
    }
}
