package whowins.engine.saved;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import whowins.solve.TableEntries;

/**
 * What the records of some segments mean.
 *
 * @param scope the class of cases that play alike, or the transformed game, whose positions they are
 * @param root where the records are for a count of every position: the position that it starts from. Otherwise {@link Fingerprint#NONE}
 * @param format the {@linkplain PositionFormat#description description} of the keys
 */
@SuppressWarnings("ArrayRecordComponent") // equals and hashCode go by content.
record Section(Fingerprint scope, Fingerprint root, TableEntries.Content content, long[] format) {
    /** The answers to questions, of all scopes.  */
    static final Section ANSWERS =
            new Section(Fingerprint.NONE, Fingerprint.NONE, TableEntries.Content.VALUES, new long[0]);

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Section that
                && scope.equals(that.scope)
                && root.equals(that.root)
                && content == that.content
                && Arrays.equals(format, that.format);
    }

    @Override
    public int hashCode() {
        return scope.hashCode();
    }
}
