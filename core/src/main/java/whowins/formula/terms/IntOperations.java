package whowins.formula.terms;

import static whowins.formula.terms.Phrase.Level.ATOM;
import static whowins.formula.terms.Phrase.Level.BITS;
import static whowins.formula.terms.Phrase.Level.COMPARISON;
import static whowins.formula.terms.Phrase.Level.PRODUCT;
import static whowins.formula.terms.Phrase.Level.SUM;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.terms.Phrase.Level;

/** What can be done to one int, or to two, and what can be asked of them. */
final class IntOperations {
    /** The cost of a use that an operation does not have. */
    static final int NEVER = 99;

    /**
     * An operation, whose function ignores its second argument if it has one operand. A test gives 0 or 1.
     *
     * @param cost on ints
     * @param costOnElements on each element of a list
     */
    record Operation(Level level, String template, int cost, int costOnElements, LongBinaryOperator function) {
        Phrase of(Phrase... operands) {
            return Phrase.of(level, template, operands);
        }
    }

    private static final long NONE = IntTerm.UNDEFINED;
    private static final int PRIMES_COUNTED = 50_000;

    private static final List<Operation> UNARY = List.of(
            new Operation(PRODUCT, "#0 % 2", 1, 1, (x, y) -> x & 1),
            new Operation(ATOM, "len([_y for _y in 2..?0 if prime(_y)])", 1, NEVER, (x, y) -> rankOfPrime(x)),
            new Operation(SUM, "#0 - 1", 1, 1, (x, y) -> x - 1),
            new Operation(SUM, "#0 + 1", 1, 1, (x, y) -> x + 1),
            new Operation(PRODUCT, "#0 / 2", 1, 2, (x, y) -> x >> 1),
            new Operation(PRODUCT, "2 * $0", 1, NEVER, (x, y) -> 2 * x),
            new Operation(PRODUCT, "#0 % 3", 1, 2, (x, y) -> Math.floorMod(x, 3)),
            new Operation(PRODUCT, "#0 % 4", 1, 2, (x, y) -> x & 3),
            new Operation(PRODUCT, "#0 / 3", 2, 3, (x, y) -> Math.floorDiv(x, 3)),
            new Operation(ATOM, "abs(@0)", 2, 1, (x, y) -> Math.abs(x)),
            new Operation(ATOM, "max(@0, 0)", 2, 2, (x, y) -> Math.max(x, 0)),
            new Operation(ATOM, "min(@0, 2)", 3, 2, (x, y) -> Math.min(x, 2)),
            new Operation(PRODUCT, "!0 ** 2", 2, 3, (x, y) -> times(x, x)),
            new Operation(ATOM, "isqrt(@0)", 2, 3, (x, y) -> root(x)),
            new Operation(
                    PRODUCT,
                    "(isqrt(8 * !0 + 1) - 1) / 2",
                    3,
                    NEVER,
                    (x, y) -> x < 0 || times(8, x) == NONE ? NONE : (root(8 * x + 1) - 1) / 2),
            new Operation(ATOM, "popcount(@0)", 2, 2, (x, y) -> x < 0 ? NONE : Long.bitCount(x)),
            new Operation(ATOM, "bitlength(@0)", 2, 2, (x, y) -> x < 0 ? NONE : NumberTheory.bitlength(x)),
            new Operation(BITS, "!0 & -!0", 2, 3, (x, y) -> x & -x),
            new Operation(SUM, "bitlength(!0 & -!0) - 1", 2, 2, (x, y) -> NumberTheory.bitlength(x & -x) - 1),
            new Operation(PRODUCT, "#0 / max(!0 & -!0, 1)", 2, 3, (x, y) -> x / Math.max(x & -x, 1)),
            new Operation(PRODUCT, "2 ** bitlength(@0) / 2", 1, 3, (x, y) -> x < 0 ? NONE : Long.highestOneBit(x)),
            new Operation(BITS, "1 << !0", 3, NEVER, (x, y) -> x < 0 || x > 60 ? NONE : 1L << x),
            new Operation(
                    ATOM,
                    "len(factors(max(@0, 1)))",
                    NEVER,
                    2,
                    (x, y) -> NumberTheory.factors(Math.max(x, 1), 0).length));

    static final Operation PLUS = new Operation(SUM, "#0 + #1", 1, 1, (x, y) -> x + y);
    static final Operation MINUS = new Operation(SUM, "#0 - $1", 1, 1, (x, y) -> x - y);
    static final Operation MIN = new Operation(ATOM, "min(@0, @1)", 1, 2, Math::min);
    static final Operation MAX = new Operation(ATOM, "max(@0, @1)", 1, 2, Math::max);
    static final Operation DISTANCE = new Operation(ATOM, "abs(!0 - !1)", 1, 2, (x, y) -> Math.abs(x - y));

