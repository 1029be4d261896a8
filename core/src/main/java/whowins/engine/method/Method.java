package whowins.engine.method;

import whowins.base.Meter;
import whowins.engine.Session;
import whowins.engine.tables.SolverOption;
import whowins.solve.GameGraph;
import whowins.solve.Solver;
import whowins.solve.dfs.GrundySearch;
import whowins.solve.dfs.OutcomeSearch;
import whowins.solve.dfs.RemotenessSearch;
import whowins.solve.dfs.ScoreSearch;
import whowins.solve.retrograde.RetrogradeSolver;

/** The solvers that a table can hold. */
public enum Method {
    OUTCOME("memoised search"),
    SCORE("memoised search for points"),
    GRUNDY("Grundy values"),
    REMOTENESS("memoised search for the length of play"),
    RETROGRADE("retrograde analysis"),
    /** Retrograde analysis of every reachable position, which the length of play needs. */
    WHOLE_RETROGRADE("retrograde analysis");

    final String description;

    Method(String description) {
        this.description = description;
    }

    public Solver solver(GameGraph graph, Session session) {
        Meter meter = session.meter();
        boolean complete = session.has(SolverOption.EVERY_POSITION);
        long forever = session.game().rules().forever();
        Solver solver = switch (this) {
            case OUTCOME -> new OutcomeSearch(graph, meter, complete);
            case SCORE -> new ScoreSearch(graph, meter);
            case GRUNDY -> new GrundySearch(graph, meter);
            case REMOTENESS -> new RemotenessSearch(graph, meter);
            case RETROGRADE -> new RetrogradeSolver(graph, meter, forever, complete);
            case WHOLE_RETROGRADE -> new RetrogradeSolver(graph, meter, forever, true);
        };
        // What a search has seen when it stops early depends on its threads. The length of play stops at a limit.
        boolean stopsEarly = this == OUTCOME && !complete;
        if (session.has(SolverOption.ONE_THREAD)
                || this == REMOTENESS
                || (stopsEarly && session.has(SolverOption.REPEATABLE))) {
            solver.keepToOneThread();
        }
        return solver;
    }
}
