package whowins.solve.heap;

import java.util.Arrays;

/** A take-and-break game: how many counters a move may take, by how many non-empty heaps it leaves. Immutable. */
public final class HeapRules {
    /** The most counters that a move may take. */
    public static final int MAX_TAKE = 100_000_000;

    /** The amounts that may be taken when that leaves no heap, one heap and two heaps, each ascending. */
    final int[] leavingNone;

    final int[] leavingOne;
    final int[] leavingTwo;

    /** Whether the two heaps must differ, which they must in Grundy's game alone. */
    final boolean unequal;

    private HeapRules(int[] leavingNone, int[] leavingOne, int[] leavingTwo, boolean unequal) {
        this.leavingNone = leavingNone;
        this.leavingOne = leavingOne;
        this.leavingTwo = leavingTwo;
        this.unequal = unequal;
    }

    /** Each list ascends without repeats, to at most {@link #MAX_TAKE}; only {@code leavingTwo} may hold 0. */
    public static HeapRules octal(int[] leavingNone, int[] leavingOne, int[] leavingTwo) {
        return new HeapRules(leavingNone.clone(), leavingOne.clone(), leavingTwo.clone(), false);
    }

    /** The amounts ascend without repeats, from at least 1 to at most {@link #MAX_TAKE}. */
    public static HeapRules subtraction(int... amounts) {
        return octal(amounts, amounts, new int[0]);
    }

    public static HeapRules grundysGame() {
        return new HeapRules(new int[0], new int[0], new int[] {0}, true);
    }

    public boolean isSubtraction() {
        return leavingTwo.length == 0 && Arrays.equals(leavingNone, leavingOne);
    }

    /** The most counters that a move takes. */
    public int mostTaken() {
        return Math.max(last(leavingNone), Math.max(last(leavingOne), last(leavingTwo)));
    }

    static int last(int[] amounts) {
        return amounts.length == 0 ? 0 : amounts[amounts.length - 1];
    }

    /** The one spelling of this game that {@link HeapCode} writes. */
    public String code() {
        return HeapCode.write(this);
    }

    /** As in {@code the octal game 0.77}. */
    public String title() {
        if (unequal) {
            return "Grundy's game";
        }
        String code = code();
        return (code.startsWith("{") ? "the subtraction game " : "the octal game ")
                + (code.length() > 60 ? code.substring(0, 57) + "..." : code);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HeapRules rules
                && unequal == rules.unequal
                && Arrays.equals(leavingNone, rules.leavingNone)
                && Arrays.equals(leavingOne, rules.leavingOne)
                && Arrays.equals(leavingTwo, rules.leavingTwo);
    }

    @Override
    public int hashCode() {
        return (Arrays.hashCode(leavingNone) * 31 + Arrays.hashCode(leavingOne)) * 31 + Arrays.hashCode(leavingTwo);
    }

    @Override
    public String toString() {
        return code();
    }
}
