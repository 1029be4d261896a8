package whowins.solve.heap;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A take-and-break game: how many counters a move may take, by how many non-empty heaps it leaves, and whether the last
 * move wins. Immutable.
 */
public final class HeapRules {
    /** The most counters that a move of a finite code may take. */
    public static final int MAX_TAKE = 100_000_000;

    /** The most heaps that a move of any code leaves. */
    static final int MAX_PARTS = 3;

    /**
     * The amounts that may be taken when that leaves no heap, one heap and two heaps, each ascending. In a repeating
     * code they end with its first cycle.
     */
    final int[] leavingNone;

    final int[] leavingOne;
    final int[] leavingTwo;

    /** From the amount {@code cycleStart} on, the digits repeat every {@code cycleLength}. Both are 0 in a finite code. */
    final int cycleStart;

    final int cycleLength;

    /** Whether the two heaps must differ, which they must in Grundy's game alone. */
    final boolean unequal;

    private final int[][] leaving;
    private final boolean misere;

    private HeapRules(int[][] leaving, int cycleStart, int cycleLength, boolean unequal, boolean misere) {
        this.leaving = leaving;
        leavingNone = leaving[0];
        leavingOne = leaving[1];
        leavingTwo = leaving[2];
        this.cycleStart = cycleStart;
        this.cycleLength = cycleLength;
        this.unequal = unequal;
        this.misere = misere;
    }

    /** Each list ascends without repeats, to at most {@link #MAX_TAKE}; only {@code leavingTwo} may hold 0. */
    public static HeapRules octal(int[] leavingNone, int[] leavingOne, int[] leavingTwo) {
        return new HeapRules(
                new int[][] {leavingNone.clone(), leavingOne.clone(), leavingTwo.clone(), {}}, 0, 0, false, false);
    }

    /** The amounts ascend without repeats, from at least 1 to at most {@link #MAX_TAKE}. */
    public static HeapRules subtraction(int... amounts) {
        return octal(amounts, amounts, new int[0]);
    }

    public static HeapRules grundysGame() {
        return new HeapRules(new int[][] {{}, {}, {0}, {}}, 0, 0, true, false);
    }

    /** The digits from the one before the point on. The last {@code cycleLength} of them repeat for ever. */
    static HeapRules ofDigits(int[] digits, int cycleLength) {
        int[][] leaving = new int[MAX_PARTS + 1][];
        Arrays.setAll(
                leaving,
                parts -> IntStream.range(0, digits.length)
                        .filter(amount -> (digits[amount] >> parts & 1) != 0)
                        .toArray());
        return new HeapRules(leaving, cycleLength == 0 ? 0 : digits.length - cycleLength, cycleLength, false, false);
    }

    /** The same moves, where a player who cannot move wins. */
    public HeapRules inMiserePlay() {
        return new HeapRules(leaving, cycleStart, cycleLength, unequal, true);
    }

    /** Whether enough values that repeat would prove a period. */
    public boolean hasPeriodTheorem() {
        return !unequal && !needsSearch();
    }

    public boolean isMisere() {
        return misere;
    }

    /** Whether the game has a finite subtraction set. */
    public boolean isSubtraction() {
        return !splits() && !repeats() && Arrays.equals(leavingNone, leavingOne);
    }

    /** Whether the code is finite, and no move leaves three heaps. */
    public boolean isOctal() {
        return !repeats() && mostParts() < MAX_PARTS;
    }

    public boolean splits() {
        return mostParts() > 1;
    }

    /** Whether the values take a search of sums, because xor does not give a sum's value. */
    public boolean needsSearch() {
        return misere && splits();
    }

    /** Whether a period is proved by one window of values that comes again, and not as Guy and Smith prove it. */
    public boolean hasWindowProof() {
        return isSubtraction() || (misere && !splits() && !repeats());
    }

    boolean repeats() {
        return cycleLength > 0;
    }

    /** The most heaps that a move leaves, but at least 1. */
    int mostParts() {
        return leaving[3].length > 0 ? 3 : leavingTwo.length > 0 ? 2 : 1;
    }

    /** The value of a position without a move. */
    int terminalValue() {
        return misere ? 1 : 0;
    }

    /** The amounts that may leave so many heaps, up to the end of the first cycle. Do not change them. */
    int[] leaving(int parts) {
        return leaving[parts];
    }

    /** Whether a move may take this amount and leave so many heaps. O(log amounts). */
    boolean allows(long taken, int parts) {
        long place = repeats() && taken > cycleStart ? cycleStart + (taken - cycleStart) % cycleLength : taken;
        return place <= Integer.MAX_VALUE && Arrays.binarySearch(leaving[parts], (int) place) >= 0;
    }

    /** The most counters that a move takes; in a repeating code, within its first cycle. */
    public int mostTaken() {
        return Arrays.stream(leaving).mapToInt(HeapRules::last).max().orElse(0);
    }

    static int last(int[] amounts) {
        return amounts.length == 0 ? 0 : amounts[amounts.length - 1];
    }

    /** The one spelling of these moves that {@link HeapCode} writes. It is the same in misère play. */
    public String code() {
        return HeapCode.write(this);
    }

    /** As in {@code the octal game 0.77}. */
    public String title() {
        String play = misere ? " in misère play" : "";
        if (unequal) {
            return "Grundy's game" + play;
        }
        String code = code();
        String family = code.startsWith("{") ? "subtraction" : mostParts() == MAX_PARTS ? "hexadecimal" : "octal";
        return "the " + family + " game " + (code.length() > 60 ? code.substring(0, 57) + "..." : code) + play;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HeapRules rules
                && unequal == rules.unequal
                && misere == rules.misere
                && cycleStart == rules.cycleStart
                && cycleLength == rules.cycleLength
                && Arrays.deepEquals(leaving, rules.leaving);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.deepHashCode(leaving), cycleLength, misere);
    }

    /** The code, after the word {@code misere} in that play. It is ASCII, and tells any two games apart. */
    @Override
    public String toString() {
        return (misere ? "misere " : "") + code();
    }
}
