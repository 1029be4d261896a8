package whowins.engine.tables;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import whowins.engine.saved.SavedScope;
import whowins.lang.ir.Case;

/** Everything that is memoised for one class of cases that play alike. Each table is made when it is first needed. */
public final class CaseTables {
    /** A method's own table, for values that it finds without keys. */
    public interface Memo {
        /** Empties it, and takes its positions back from the meter. */
        void release();
    }

    private final TableCache cache;
    private final Case theCase;
    private final @Nullable SavedScope saved;
    private final Map<Class<?>, Memo> memos = new HashMap<>();
    private @Nullable DeterministicSearch pieces;
    private @Nullable DeterministicSearch sums;
    private @Nullable CaseBoard board;

    CaseTables(TableCache cache, Case theCase, @Nullable SavedScope saved) {
        this.saved = saved;
        this.cache = cache;
        this.theCase = theCase;
    }

    /** What a table file holds for these cases; null if they are not saved. */
    public @Nullable SavedScope saved() {
        return saved;
    }

    /** Searches whose positions are single pieces. */
    public DeterministicSearch pieces() {
        pieces = pieces == null
                ? new DeterministicSearch(cache, theCase, saved, false, CaseBoard.isPossible(cache) ? board() : null)
                : pieces;
        return pieces;
    }

    /** Searches of whole positions. In a sum those are multisets of parts, of which there are exponentially many. */
    public DeterministicSearch positions() {
        if (!cache.game().kind().sum()) {
            return pieces();
        }
        sums = sums == null ? new DeterministicSearch(cache, theCase, saved, true, null) : sums;
        return sums;
    }

    /** For a game in which {@linkplain CaseBoard#isPossible one is possible}. */
    public CaseBoard board() {
        board = board == null ? new CaseBoard(cache, theCase, saved) : board;
        return board;
    }

    /** The memo of this type; {@code empty} makes it from the cache and any case of this class. */
    public <T extends Memo> T memo(Class<T> type, BiFunction<TableCache, Case, T> empty) {
        Memo memo = memos.get(type);
        if (memo == null) {
            memo = empty.apply(cache, theCase);
            memos.put(type, memo);
        }
        return type.cast(memo);
    }

    void release() {
        if (pieces != null) {
            pieces.release();
        }
        if (sums != null) {
            sums.release();
        }
        memos.values().forEach(Memo::release);
    }
}
