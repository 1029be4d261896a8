package whowins.engine.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.engine.Session;
import whowins.engine.game.Position;
import whowins.engine.method.Method;
import whowins.lang.ir.Case;

/**
 * The searches of one {@link SolverTables}, with an outcome that does not depend on the count of threads, even where the rules
 * fail in some position. It costs nothing until they do.
 *
 * <p>Until a session comes to work that threads would share, it runs the same way on any count, and a failure stands. From
 * there on, which positions a search meets is chance. So a failure is found again by one thread on an empty table. A
 * search for the winner can also be lucky and meet none; therefore an unlucky one answers too if the failures make no
 * difference, that is if the winner is the same whichever side forfeits at them.
 */
public final class DeterministicSearch {
    private final Session session;
    private final Case theCase;
    private final boolean ofSums;
    private final SolverTables table;

    /** By the side that forfeits; empty until a search for the winner has met a mistake. */
    private final List<SolverTables> forfeits = new ArrayList<>(2);

    public DeterministicSearch(Session session, Case theCase, boolean ofSums) {
        this.session = session;
        this.theCase = theCase;
        this.ofSums = ofSums;
        table = new SolverTables(session, theCase, ofSums);
    }

    public SolverTables table() {
        return table;
    }

    /** For a method that visits every position. */
    public long value(Method method, Position position) {
        return reproducibly(each -> each.value(method, position), method);
    }

    /** As {@code Remoteness.moves} or {@code RetrogradeSolver.rank} counts it. */
    public long movesLeft(Position position) {
        return reproducibly(each -> each.movesLeft(position), Method.REMOTENESS, Method.WHOLE_RETROGRADE);
    }

    /** 1, 0 or -1 for the mover. */
    public long outcome(Position position) {
        if (session.has(SolverOption.EVERY_POSITION)) {
            return reproducibly(each -> each.outcome(position), Method.OUTCOME, Method.RETROGRADE);
        } else if (!forfeits.isEmpty()) {
            return despiteMistakes(position);
        }
        try {
            return table.outcome(position);
        } catch (Mistake mistake) {
            if (!isChance()) {
                throw mistake;
            }
            table.release();
            forfeits.addAll(List.of(
                    SolverTables.forfeitedBy(0, session, theCase), SolverTables.forfeitedBy(1, session, theCase)));
            return orElseThrow(() -> despiteMistakes(position), mistake);
        }
    }

    public void release() {
        table.release();
        forfeits.forEach(SolverTables::release);
    }

    private long despiteMistakes(Position position) {
        long least = forfeits.get(position.mover()).outcome(position);
        if (least == 1 || least == forfeits.get(1 - position.mover()).outcome(position)) {
            return least;
        }
        release();
        return alone(each -> each.outcome(position));
    }

    private long reproducibly(ToLongFunction<SolverTables> question, Method... methods) {
        try {
            return question.applyAsLong(table);
        } catch (Mistake | SolverTables.Repeats | ArithmeticException failure) {
            if (!isChance()) {
                throw failure;
            }
            List.of(methods).forEach(table::release);
            return orElseThrow(() -> alone(question), failure);
        }
    }

    /** Threads never share a search over bags of parts. */
    private boolean isChance() {
        return session.hasReachedSharing() && !ofSums;
    }

    private long alone(ToLongFunction<SolverTables> question) {
        try (Session fresh = session.onOneThread()) {
            return question.applyAsLong(fresh.search(theCase, false).table);
        }
    }

    /** A failure in hand says more than the end of the budget. */
    private long orElseThrow(LongSupplier work, RuntimeException failure) {
        try {
            return work.getAsLong();
        } catch (OutOfBudget stop) {
            forfeits.forEach(SolverTables::release);
            forfeits.clear();
            throw stop.limit() == OutOfBudget.Limit.CANCELLED ? stop : failure;
        }
    }
}
