package whowins.compile.expr;

import java.util.List;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.Span;
import whowins.base.StepCounter;
import whowins.compile.runtime.ListOps;
import whowins.compile.runtime.NumberTheory;
import whowins.compile.runtime.RuleFault;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** The base class of all generated classes. An instance is for one thread; {@link #copy} makes another. */
public abstract class GeneratedCode extends StepCounter implements Cloneable {
    static final int DEEPEST_CALL = 200_000;

    /** Numbers up to about here are looked up in a sieve. */
    private static final long SIEVED = 1 << 24;

    private static final int SHORT_MASK = 0x1f;
    private static final Meter NO_BUDGET = Meter.unlimited(1);

    List<Span> sites = List.of();
    List<String> players = List.of();
    private int depth;
    private int lastCall;

    public GeneratedCode() {
        super(NO_BUDGET);
    }

    public final GeneratedCode copy() {
        try {
            return (GeneratedCode) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Charges for a loop of {@code span + 1} iterations, which must fit an int, and returns that count. */
    final int rounds(long span) {
        spend(span + 1);
        return (int) span + 1;
    }

    /** The same for the next strip of a loop of any length; the span is unsigned. */
    final int stretch(long span) {
        return rounds((span & ~POLL_MASK) == 0 ? span : POLL_MASK);
    }

    /** The same with short strips, for code that mostly leaves its loops early and should not pay far ahead. */
    final int shortStretch(long span) {
        return rounds((span & ~SHORT_MASK) == 0 ? span : SHORT_MASK);
    }

    /** Charges for a list that the library made. */
    final void spendOn(Object list) {
        spend(Values.length(list) + 16L);
    }

    /** Charges for testing whether n is prime, and returns n. Past 32 bits, each product takes a {@code BigInteger}. */
    static long toBeTested(long n, StepCounter work) {
        work.spend(n <= SIEVED ? 1 : n <= Integer.MAX_VALUE ? 64 : 4096);
        return n;
    }

    /** Charges for factoring n, and returns n. Pollard's rho takes about the fourth root of n in rounds. */
    static long toBeFactored(long n, StepCounter work) {
        work.spend(n <= SIEVED ? 16 : n <= Integer.MAX_VALUE ? 700 : 700 + (16L << (NumberTheory.bitlength(n) / 4)));
        return n;
    }

    /** Charges for Euclid's algorithm, which takes about a division for every two bits of the smaller number. */
    static long gcd(long a, long b, StepCounter work) {
        work.spend((Long.SIZE - Long.numberOfLeadingZeros(Math.min(Math.abs(a), Math.abs(b)))) / 2);
        return NumberTheory.gcd(a, b);
    }

    /** Called by a function that recurses. */
    final void enter(int site) {
        lastCall = site;
        spend(1);
        if (++depth > DEEPEST_CALL) {
            throw tooDeep();
        }
    }

    final void leave() {
        depth--;
    }

    /** Resets the call depth after an exception. */
    public final void unwind() {
        depth = 0;
    }

    final long[] format(Object[] pieces, List<Type> types) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces.length; i++) {
            text.append(ValueText.printed(pieces[i], types.get(i), players, this));
            ListOps.allowed(text.length());
        }
        return Values.word(text.toString());
    }

    public final Mistake mistake(RuleFault fault) {
        return fault.at(sites);
    }

    /** Turns a stack overflow into a fault in the rules; rethrows it if no function of theirs was recursing. */
    public final RuleFault fault(StackOverflowError full) {
        if (depth == 0) {
            throw full;
        }
        return tooDeep();
    }

    private RuleFault tooDeep() {
        return new RuleFault(
                Mistake.Kind.RECURSION,
                lastCall,
                "runaway recursion: this function is more than " + Phrases.count(depth - 1L, "call")
                        + " deep. Does every call come closer to a case that makes no call?");
    }
}
