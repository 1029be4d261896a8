package whowins.solve.chance;

import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.base.Fractions;
import whowins.base.Meter;
import whowins.solve.components.Component;

/**
 * The expected payoffs in a component when every member's choice is fixed, by sparse Gaussian elimination in exact
 * fractions. Members are eliminated in postorder, so rows fill in only with the targets of back edges. O(members^3) at worst.
 */
final class MarkovChain {
    /** A member's value is the constant, plus the weighted values of other members. */
    private static final class Row {
        final TreeMap<Integer, BigFraction> weights = new TreeMap<>();
        BigFraction constant = BigFraction.ZERO;
    }

    private final Component members;
    private final IntFunction<BigFraction> exitValue;
    private final Meter meter;

    /** @param exitValue of a solved node */
    MarkovChain(Component members, IntFunction<BigFraction> exitValue, Meter meter) {
        this.members = members;
        this.exitValue = exitValue;
        this.meter = meter;
    }

    /**
     * The value of each member. One without a choice gets 0, and no choice may lead to it.
     *
     * @param endless the value of a closed class, in which nothing may be gained
     */
    BigFraction[] values(int[] strategy, BigFraction endless) {
        Row[] rows = new Row[members.size()];
        for (int member = 0; member < rows.length; member++) {
            Row row = strategy[member] == AlmostSureExit.NONE ? new Row() : rowOf(strategy[member]);
            while (!row.weights.isEmpty() && row.weights.firstKey() < member) {
                Map.Entry<Integer, BigFraction> earlier = row.weights.pollFirstEntry();
                addTo(row, earlier.getValue(), rows[earlier.getKey()]);
            }
            BigFraction staying = row.weights.remove(member);
            rows[member] = staying == null ? row : new Row();
            if (BigFraction.ONE.equals(staying)) {
                rows[member].constant = endless;
            } else if (staying != null) {
                addTo(rows[member], BigFraction.ONE.subtract(staying).reciprocal(), row);
            }
        }
        BigFraction[] values = new BigFraction[rows.length];
        for (int member = rows.length - 1; member >= 0; member--) {
            values[member] = rows[member].constant;
            for (Map.Entry<Integer, BigFraction> later : rows[member].weights.entrySet()) {
                values[member] = plusProduct(values[member], later.getValue(), values[later.getKey()]);
            }
        }
        return values;
    }

    /**
     * The expected payoff of one choice, when the members have these values. It is reduced just once, as that is the
     * cost.
     */
    BigFraction worth(int choice, BigFraction[] values) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger common = BigInteger.ONE;
        for (int outcome = members.firstOutcome(choice); outcome < members.firstOutcome(choice + 1); outcome++) {
            BigFraction after =
                    members.isExit(outcome) ? exitValue.apply(members.child(outcome)) : values[members.member(outcome)];
            BigInteger term = Fractions.denominator(after)
                    .multiply(BigInteger.valueOf(members.gain(outcome)))
                    .add(Fractions.numerator(after))
                    .multiply(BigInteger.valueOf(members.ways(outcome)));
            BigInteger below = Fractions.denominator(after).multiply(BigInteger.valueOf(members.odds(outcome)));
            BigInteger shared = euclid(common, below);
            BigInteger factor = below.divide(shared);
            sum = sum.multiply(factor).add(term.multiply(common.divide(shared)));
            common = common.multiply(factor);
        }
        BigFraction worth = BigFraction.of(sum, common);
        meter.spend(2 * Fractions.ticksToReduce(worth));
        return worth;
    }

    /** The gcd. Denominators here share most of their factors, so this takes few steps, where a binary gcd takes many. */
    private BigInteger euclid(BigInteger a, BigInteger b) {
        long ticks = 0;
        while (b.signum() != 0) {
            ticks += 100 + b.bitLength() / 4;
            BigInteger rest = a.mod(b);
            a = b;
            b = rest;
        }
        meter.spend(ticks);
        return a;
    }

    private Row rowOf(int choice) {
        Row row = new Row();
        for (int outcome = members.firstOutcome(choice); outcome < members.firstOutcome(choice + 1); outcome++) {
            BigFraction probability = members.exactProbability(outcome);
            BigFraction known = members.isExit(outcome) ? exitValue.apply(members.child(outcome)) : BigFraction.ZERO;
            row.constant = plusProduct(row.constant, probability, known.add(members.gain(outcome)));
            if (!members.isExit(outcome)) {
                row.weights.merge(members.member(outcome), probability, BigFraction::add);
            }
        }
        return row;
    }

    private void addTo(Row row, BigFraction factor, Row added) {
        row.constant = plusProduct(row.constant, factor, added.constant);
        added.weights.forEach((member, weight) -> row.weights.put(
                member, plusProduct(row.weights.getOrDefault(member, BigFraction.ZERO), factor, weight)));
    }

    private BigFraction plusProduct(BigFraction sum, BigFraction a, BigFraction b) {
        BigFraction result = sum.add(a.multiply(b));
        meter.spend(2 * Fractions.ticksToReduce(result));
        return result;
    }
}
