package whowins.compile.runtime;

import java.util.Arrays;

/**
 * Enumerates the outcomes of a move that uses {@code chance}, by running its statements once for each. The trail holds
 * the index taken at each draw of the current run, and is advanced like an odometer. So a draw may stand anywhere, and
 * may depend on earlier ones.
 */
public final class DrawTrail {
    private long[] taken = new long[4];
    private long[] counts = new long[4];

    /** How many draws are decided in advance, and how many this run has made. */
    private int decided;

    private int made;
    private long odds;
    private boolean isFirst;

    /** Before the first run of a move. */
    public void begin() {
        decided = 0;
        made = 0;
        odds = 1;
        isFirst = true;
    }

    /** The index to take, of so many. */
    public long draw(long count, int site) {
        if (count == 0) {
            throw RuleFault.ofNothing("chance", site);
        } else if (count == 1) {
            return 0;
        } else if (odds > Long.MAX_VALUE / count) {
            throw new RuleFault(
                    site,
                    "the draws of one move have odds of less than 1 in 2^63, which is the limit. To draw until something"
                            + " comes up, draw once and say 'again'");
        }
        odds *= count;
        if (made == taken.length) {
            taken = Arrays.copyOf(taken, 2 * made);
            counts = Arrays.copyOf(counts, 2 * made);
        }
        taken[made] = made < decided ? taken[made] : 0;
        counts[made] = count;
        return taken[made++];
    }

    /** This run has a probability of 1 in so many. */
    public long odds() {
        return odds;
    }

    public boolean isFirst() {
        return isFirst;
    }

    public boolean isLast() {
        return lastOpen() < 0;
    }

    /** Prepares the next run; false if there is none. */
    public boolean advance() {
        decided = lastOpen() + 1;
        if (decided > 0) {
            taken[decided - 1]++;
        }
        made = 0;
        odds = 1;
        isFirst = false;
        return decided > 0;
    }

    private int lastOpen() {
        int place = made - 1;
        while (place >= 0 && taken[place] == counts[place] - 1) {
            place--;
        }
        return place;
    }
}
