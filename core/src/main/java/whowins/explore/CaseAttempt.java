package whowins.explore;

import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;

/**
 * The outcome of work on one case within an {@code Allowance}.
 *
 * @param value what the work returned, if it was {@link Status#SOLVED}
 * @param mistake of a {@link Status#MISTAKE}; or the overflow that made a case {@link Status#TOO_LARGE}
 */
public record CaseAttempt<T>(
        Status status, @Nullable T value, @Nullable Mistake mistake) {
    /** How the work ended. */
    public enum Status {
        SOLVED,
        /** It fails a {@code require}, or its {@code played} moves are not legal: it is no case. */
        INVALID,
        /** It takes more than its allowance, numbers past 64 bits, or calls past the stack. */
        TOO_LARGE,
        /** The rules fail in it, as by a division by zero. */
        MISTAKE
    }

    /** The value, or null where there is none. Throws a mistake in the rules. */
    public @Nullable T orThrow() {
        if (status == Status.MISTAKE && mistake != null) {
            throw mistake;
        }
        return value;
    }
}
