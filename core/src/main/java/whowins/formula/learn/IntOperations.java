package whowins.formula.learn;

import static whowins.formula.learn.Phrase.Level.ATOM;
import static whowins.formula.learn.Phrase.Level.BITS;
import static whowins.formula.learn.Phrase.Level.PRODUCT;
import static whowins.formula.learn.Phrase.Level.SUM;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.learn.Phrase.Level;

/** What can be done to one int, or to two. Each has its words and a quick twin; only the words are ever trusted. */
final class IntOperations {
    /** One that {@code isSlow} is tried on the plainest terms only. */
    record Unary(Level level, String template, int cost, boolean isSlow, LongUnaryOperator function) {}

    record Binary(Level level, String template, int cost, boolean commutes, LongBinaryOperator function) {}

    private static final long NONE = IntTerm.UNDEFINED;
    private static final long EVEN_BITS = 0x5555555555555555L;
    private static final double GOLDEN = (1 + Math.sqrt(5)) / 2;
    private static final int PRIMES_COUNTED = 50_000;

    static final List<Unary> UNARY = List.of(
            quick(SUM, "#0 - 1", 1, x -> x - 1),
            quick(SUM, "#0 + 1", 1, x -> x + 1),
            quick(PRODUCT, "#0 % 2", 1, x -> x & 1),
            quick(PRODUCT, "#0 / 2", 1, x -> x >> 1),
            quick(PRODUCT, "2 * $0", 1, x -> times(x, 2)),
            quick(PRODUCT, "#0 % 3", 1, x -> Math.floorMod(x, 3)),
            quick(PRODUCT, "#0 % 4", 1, x -> x & 3),
            quick(PRODUCT, "#0 / 3", 2, x -> Math.floorDiv(x, 3)),
            quick(PRODUCT, "3 * $0", 2, x -> times(x, 3)),
            quick(SUM, "1 - $0", 2, x -> 1 - x),
            quick(ATOM, "abs(@0)", 2, Math::abs),
            quick(ATOM, "max(@0, 0)", 2, x -> Math.max(x, 0)),
            quick(ATOM, "popcount(@0)", 2, x -> x < 0 ? NONE : Long.bitCount(x)),
            quick(ATOM, "bitlength(@0)", 2, x -> x < 0 ? NONE : NumberTheory.bitlength(x)),
            quick(SUM, "bitlength(@0) - 1", 2, x -> x < 0 ? NONE : NumberTheory.bitlength(x) - 1),
            quick(BITS, "!0 & -!0", 2, x -> x & -x),
            quick(SUM, "bitlength(!0 & -!0) - 1", 2, x -> NumberTheory.bitlength(x & -x) - 1),
            quick(PRODUCT, "#0 / max(!0 & -!0, 1)", 2, x -> x / Math.max(x & -x, 1)),
            quick(BITS, "!0 & 0x5555555555555555", 3, x -> x & EVEN_BITS),
            quick(BITS, "!0 ^ (!0 >> 1)", 3, x -> x ^ (x >> 1)),
            quick(BITS, "1 << !0", 3, x -> x < 0 || x > 60 ? NONE : 1L << x),
            quick(ATOM, "isqrt(@0)", 3, IntOperations::root),
            quick(SUM, "#0 - isqrt(@0) ** 2", 3, x -> x < 0 ? NONE : x - root(x) * root(x)),
            quick(PRODUCT, "(isqrt(8 * !0 + 1) - 1) / 2", 3, x -> x < 0 ? NONE : (root(8 * x + 1) - 1) / 2),
            quick(PRODUCT, "!0 * (!0 + 1) / 2", 3, x -> times(x, x + 1) == NONE ? NONE : x * (x + 1) / 2),
            quick(PRODUCT, "(#0 + isqrt(5 * !0 ** 2)) / 2", 2, x -> x < 0 ? NONE : (long) (x * GOLDEN)),
            quick(ATOM, "isqrt(2 * !0 ** 2)", 3, x -> (long) (Math.abs(x) * Math.sqrt(2))),
            ofFactors("len(factors(@0))", 2, factors -> factors.length),
            ofFactors(
                    "len(distinct(factors(@0)))",
                    3,
                    factors -> Arrays.stream(factors).distinct().count()),
            ofFactors(
                    "len([_y for _y in factors(@0) if _y > 2])",
                    3,
                    factors -> Arrays.stream(factors).filter(p -> p > 2).count()),
            ofFactors("(factors(@0) + [1])[0]", 2, factors -> factors.length == 0 ? 1 : factors[0]),
            ofFactors("last([1] + factors(@0))", 3, factors -> factors.length == 0 ? 1 : factors[factors.length - 1]),
            ofFactors("xor(count(factors(@0), _y) for _y in distinct(factors(@0)))", 3, IntOperations::xorOfExponents),
            slow("len(divisors(@0))", 3, x -> x < 1 ? NONE : NumberTheory.divisors(x, 0).length),
            slow("len([_y for _y in 2..!0 if prime(_y)])", 2, IntOperations::primesUpTo),
            slow(
                    "sum(digits(@0))",
                    3,
                    x -> x < 0 ? NONE : Arrays.stream(NumberTheory.digits(x, 0)).sum()),
            slow("len(digits(@0))", 3, x -> x < 0 ? NONE : NumberTheory.digits(x, 0).length),
            slow("digits(@0)[0]", 3, x -> x < 0 ? NONE : NumberTheory.digits(x, 0)[0]));