    /** On elements, the second operand is a parameter or the element of another list. */
    static final List<Operation> BINARY = List.of(
            new Operation(PRODUCT, "#0 % $1", 1, 1, (x, y) -> y == 0 ? NONE : Math.floorMod(x, y)),
            new Operation(PRODUCT, "#0 / $1", 1, 1, (x, y) -> y == 0 ? NONE : Math.floorDiv(x, y)),
            MINUS);

    static final List<Operation> COMMUTATIVE = List.of(
            PLUS,
            MIN,
            MAX,
            DISTANCE,
            new Operation(PRODUCT, "#0 * $1", 1, 2, IntOperations::times),
            new Operation(BITS, "!0 ^ !1", 1, 2, (x, y) -> x ^ y),
            new Operation(BITS, "!0 & !1", 2, 2, (x, y) -> x & y),
            new Operation(BITS, "!0 | !1", 2, 3, (x, y) -> x | y),
            new Operation(ATOM, "gcd(@0, @1)", 2, 3, (x, y) -> NumberTheory.gcd(x, y)));

    static final List<Operation> COMPARISONS = List.of(
            test("#0 >= $1", 1, (x, y) -> x >= y ? 1 : 0),
            test("#0 <= $1", 1, (x, y) -> x <= y ? 1 : 0),
            test("#0 == $1", 1, (x, y) -> x == y ? 1 : 0),
            test("#0 > $1", 2, (x, y) -> x > y ? 1 : 0),
            test("#0 < $1", 2, (x, y) -> x < y ? 1 : 0),
            // Whether the one has the leading bit of the other.
            test("(!0 ^ !1) < $0", 1, (x, y) -> (x ^ y) < x ? 1 : 0));

    private IntOperations() {}

    /** @param constants the numbers of the rules */
    static List<Operation> unary(Set<Long> constants) {
        List<Operation> all = new ArrayList<>(UNARY);
        for (long constant : constants) {
            all.add(new Operation(PRODUCT, "#0 % " + constant, 1, 1, (x, y) -> Math.floorMod(x, constant)));
            all.add(new Operation(PRODUCT, "#0 % " + (constant + 1), 2, 2, (x, y) -> Math.floorMod(x, constant + 1)));
            all.add(new Operation(PRODUCT, "#0 / " + constant, 2, 2, (x, y) -> Math.floorDiv(x, constant)));
        }
        return all;
    }

    /** The tests of one element. */
    static List<Operation> tests(Set<Long> constants) {
        List<Operation> all = new ArrayList<>();
        for (int m = 2; m <= 4; m++) {
            int modulus = m;
            for (int r = 0; r < modulus; r++) {
                int remainder = r;
                int cost = modulus == 2 || constants.contains((long) modulus) ? 1 : modulus - 1;
                all.add(test("#0 % " + m + " == " + r, cost, (x, y) -> Math.floorMod(x, modulus) == remainder ? 1 : 0));
            }
        }
        for (long constant :
                Stream.concat(Stream.of(0L, 1L, 2L), constants.stream()).toList()) {
            int cost = constant < 2 ? 1 : 2;
            all.add(test("#0 > " + constant, cost, (x, y) -> x > constant ? 1 : 0));
            all.add(test("#0 == " + constant, cost, (x, y) -> x == constant ? 1 : 0));
        }
        all.add(test("#0 < 0", 1, (x, y) -> x < 0 ? 1 : 0));
        all.add(test("#0 != 0", 2, (x, y) -> x != 0 ? 1 : 0));
        return all;
    }

    private static Operation test(String template, int cost, LongBinaryOperator function) {
        return new Operation(COMPARISON, template, NEVER, cost, function);
    }

    private static long times(long x, long y) {
        return Math.multiplyHigh(x, y) == (x * y) >> 63 ? x * y : NONE;
    }

    private static long root(long x) {
        return x < 0 ? NONE : NumberTheory.isqrt(x, 0);
    }

    /** It is tried only on terms that are primes. */
    private static long rankOfPrime(long x) {
        return x < 2
                ? 0
                : x > PRIMES_COUNTED || NumberTheory.prime(x) == 0
                        ? NONE
                        : Arrays.binarySearch(SmallPrimes.ALL, (int) x) + 1L;
    }

    private static final class SmallPrimes {
        static final int[] ALL = IntStream.rangeClosed(2, PRIMES_COUNTED)
                .filter(n -> NumberTheory.prime(n) != 0)
                .toArray();
    }
}
