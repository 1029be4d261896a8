package whowins.compile.runtime;

import java.util.Arrays;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;

/** The library's functions of numbers. */
public final class NumberTheory {
    private static final long LARGEST_ROOT = 3_037_000_499L;

    private NumberTheory() {}

    public static long isqrt(long n, int site) {
        IntOps.requireNatural(n, "the argument of isqrt", site);
        long root = Math.min((long) Math.sqrt((double) n), LARGEST_ROOT);
        if (root * root > n) {
            return root - 1;
        }
        return root < LARGEST_ROOT && (root + 1) * (root + 1) <= n ? root + 1 : root;
    }

    public static long popcount(long n, int site) {
        IntOps.requireNatural(n, "the argument of popcount", site);
        return Long.bitCount(n);
    }

    /** Of the absolute value, as in Python. */
    public static long bitlength(long n) {
        return 64L - Long.numberOfLeadingZeros(n < 0 ? -n : n);
    }

    /** 2 ** 63 comes out as the least int, since a further number may yet bring it into range. */
    public static long gcd(long a, long b) {
        long x = a;
        long y = b;
        while (y != 0) {
            long rest = x % y;
            x = y;
            y = rest;
        }
        return Math.abs(x);
    }

    public static long prime(long n) {
        return Primes.isPrime(n) ? 1 : 0;
    }

    public static long[] factors(long n, int site) {
        requirePositive(n, "factors", site);
        return Primes.factors(n);
    }

    public static long[] divisors(long n, int site) {
        requirePositive(n, "divisors", site);
        LongListBuilder divisors = new LongListBuilder(8);
        divisors.add(1);
        int multiplied = 0;
        long previous = 0;
        for (long prime : Primes.factors(n)) {
            // A repeated prime multiplies only the divisors that its last copy made.
            int from = prime == previous ? multiplied : 0;
            multiplied = divisors.size();
            for (int i = from; i < multiplied; i++) {
                divisors.add(divisors.get(i) * prime);
            }
            previous = prime;
        }
        long[] ascending = divisors.toArray();
        Arrays.sort(ascending);
        return ascending;
    }

    public static long[] digits(long n, int site) {
        IntOps.requireNatural(n, "the argument of digits", site);
        String text = Long.toString(n);
        long[] digits = new long[text.length()];
        Arrays.setAll(digits, i -> text.charAt(i) - '0');
        return digits;
    }

    public static long digit(long letter, int site) {
        if (letter < '0' || letter > '9') {
            String shown = ValueText.literal(letter, Type.LETTER);
            throw new RuleFault(site, "digit needs a letter from '0' to '9', but got " + shown);
        }
        return letter - '0';
    }

    public static long letter(long code, int site) {
        if (code < 0
                || code > Character.MAX_CODE_POINT
                || (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE)) {
            throw new RuleFault(site, "no letter has the code " + code);
        }
        return code;
    }

    /** Never negative. */
    public static long lcm(long a, long b, int site) {
        return a == 0 || b == 0 ? 0 : IntOps.abs(IntOps.multiply(a / gcd(a, b), b, site), site);
    }

    private static void requirePositive(long n, String function, int site) {
        if (n < 1) {
            throw new RuleFault(site, function + " needs a number of at least 1, but got " + n);
        }
    }
}
