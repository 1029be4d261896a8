package whowins.compile.runtime;

/** A sieve of Eratosthenes for least prime factors. It grows only after enough misses to amortise its cost. */
final class PrimeSieve {
    private static final int LIMIT = 1 << 24;
    private static final int NUMBERS_PER_MISS = 64;

    /** At index i, the least prime factor of 2i + 1, or 0 for a prime. */
    private static volatile char[] table = {};

    /** Only a rough count is needed, so threads may race on it. */
    private static int misses;

    private PrimeSieve() {}

    /** The least prime factor of n, which is at least 2; or 0 when n is beyond the table. */
    static long leastFactor(long n) {
        if ((n & 1) == 0) {
            return 2;
        }
        char[] known = table;
        if (n >> 1 < known.length) {
            int factor = known[(int) (n >> 1)];
            return factor == 0 ? n : factor;
        }
        if (n < LIMIT && ++misses > n / NUMBERS_PER_MISS) {
            grow(2 * Integer.highestOneBit((int) n));
        }
        return 0;
    }

    private static synchronized void grow(int bound) {
        misses = 0;
        if (table.length >= bound / 2) {
            return;
        }
        char[] grown = new char[bound / 2];
        for (int odd = 3; odd * odd < bound; odd += 2) {
            for (int i = odd * odd / 2; grown[odd / 2] == 0 && i < grown.length; i += odd) {
                grown[i] = grown[i] == 0 ? (char) odd : grown[i];
            }
        }
        table = grown;
    }
}
