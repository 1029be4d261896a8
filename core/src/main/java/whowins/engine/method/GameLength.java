package whowins.engine.method;

import java.util.List;
import java.util.OptionalLong;
import whowins.base.Allowance;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.game.Position;
import whowins.engine.tables.DeterministicSearch;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverTables;
import whowins.solve.Remoteness;
import whowins.solve.Solver;
import whowins.solve.dfs.RemotenessSearch;
import whowins.solve.retrograde.RetrogradeSolver;

/**
 * The remoteness of a position: how many moves remain when the winner hurries and the loser stalls. It takes a search
 * without cutoffs, so where it only improves play or an explanation, it is given up beyond an allowance.
 */
final class GameLength {
    private static final long WORK = 3_000 * Ticks.MILLION;

    private final MethodContext context;
    private boolean isTooCostly;

    GameLength(MethodContext context) {
        this.context = context;
    }

    /** Empty if this call or an earlier one exceeded its allowance; -1 when best play is endless. */
    OptionalLong within(long mostPositions, Position position) {
        Long moves = isTooCostly ? null : context.cache.attempt(new Allowance(mostPositions, WORK), () -> of(position));
        isTooCostly = moves == null;
        return moves == null ? OptionalLong.empty() : OptionalLong.of(moves);
    }

    /** At any cost. */
    long of(Position position) {
        SolverTables solved = context.tables().positions().table();
        if (solved.hasShared(RetrogradeAnalysis.solver())) {
            // An analysis that grew so large is complete, and so has the ranks.
            return solved.ask(RetrogradeAnalysis.solver(), position, RetrogradeSolver::rank);
        }
        SolverConstructor<Solver> depthFirst = (graph, cache) -> {
            Solver solver = new RemotenessSearch(graph, cache.meter());
            solver.keepToOneThread();
            return solver;
        };
        SolverConstructor<RetrogradeSolver> retrograde =
                (graph, cache) -> new RetrogradeSolver(graph, cache.meter(), context.rules.forever(), true);
        DeterministicSearch search =
                context.cache.forNewSearch().of(context.referee.theCase()).positions();
        try {
            return search.exhaustive(
                    table -> {
                        Long remoteness = table.valueIfAcyclic(depthFirst, position);
                        return remoteness != null
                                ? Remoteness.moves(remoteness)
                                : table.ask(retrograde, position, RetrogradeSolver::rank);
                    },
                    depthFirst,
                    retrograde);
        } catch (OutOfBudget stop) {
            List.of(depthFirst, retrograde).forEach(search.table()::release);
            throw stop;
        }
    }
}
