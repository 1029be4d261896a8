package whowins;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What came of a search for a counterexample. Immutable, and safe between threads.
 *
 * @param coverage what was tested
 * @param counterexample the smallest failure that was found, if any
 * @param proof where the search left a claim open and a small attempt at a proof then decided it, that proof or refutation
 */
public record Verdict(Coverage coverage, Optional<Counterexample> counterexample, Optional<Proof> proof) {
    /**
     * What a search tested.
     *
     * @param listed how many cases were tested in order of size
     * @param random how many larger ones were tested at random
     * @param throughSize every case up to this size was tested; empty where that is so of no size
     * @param complete whether every case of the game was tested
     * @param tooLarge how many cases were given up as too large to solve
     * @param skipped how many were passed over because the claim overflows, or the other rules do not take them
     * @param belowLimits the numbers of the input that no tested case had at their limit, in the order of the givens
     * @param allLimitsAtOnce whether one tested case had every number at its limit, as far as {@code overall} allows, or
     *     every case was tested
     */
    public record Coverage(
            long listed,
            long random,
            OptionalLong throughSize,
            boolean complete,
            long tooLarge,
            long skipped,
            List<BelowLimit> belowLimits,
            boolean allLimitsAtOnce) {
        /** Copies the list. */
        public Coverage {
            belowLimits = List.copyOf(belowLimits);
        }

        /** {@return how many cases were tested} */
        public long cases() {
            return listed + random;
        }
    }

    /**
     * A number of the input that stayed short of its limit.
     *
     * @param given the name of the given that it belongs to
     * @param measure as an expression, such as {@code n}, {@code len(a)} or {@code a[i]}
     * @param reached the nearest to the limit that it came
     * @param limit its upper bound, or a negative lower one
     */
    public record BelowLimit(String given, String measure, long reached, long limit) {}

    /**
     * An input on which a claim is false, or two games differ.
     *
     * @param size its size, as the rules language defines it
     * @param least whether every smaller case was tested, so that none of them fails
     * @param input a whole file, as {@link Game#judge} reads it
     * @param givens for each case of the input, its givens by name
     * @param cause what is wrong with it
     * @param solution its first case solved, where the question took solving and the reasons were not too costly
     */
    public record Counterexample(
            long size, boolean least, String input, List<String> givens, Cause cause, Optional<Solution> solution) {
        /** Copies the list. */
        public Counterexample {
            givens = List.copyOf(givens);
        }
    }

    /** What is wrong with a counterexample. */
    public sealed interface Cause {}

    /**
     * A claim is false.
     *
     * @param claim its text
     * @param says what it makes of an answer, where it equates one with a formula
     * @param truth the answers that it names, as they are
     * @param pieces the values of its other pieces
     */
    public record FalseClaim(String claim, List<Fact> says, List<Fact> truth, List<Fact> pieces) implements Cause {
        /** Copies the lists. */
        public FalseClaim {
            says = List.copyOf(says);
            truth = List.copyOf(truth);
            pieces = List.copyOf(pieces);
        }
    }

    /**
     * Two games print differently.
     *
     * @param output what this game prints
     * @param otherOutput what the other prints
     */
    public record Difference(String output, String otherOutput) implements Cause {}

    /**
     * An expression and its value.
     *
     * @param expression as it is written
     * @param value for a person to read
     */
    public record Fact(String expression, String value) {}

    /** {@return whether no counterexample was found, which proves nothing unless {@link #proved}} */
    public boolean holds() {
        return counterexample.isEmpty();
    }

    /** {@return whether no case fails, as a test of every one or a {@link #proof} shows} */
    public boolean proved() {
        return holds() && (coverage.complete() || proof.isPresent());
    }
}
