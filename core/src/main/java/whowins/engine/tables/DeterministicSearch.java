package whowins.engine.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.engine.saved.SavedScope;
import whowins.lang.ir.Case;

/**
 * Makes the result of a search independent of the number of threads, even where the rules fail in some position. It costs
 * nothing until they do.
 *
 * <p>Until {@link TableCache#hasReachedSharing}, a search runs alike on any number of threads, and a failure stands. After
 * that, which failure it meets first is a race, so the failure is reproduced by one thread on an empty table. A search with
 * cutoffs may also meet none by luck. So one that does meet a failure still answers if the failures cannot matter: if the
 * outcome is the same whichever player forfeits at them.
 */
public final class DeterministicSearch {
    private final TableCache cache;
    private final Case theCase;
    private final boolean ofSums;
    private final SolverTables table;

    /** Indexed by the player who forfeits; empty until a search with cutoffs has met a mistake. */
    private final List<SolverTables> forfeits = new ArrayList<>(2);

    DeterministicSearch(
            TableCache cache, Case theCase, @Nullable SavedScope saved, boolean ofSums, @Nullable CaseBoard board) {
        this.cache = cache;
        this.theCase = theCase;
        this.ofSums = ofSums;
        table = new SolverTables(cache, theCase, ofSums, SolverTables.NOBODY_FORFEITS, board, saved);
    }

    public SolverTables table() {
        return table;
    }

    /** For a question that visits every reachable position. The solvers that it uses are released if it must be rerun. */
    public <T extends @Nullable Long> T exhaustive(Function<SolverTables, T> question, SolverConstructor<?>... used) {
        try {
            return question.apply(table);
        } catch (Mistake | PositionRepeats | ArithmeticException failure) {
            if (!isRacy()) {
                throw failure;
            }
            List.of(used).forEach(table::release);
            return orElseThrow(() -> alone(question), failure);
        }
    }

    /** For a question with cutoffs, whose answer is 1, 0 or -1 for the mover, or null if its solver does not apply. */
    public @Nullable Long outcome(
            int mover, Function<SolverTables, @Nullable Long> question, SolverConstructor<?> used) {
        if (cache.has(SolverOption.EVERY_POSITION)) {
            return exhaustive(question, used);
        } else if (!forfeits.isEmpty()) {
            return despiteMistakes(mover, question);
        }
        try {
            return question.apply(table);
        } catch (Mistake mistake) {
            if (!isRacy()) {
                throw mistake;
            }
            table.release();
            forfeits.add(new SolverTables(cache, theCase, false, 0, null, null));
            forfeits.add(new SolverTables(cache, theCase, false, 1, null, null));
            return orElseThrow(() -> despiteMistakes(mover, question), mistake);
        }
    }

    public void release() {
        table.release();
        forfeits.forEach(SolverTables::release);
    }

    private @Nullable Long despiteMistakes(int mover, Function<SolverTables, @Nullable Long> question) {
        Long least = question.apply(forfeits.get(mover));
        Long most = least == null || least == 1 ? least : question.apply(forfeits.get(1 - mover));
        if (most == null || most.equals(least)) {
            return most;
        }
        release();
        return alone(question);
    }

    /** Threads never share a search over sums. */
    private boolean isRacy() {
        return cache.hasReachedSharing() && !ofSums;
    }

    private <T extends @Nullable Long> T alone(Function<SolverTables, T> question) {
        try (TableCache fresh = cache.onOneThread()) {
            return question.apply(fresh.of(theCase).pieces().table);
        }
    }

    /** If the budget runs out in the rerun, the failure already in hand is the more useful one. */
    private <T extends @Nullable Long> T orElseThrow(Supplier<T> rerun, RuntimeException failure) {
        try {
            return rerun.get();
        } catch (OutOfBudget stop) {
            forfeits.forEach(SolverTables::release);
            forfeits.clear();
            throw stop.limit() == OutOfBudget.Limit.CANCELLED ? stop : failure;
        }
    }
}
