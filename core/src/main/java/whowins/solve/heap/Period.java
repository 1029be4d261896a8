package whowins.solve.heap;

/**
 * A proved period: G(n + length) = G(n) for every n from {@code preperiod} on, and both numbers are the least such.
 *
 * @param proofSize the proof rests on the values of the heaps below this
 */
public record Period(int preperiod, int length, int proofSize) {
    /** The heap below {@code preperiod + length} that has the value which the period gives to this one. */
    public int counterpart(long heap) {
        return preperiod + Math.floorMod(heap - preperiod, length);
    }
}
