package whowins.engine.method;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Piece;
import whowins.passes.analysis.GameKind;

/**
 * An impartial sum in which any one part can end the game. Nobody makes a move that loses at once, or that lets the
 * opponent win at once, while there is another; and a player with no other has lost. So without those moves the game is
 * in normal play, and the Sprague-Grundy theorem applies.
 *
 * <p>That takes every reachable part, while a search of the whole sum may cut off after a few. So the two are
 * dovetailed, with allowances that double, and this method declines if the search finishes first. It also declines if a
 * part repeats, or the rules fail in one: only the search can tell whether that matters.
 */
final class SuddenDeath implements SolvingMethod {
    private static final long FIRST_ROUND = 4 * Ticks.MILLION;
    private static final long LAST_ROUND = FIRST_ROUND << 20;

    /** The parts get this many times the work of the search. */
    private static final long SHARE = 4;

    private static final long TICKS_PER_MOVE = 200;

    /** Roughly, for a part of a few integers. */
    private static final long BYTES_PER_PART = 128;

    /** In place of a Grundy value: an {@code end} holds in this part. */
    private static final long ENDED = -1;

    /** Likewise: the mover can end the game in this part, and win by it. */
    private static final long WINS_AT_ONCE = -2;

    private final MethodContext context;
    private boolean hasFailed;

    SuddenDeath(MethodContext context) {
        this.context = context;
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.sum()
                && !kind.partisan()
                && !kind.chance()
                && kind.dynamics() == GameKind.Dynamics.ALTERNATING
                && (kind.payoff() == GameKind.Payoff.LAST_MOVE_WINS || kind.payoff() == GameKind.Payoff.ENDING_LOSES)
                && !context.rules.ends().isEmpty()
                && !context.cache.has(SolverOption.EVERY_POSITION);
    }

    @Override
    public @Nullable GameValue value(Position position) {
        Parts parts = parts();
        Meter meter = context.cache.meter();
        for (long work = FIRST_ROUND; !hasFailed && work <= LAST_ROUND; work *= 2) {
            if (parts.searchGoesFirst && searchFinishes(position, work / SHARE)) {
                return null;
            }
            BooleanSupplier hasWork = meter.quota(work);
            GameValue value = meter.attempt(Allowance.ofWork(work), () -> byParts(parts, position));
            if (value != null) {
                if (work > FIRST_ROUND) {
                    context.tables().positions().release();
                }
                parts.searchGoesFirst = false;
                return value;
            }
            parts.searchGoesFirst = true;
            if (hasFailed || meter.limitsPositions()) {
                parts.release();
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
        long stored = parts().values.size();
        String name = "Grundy values of the moves that do not lose at once";
        return new SolverStats(name, stored, BYTES_PER_PART * stored, "none", "hashed");
    }

    boolean hasFailed() {
        return hasFailed;
    }

    private Parts parts() {
        return context.tables().memo(Parts.class, (cache, theCase) -> new Parts(cache));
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

    private @Nullable GameValue byParts(Parts parts, Position position) {
        long xor = 0;
        boolean hasEnded = false;
        boolean winsAtOnce = false;
        for (Piece piece : position.pieces()) {
            Long value;
            try {
                value = parts.value(context.referee, piece, parts.values);
            } catch (Mistake | OutOfMemoryError failure) {
                value = null;
            }
            if (value == null) {
                hasFailed = true;
                return null;
            }
            hasEnded |= value == ENDED;
            winsAtOnce |= value == WINS_AT_ONCE;
            xor ^= value;
        }
        return (hasEnded ? !parts.endingWins : winsAtOnce || xor != 0) ? GameValue.Outcome.WIN : GameValue.Outcome.LOSS;
    }

    private static final class Parts extends PartTable implements CaseTables.Memo {
        final Map<Piece, Long> values = new HashMap<>();

        /** Whether the player who ends the game wins. */
        final boolean endingWins;

        /** Whether the parts lost their last round. Cases tend to be alike, so the next one starts with the search. */
        boolean searchGoesFirst;

        private long counted;

        Parts(TableCache cache) {
            super(cache.meter(), false, TICKS_PER_MOVE);
            endingWins = cache.game().kind().payoff() == GameKind.Payoff.LAST_MOVE_WINS;
        }

        @Override
        protected Long combine(List<Option> options, boolean hasEnded) {
            counted++;
            meter.stored(1);
            BitSet reached = new BitSet();
            for (Option option : options) {
                long xor = 0;
                boolean isSafe = true;
                for (long leaf : option.leaves()) {
                    if (leaf == ENDED && endingWins) {
                        return WINS_AT_ONCE;
                    }
                    isSafe &= leaf >= 0;
                    xor ^= leaf;
                }
                if (isSafe) {
                    reached.set((int) xor);
                }
            }
            return hasEnded ? ENDED : reached.nextClearBit(0);
        }

        @Override
        public void release() {
            meter.released(counted);
            counted = 0;
            values.clear();
        }
    }
}
