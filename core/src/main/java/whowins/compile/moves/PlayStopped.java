package whowins.compile.moves;

import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;

/** Expanding a key failed: a rule raised an error there, or a successor does not fit the layout. */
public final class PlayStopped extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final long key;
    private final @Nullable Mistake mistake;

    PlayStopped(long key, @Nullable Mistake mistake) {
        super(null, null, false, false);
        this.key = key;
        this.mistake = mistake;
    }

    public long key() {
        return key;
    }

    /** The rule's failure, or null when it was the layout. */
    public @Nullable Mistake mistake() {
        return mistake;
    }
}
