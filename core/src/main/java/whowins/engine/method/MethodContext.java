package whowins.engine.method;

import org.jspecify.annotations.Nullable;
import whowins.engine.game.Referee;
import whowins.engine.tables.CaseTables;
import whowins.engine.tables.PositionRepeats;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.TableCache;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;

/** What the methods of one case have in common. */
final class MethodContext {
    final TableCache cache;
    final Referee referee;
    final Rules rules;

    /** The cycle for which a method last declined, or null. */
    @Nullable
    PositionRepeats cycle;

    MethodContext(TableCache cache, Referee referee) {
        this.cache = cache;
        this.referee = referee;
        rules = cache.game().rules();
    }

    /** 1 if first wins endless play, -1 if second does, and 0 if nobody does. */
    static int endlessSign(Rules rules) {
        return rules.forever() == Values.NOBODY ? 0 : rules.forever() == Values.FIRST ? 1 : -1;
    }

    /** To be fetched for each use, as the cache may have evicted them since. */
    CaseTables tables() {
        return cache.of(referee.theCase());
    }

    /** The statistics of a solver of whole positions. */
    SolverStats stats(SolverConstructor<?> solver, String name) {
        return tables().positions()
                .table()
                .stats(solver, cache.game().kind().sum() ? name + " over the bag of parts" : name);
    }
}
