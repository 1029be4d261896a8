package whowins.compile.runtime;

import whowins.base.StepCounter;

/** Finds a {@code while} loop that never ends because its variables repeat, by Brent's cycle detection. O(1) memory. */
public final class LoopWatch {
    /** Rounds up to this many are not watched, so that a short loop costs nothing. */
    public static final long UNWATCHED = 1 << 10;

    private LoopWatch() {}

    /** Takes the values that the loop assigns, as they are in this round, and returns those to compare with from now on. */
    public static Object[] see(Object[] kept, Object[] now, long round, int site, StepCounter work) {
        if (round > UNWATCHED && ValueOrder.compare(kept, now, work) == 0) {
            throw new RuleFault(
                    site,
                    "this 'while' never ends: its variables come back to the same values, and the condition still holds");
        }
        return Long.bitCount(round) == 1 ? now : kept;
    }
}
