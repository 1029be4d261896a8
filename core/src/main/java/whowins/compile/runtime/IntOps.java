package whowins.compile.runtime;

import whowins.base.Mistake;

/** Arithmetic on 64-bit ints, in which overflow is an error and division rounds down. */
public final class IntOps {
    private IntOps() {}

    public static long add(long a, long b, int site) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "+", b, site);
        }
    }

    public static long subtract(long a, long b, int site) {
        try {
            return Math.subtractExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "-", b, site);
        }
    }

    public static long multiply(long a, long b, int site) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException e) {
            throw overflow(a, "*", b, site);
        }
    }

    public static long divide(long a, long b, int site) {
        if (b == 0) {
            throw byZero(a, "/", site);
        }
        if (b == -1 && a == Long.MIN_VALUE) {
            throw overflow(a, "/", b, site);
        }
        return Math.floorDiv(a, b);
    }

    public static long remainder(long a, long b, int site) {
        if (b == 0) {
            throw byZero(a, "%", site);
        }
        return Math.floorMod(a, b);
    }

    public static long power(long base, long exponent, int site) {
        requireNatural(exponent, "an exponent", site);
        try {
            long result = 1;
            long square = base;
            for (long rest = exponent; rest > 0; rest >>= 1) {
                result = (rest & 1) == 0 ? result : Math.multiplyExact(result, square);
                square = rest == 1 ? square : Math.multiplyExact(square, square);
            }
            return result;
        } catch (ArithmeticException e) {
            throw overflow(base, "**", exponent, site);
        }
    }

    public static long shiftLeft(long a, long places, int site) {
        requireNatural(places, "a shift", site);
        if (a != 0 && (places > 63 || a << places >> places != a)) {
            throw overflow(a, "<<", places, site);
        }
        return a << places;
    }

    public static long shiftRight(long a, long places, int site) {
        requireNatural(places, "a shift", site);
        return a >> Math.min(places, 63);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long abs(long a, int site) {
        return a < 0 ? subtract(0, a, site) : a;
    }

    /** How many ints {@code low..high} holds. */
    public static long rangeLength(long low, long high, int site) {
        return high < low ? 0 : add(subtract(high, low, site), 1, site);
    }

    static void requireNatural(long n, String what, int site) {
        if (n < 0) {
            throw new RuleFault(site, what + " may not be negative, but is " + n);
        }
    }

    private static RuleFault overflow(long a, String operator, long b, int site) {
        return new RuleFault(
                Mistake.Kind.OVERFLOW, site, "overflow: " + a + " " + operator + " " + b + " does not fit in 64 bits");
    }

    private static RuleFault byZero(long a, String operator, int site) {
        return new RuleFault(site, "division by zero: " + a + " " + operator + " 0");
    }
}
