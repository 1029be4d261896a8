package whowins.compile.runtime;

import java.math.BigInteger;
import java.util.Arrays;

/** Exact primality and factoring of any positive long: Miller-Rabin with proven bases, and Pollard's rho. */
final class Primes {
    /** No composite below 2^64 passes the test to all of these. */
    private static final long[] BASES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

    /** The first four suffice below this. */
    private static final long FOUR_BASES_SUFFICE = 3_215_031_751L;

    private static final int TRIAL_LIMIT = 1024;

    private Primes() {}

    static boolean isPrime(long n) {
        if (n < 2) {
            return false;
        }
        long least = PrimeSieve.leastFactor(n);
        return least != 0 ? least == n : passesEveryTest(n);
    }

    private static boolean passesEveryTest(long n) {
        for (long small : BASES) {
            if (n % small == 0) {
                return n == small;
            }
        }
        int bases = n < 41 * 41 ? 0 : n < FOUR_BASES_SUFFICE ? 4 : BASES.length;
        for (int i = 0; i < bases; i++) {
            if (provesComposite(BASES[i], n)) {
                return false;
            }
        }
        return true;
    }

    /** Ascending, with repeats. */
    static long[] factors(long n) {
        LongListBuilder factors = new LongListBuilder(8);
        long rest = n;
        for (long least; rest > 1 && (least = PrimeSieve.leastFactor(rest)) != 0; rest /= least) {
            factors.add(least);
        }
        long trial = 2;
        for (; trial < TRIAL_LIMIT && trial * trial <= rest; trial += trial == 2 ? 1 : 2) {
            for (; rest % trial == 0; rest /= trial) {
                factors.add(trial);
            }
        }
        if (trial * trial <= rest) {
            addLargeFactors(rest, factors);
        } else if (rest > 1) {
            factors.add(rest);
        }
        long[] ascending = factors.toArray();
        Arrays.sort(ascending);
        return ascending;
    }

    private static void addLargeFactors(long n, LongListBuilder factors) {
        if (isPrime(n)) {
            factors.add(n);
            return;
        }
        long divisor = n;
        for (long step = 1; divisor == n; step++) {
            divisor = rho(n, step);
        }
        addLargeFactors(divisor, factors);
        addLargeFactors(n / divisor, factors);
    }

    /** A divisor above 1, perhaps n itself. */
    private static long rho(long n, long step) {
        long slow = 2;
        long fast = 2;
        long divisor = 1;
        while (divisor == 1) {
            slow = next(slow, step, n);
            fast = next(next(fast, step, n), step, n);
            divisor = NumberTheory.gcd(slow - fast, n);
        }
        return divisor;
    }

    private static long next(long x, long step, long n) {
        return Math.floorMod(multiply(x, x, n) - step, n);
    }

    private static boolean provesComposite(long base, long n) {
        int twos = Long.numberOfTrailingZeros(n - 1);
        long x = 1;
        long square = base;
        for (long odd = (n - 1) >> twos; odd > 0; odd >>= 1) {
            x = (odd & 1) == 0 ? x : multiply(x, square, n);
            square = multiply(square, square, n);
        }
        if (x == 1) {
            return false;
        }
        for (int i = 0; i < twos; i++, x = multiply(x, x, n)) {
            if (x == n - 1) {
                return false;
            }
        }
        return true;
    }

    private static long multiply(long a, long b, long modulus) {
        if (Math.multiplyHigh(a, b) == 0 && a * b >= 0) {
            return a * b % modulus;
        }
        return BigInteger.valueOf(a)
                .multiply(BigInteger.valueOf(b))
                .mod(BigInteger.valueOf(modulus))
                .longValue();
    }
}
