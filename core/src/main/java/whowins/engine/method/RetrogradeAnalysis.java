package whowins.engine.method;

import java.util.Objects;
import whowins.engine.game.Position;
import whowins.engine.tables.SolverConstructor;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.engine.tables.SolverTables;
import whowins.passes.analysis.GameKind;
import whowins.solve.retrograde.RetrogradeSolver;

/**
 * Win, draw or loss where positions can repeat, by retrograde analysis. At worst it stores every reachable position and
 * move. It never declines.
 */
record RetrogradeAnalysis(MethodContext context) implements SolvingMethod {
    static SolverConstructor<RetrogradeSolver> solver() {
        return (graph, cache) -> new RetrogradeSolver(
                graph, cache.meter(), cache.game().rules().forever(), cache.has(SolverOption.EVERY_POSITION));
    }

    @Override
    public boolean appliesTo(GameKind kind) {
        return kind.isDeterministic() && !kind.isScored();
    }

    @Override
    public GameValue value(Position position) {
        Long outcome =
                context.tables().positions().outcome(position.mover(), table -> outcome(table, position), solver());
        return GameValue.Outcome.ofSign(Objects.requireNonNull(outcome));
    }

    @Override
    public void finish(Position position) {
        SolverTables table = context.tables().positions().table();
        if (table.hasShared(solver())) {
            table.ask(solver(), position, RetrogradeSolver::finish);
        }
    }

    @Override
    public SolverStats stats() {
        return context.stats(solver(), "retrograde analysis");
    }

    /** A rerun on an empty table begins depth first, so that it meets the mistake that one thread would have met. */
    private static long outcome(SolverTables table, Position position) {
        Long acyclic = table.valueIfAcyclic(DepthFirstOutcome.solver(), position);
        return acyclic != null ? acyclic : table.value(solver(), position);
    }
}