    static final List<Binary> BINARY = List.of(
            new Binary(SUM, "#0 + #1", 1, true, (x, y) -> x + y),
            new Binary(SUM, "#0 - $1", 1, false, (x, y) -> x - y),
            new Binary(ATOM, "min(@0, @1)", 1, true, Math::min),
            new Binary(ATOM, "max(@0, @1)", 1, true, Math::max),
            new Binary(ATOM, "abs(@0 - !1)", 1, true, (x, y) -> Math.abs(x - y)),
            new Binary(PRODUCT, "#0 % $1", 1, false, (x, y) -> y == 0 ? NONE : Math.floorMod(x, y)),
            new Binary(PRODUCT, "#0 / $1", 1, false, (x, y) -> y == 0 ? NONE : Math.floorDiv(x, y)),
            new Binary(PRODUCT, "#0 * $1", 1, true, IntOperations::times),
            new Binary(BITS, "!0 ^ !1", 1, true, (x, y) -> x ^ y),
            new Binary(BITS, "!0 & !1", 2, true, (x, y) -> x & y),
            new Binary(BITS, "!0 | !1", 2, true, (x, y) -> x | y),
            new Binary(ATOM, "gcd(@0, @1)", 2, true, (x, y) -> NumberTheory.gcd(x, y)));

    /** Whole binades of the second int: what is left of the first when both are halved until the second is 1. */
    static final Binary HALVED_WITH = new Binary(
            BITS, "!0 >> (bitlength(@1) - 1)", 2, false, (x, y) -> y < 1 ? NONE : x >> (NumberTheory.bitlength(y) - 1));

    private static final int[] PRIMES = IntStream.rangeClosed(2, PRIMES_COUNTED)
            .filter(n -> NumberTheory.prime(n) != 0)
            .toArray();

    private IntOperations() {}

    static Unary remainder(long modulus, int cost) {
        return new Unary(PRODUCT, "#0 % " + modulus, cost, true, x -> Math.floorMod(x, modulus));
    }

    static Unary quotient(long divisor, int cost) {
        return new Unary(PRODUCT, "#0 / " + divisor, cost, true, x -> Math.floorDiv(x, divisor));
    }

    private static Unary quick(Level level, String template, int cost, LongUnaryOperator function) {
        return new Unary(level, template, cost, false, function);
    }

    private static Unary slow(String template, int cost, LongUnaryOperator function) {
        return new Unary(ATOM, template, cost, true, function);
    }

    private static Unary ofFactors(String template, int cost, ToLongFunction<long[]> function) {
        return slow(template, cost, x -> x < 1 ? NONE : function.applyAsLong(NumberTheory.factors(x, 0)));
    }

    private static long times(long x, long y) {
        return Math.multiplyHigh(x, y) == (x * y) >> 63 ? x * y : NONE;
    }

    private static long root(long x) {
        return x < 0 ? NONE : NumberTheory.isqrt(x, 0);
    }

    private static long xorOfExponents(long[] factors) {
        return Arrays.stream(ListTerm.multiplicities(factors)).reduce(0, (a, b) -> a ^ b);
    }

    private static long primesUpTo(long x) {
        return x > PRIMES_COUNTED ? NONE : x < 2 ? 0 : Math.abs(Arrays.binarySearch(PRIMES, (int) x) + 1);
    }
}
