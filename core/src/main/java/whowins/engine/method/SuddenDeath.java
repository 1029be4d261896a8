package whowins.engine.method;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.Position;
import whowins.engine.tables.CaseTables;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.SolverTables;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.passes.analysis.GameKind;
import whowins.solve.sums.SuddenDeathSearch;

/**
 * An impartial sum in which any one part can end the game. Nobody makes a move that loses at once, or that lets the
 * opponent win at once, while there is another; and a player with no other has lost. So without those moves the game is
 * in normal play, and the Sprague-Grundy theorem applies.
 *
 * <p>That takes every reachable part, while a search of the whole sum may cut off after a few. So the two are
 * dovetailed, with allowances that double, and this method declines if the search finishes first. It also declines if a
 * part repeats, or the rules fail in one: only the search can tell whether that matters.
 */
public final class SuddenDeath implements SolvingMethod {
    private static final long FIRST_ROUND = 4 * Ticks.MILLION;
    private static final long LAST_ROUND = FIRST_ROUND << 20;

    /** The parts get this many times the work of the search. */
    private static final long SHARE = 4;

    private final MethodContext context;
    private boolean hasFailed;

    SuddenDeath(MethodContext context) {
        this.context = context;
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return suits(kind, context.rules) && !context.cache.has(SolverOption.EVERY_POSITION);
    }

    /** Whether a game is such a sum. */
    public static boolean suits(GameKind kind, Rules rules) {
        return kind.sum()
                && !kind.partisan()
                && !kind.chance()
                && kind.dynamics() == GameKind.Dynamics.ALTERNATING
                && (kind.payoff() == GameKind.Payoff.LAST_MOVE_WINS || kind.payoff() == GameKind.Payoff.ENDING_LOSES)
                && !rules.ends().isEmpty();
    }

    @Override
    public @Nullable GameValue value(Position position) {
        LastRound last = context.tables().memo(LastRound.class, (cache, theCase) -> new LastRound());
        Meter meter = context.cache.meter();
        for (long work = FIRST_ROUND; !hasFailed && work <= LAST_ROUND; work *= 2) {
            if (last.searchGoesFirst && searchFinishes(position, work / SHARE)) {
                return null;
            }
            BooleanSupplier hasWork = meter.quota(work);
            GameValue value = meter.attempt(Allowance.ofWork(work), () -> byParts(position));
            if (value != null) {
                if (work > FIRST_ROUND) {
                    context.tables().positions().release();
                }
                last.searchGoesFirst = false;
                return value;
            }
            last.searchGoesFirst = true;
            if (hasFailed || meter.limitsPositions() || hasWork.getAsBoolean()) {
                parts().release(solver());
                // With work left, it was another limit that stopped the parts, and it would stop every later round.
                if (hasWork.getAsBoolean()) {
                    return null;
                }
            }
        }
        return null;
    }

    @Override
    public SolverStats stats() {
        return parts().stats(solver(), "Grundy values of the moves that do not lose at once");
    }

    boolean hasFailed() {
        return hasFailed;
    }

    private SolverTables parts() {
        return context.tables().pieces().table();
    }

    private boolean searchFinishes(Position position, long work) {
        Supplier<Boolean> search = () -> {
            new DepthFirstOutcome(context).value(position);
            return true;
        };
        Meter meter = context.cache.meter();
        boolean finished =
                meter.attempt(Allowance.ofWork(work), search, OutOfBudget.Limit.ENDLESS, OutOfBudget.Limit.MEMORY)
                        != null;
        if (!finished && meter.limitsPositions()) {
            context.tables().positions().release();
        }
        return finished;
    }

    private @Nullable GameValue byParts(Position position) {
        long xor = 0;
        boolean hasEnded = false;
        boolean winsAtOnce = false;
        for (Piece piece : position.pieces()) {
            long value;
            try {
                value = parts().ask(solver(), new Position(List.of(piece), 0), SuddenDeathSearch::value);
            } catch (Mistake failure) {
                value = SuddenDeathSearch.GIVEN_UP;
            }
            if (value == SuddenDeathSearch.GIVEN_UP) {
                hasFailed = true;
                return null;
            }
            hasEnded |= value == SuddenDeathSearch.ENDED;
            winsAtOnce |= value == SuddenDeathSearch.WINS_AT_ONCE;
            xor ^= value;
        }
        return (hasEnded ? !endingWins(context.cache) : winsAtOnce || xor != 0)
                ? GameValue.Outcome.WIN
                : GameValue.Outcome.LOSS;
    }

    private static SolverConstructor<SuddenDeathSearch> solver() {
        return (graph, cache) -> new SuddenDeathSearch(graph, cache.meter(), endingWins(cache));
    }

    private static boolean endingWins(TableCache cache) {
        return cache.game().kind().payoff() == GameKind.Payoff.LAST_MOVE_WINS;
    }

    private static final class LastRound implements CaseTables.Memo {
        /** Whether the parts lost it. Cases tend to be alike, so the next one starts with the search. */
        boolean searchGoesFirst;

        @Override
        public void release() {
            searchGoesFirst = false;
        }
    }
}
