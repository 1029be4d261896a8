package whowins.compile.expr;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import whowins.base.FractionBounds;
import whowins.base.OutOfBudget;
import whowins.base.StepCounter;
import whowins.compile.runtime.LongListBuilder;
import whowins.compile.runtime.NumberTheory;
import whowins.compile.runtime.ValueOrder;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/**
 * Records the branches and non-linear operations in a sequence of moves. If two sequences {@link #runsLike run alike},
 * the rules are linear along the line through their starting positions, until a margin changes sign.
 *
 * <p>The margin of a comparison is its left side minus its right.
 */
public final class LinearityTrace {
    /** An entry takes memory as well as time. */
    private static final long STEPS_PER_ENTRY = 16;

    /** Two megabytes: a trace must not take the memory that the search needs. */
    private static final int MOST_ENTRIES = 1 << 18;

    private static final long LONGEST_PERIOD = 1_260;
    private static final long HASH_FACTOR = 0x9e3779b97f4a7c15L;

    private final StepCounter work;
    private final LongListBuilder margins = new LongListBuilder(64);
    private final LongListBuilder factors = new LongListBuilder(8);
    private long heldHash;
    private long period;

    /** @param period how many moves the stretch has */
    public LinearityTrace(int period, StepCounter work) {
        this.period = period;
        this.work = work;
    }

    /**
     * A common multiple of the sequence's length and of the divisors that it met, leaving out any that would make it
     * too large.
     */
    public int period() {
        return (int) period;
    }

    /** Whether both took the same branches, with the same operands for all that is not linear. */
    public boolean runsLike(LinearityTrace other) {
        boolean alike = heldHash == other.heldHash && factors.size() == other.factors.size() && branchesLike(other);
        for (int i = 0; alike && i < factors.size(); i += 2) {
            alike = factors.get(i) == other.factors.get(i) || factors.get(i + 1) == other.factors.get(i + 1);
        }
        return alike;
    }

    /** Whether every comparison came out the same way in both. */
    public boolean branchesLike(LinearityTrace other) {
        boolean alike = margins.size() == other.margins.size();
        for (int i = 0; alike && i < margins.size(); i++) {
            alike = Long.signum(margins.get(i)) == Long.signum(other.margins.get(i));
        }
        return alike;
    }

    public boolean hasMarginsOf(LinearityTrace other) {
        return Arrays.equals(margins.toArray(), other.margins.toArray());
    }

    /**
     * How many more repetitions bring a margin to 0, extrapolating linearly from the previous one, which must branch
     * alike. {@link Long#MAX_VALUE} if none does.
     */
    public long stretchesToFlip(LinearityTrace before) {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < margins.size(); i++) {
            long left = Math.abs(margins.get(i));
            long pace = Math.abs(before.margins.get(i)) - left;
            least = pace > 0 ? Math.min(least, left / pace) : least;
        }
        return least;
    }

    /** Notes the order within each bag of a value, since the bags of a position are sorted outside the rules. */
    public void bagsOf(Object value, Type type) {
        for (int i = 0; Type.holdsBag(type) && i < Values.length(value); i++) {
            if (i > 0 && type instanceof Type.BagOf) {
                between(Values.element(value, i - 1), Values.element(value, i));
            }
            bagsOf(Values.element(value, i), type.at(i));
        }
    }

    /** Notes the margin of each pair of scalars that a comparison of the two may meet. */
    void between(Object left, Object right) {
        makeRoom();
        if (left instanceof Long a && right instanceof Long b) {
            long margin = a - b;
            boolean overflows = ((a ^ b) & (a ^ margin)) < 0 || margin == Long.MIN_VALUE;
            margins.add(overflows ? Long.MAX_VALUE * a.compareTo(b) : margin);
            return;
        }
        for (int i = 0; i < Math.min(Values.length(left), Values.length(right)); i++) {
            between(Values.element(left, i), Values.element(right, i));
        }
    }

    void toEach(Object left, Object list) {
        for (int i = 0; i < Values.length(list); i++) {
            between(left, Values.element(list, i));
        }
    }

    /** Notes what sorting the elements of both lists would compare. */
    void among(Object list, Object more) {
        int length = Values.length(list);
        Object[] all = new Object[length + Values.length(more)];
        work.spend(STEPS_PER_ENTRY * all.length);
        Arrays.setAll(all, i -> i < length ? Values.element(list, i) : Values.element(more, i - length));
        Comparator<Integer> byValue = (i, j) -> ValueOrder.compare(all[i], all[j], work);
        Object previous = null;
        for (int i : IntStream.range(0, all.length).boxed().sorted(byValue).toList()) {
            mix(i);
            between(previous == null ? all[i] : previous, all[i]);
            previous = all[i];
        }
    }

    /** Notes a value that must stay the same. */
    void hold(Object value) {
        work.spend(1);
        if (value instanceof Long number) {
            mix(number);
            return;
        } else if (value instanceof FractionBounds fraction) {
            // In play a fraction is only ever an int or an infinity, widened for a call.
            both(fraction.low().longValue(), fraction.infinite());
            return;
        }
        mix(Values.length(value));
        for (int i = 0; i < Values.length(value); i++) {
            hold(Values.element(value, i));
        }
    }

    /** A product is linear while either factor stays the same. */
    void product(long a, long b) {
        makeRoom();
        factors.add(a);
        factors.add(b);
    }

    /** A quotient is linear while the divisor and the remainder stay the same. */
    void division(long a, long b) {
        mix(b);
        if (b != 0) {
            mix(Math.floorMod(a, b));
        }
        if (b > 0 && b <= LONGEST_PERIOD) {
            long multiple = period / NumberTheory.gcd(period, b) * b;
            period = multiple <= LONGEST_PERIOD ? multiple : period;
        }
    }

    /** {@code a & b} sees no bit of a above those of b. */
    void mask(long a, long b) {
        mix(b);
        division(a, b > 0 && b < Integer.MAX_VALUE ? 2 * Long.highestOneBit(b) : Long.MAX_VALUE);
    }

    void both(long a, long b) {
        mix(a);
        mix(b);
    }

    private void makeRoom() {
        work.spend(STEPS_PER_ENTRY);
        if (margins.size() + factors.size() > MOST_ENTRIES) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "the play is too long to trace");
        }
    }

    void mix(long number) {
        heldHash = (Long.rotateLeft(heldHash, 29) ^ number) * HASH_FACTOR + 1;
    }
}
