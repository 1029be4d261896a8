package whowins.explore;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.OutOfBudget.Limit;
import whowins.base.SaturatingMath;

/**
 * Measures work without a clock, and holds it to an allowance. Solvers and compiled rules poll their meter at fixed
 * counts of steps, so this gives them a meter of its own, counts its polls and positions, and passes them on to the
 * caller's.
 */
final class WorkCounter {
    private static final long PER_POLL = 250;
    private static final long CHECK_EVERY = 1_000;
    private static final long PER_CASE = 3;
    private static final long VALUES_PER_UNIT = 4;
    private static final long POSITIONS_PER_UNIT = 4;

    /** The solver of simultaneous moves polls at every position. */
    private static final long PER_SIMULTANEOUS_POLL = 30;

    private final Meter whole;
    private final Meter meter;
    private final long perPoll;
    private long work;
    private long checkedAt;
    private long passedOn;

    /** A search also polls when it ends, however short it was. So many such polls may still come. */
    private long searchesLeft;

    /** The totals at which work stops. */
    private Allowance ceiling = Allowance.UNLIMITED;

    WorkCounter(Meter whole, boolean simultaneous) {
        perPoll = simultaneous ? PER_SIMULTANEOUS_POLL : PER_POLL;
        this.whole = whole;
        // A session keeps fewer tables under a limit of positions, so it has to see that there is one.
        long maxPositions = whole.limitsPositions() ? Meter.UNLIMITED - 1 : Meter.UNLIMITED;
        meter = new Meter(maxPositions, Meter.UNLIMITED, whole.threads(), this::polled, null);
    }

    Meter meter() {
        return meter;
    }

    synchronized long work() {
        return work;
    }

    /** Charges for setting up a case of so many values, each of which may be a part with a search of its own. */
    synchronized void chargeCase(long values) {
        searchesLeft = values + 1;
        charge(PER_CASE + values / VALUES_PER_UNIT);
    }

    /** Charges for trying moves one by one, each with a search of its own. */
    synchronized void chargeMoves(long moves, long values) {
        searchesLeft += moves;
        charge(moves * (1 + values / (4 * VALUES_PER_UNIT)));
    }

    /** Counts work that does not poll, and now and then does what a poll would. */
    synchronized void charge(long units) {
        work += units;
        if (work - checkedAt > CHECK_EVERY) {
            check(0);
        }
    }

    /** Runs a task, and stops it with {@link OutOfBudget} once it has spent the allowance. */
    <T> @Nullable T within(Allowance allowance, Supplier<@Nullable T> task) {
        Allowance outer = lowerCeiling(allowance);
        try {
            return task.get();
        } finally {
            restore(outer);
        }
    }

    /** Gives the caller's meter back the positions of tables that were dropped. */
    synchronized void settle() {
        long dropped = Math.max(0, passedOn - meter.positions());
        passedOn -= dropped;
        whole.released(dropped);
    }

    private synchronized Allowance lowerCeiling(Allowance allowance) {
        Allowance outer = ceiling;
        long nanos = allowance.nanos() == Meter.UNLIMITED ? Meter.UNLIMITED : whole.elapsedNanos();
        ceiling = new Allowance(
                Math.min(outer.positions(), SaturatingMath.plus(meter.positions(), allowance.positions())),
                Math.min(outer.work(), SaturatingMath.plus(work, allowance.work())),
                Math.min(outer.nanos(), SaturatingMath.plus(nanos, Math.max(0, allowance.nanos()))));
        return outer;
    }

    private synchronized void restore(Allowance outer) {
        ceiling = outer;
        settle();
    }

    /** Stands where a meter asks whether it is cancelled, and throws in place of saying yes. */
    private synchronized boolean polled() {
        long more = meter.positions() - passedOn;
        passedOn += more;
        boolean endsSearch = more != 0 && searchesLeft > 0;
        searchesLeft -= endsSearch ? 1 : 0;
        work += (endsSearch ? Math.min(perPoll, Math.abs(more)) : perPoll) + Math.max(0, more) / POSITIONS_PER_UNIT;
        check(more);
        return false;
    }

    private void check(long morePositions) {
        checkedAt = work;
        whole.stored(morePositions);
        if (passedOn > ceiling.positions() || work > ceiling.work()) {
            throw new OutOfBudget(Limit.POSITIONS, "no answer: the case takes more than its share of the work");
        } else if (ceiling.nanos() != Meter.UNLIMITED && whole.elapsedNanos() > ceiling.nanos()) {
            throw new OutOfBudget(Limit.TIME, "no answer: the case takes more than its share of the time");
        }
    }
}
