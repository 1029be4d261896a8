package whowins.explore;

import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Case;

/**
 * A case that a {@link CaseExplorer} has tested.
 *
 * @param listed whether it came in order of size
 * @param repeat whether it is a listed case that had been drawn before
 */
public record VisitedCase<T>(Case theCase, long size, boolean listed, boolean repeat, CaseAttempt<T> attempt) {
    /**
     * The answer, or null where there is none. Throws a mistake in the rules; on a case so small as to be listed, an
     * overflow is one too.
     */
    public @Nullable T answer() {
        Mistake mistake = attempt.mistake();
        if (listed && mistake != null && mistake.kind() == Mistake.Kind.OVERFLOW) {
            throw mistake;
        }
        return attempt.orThrow();
    }

    public boolean isTooLarge() {
        return attempt.status() == CaseAttempt.Status.TOO_LARGE;
    }
}
