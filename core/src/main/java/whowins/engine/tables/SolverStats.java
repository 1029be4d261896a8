package whowins.engine.tables;

import java.util.Set;
import whowins.passes.transitions.Transformation;

/**
 * Which method answered, and what it stored.
 *
 * @param solver which solver ran, in words
 * @param packing how positions became keys
 * @param table how keys were stored
 * @param transformations those of the rules, on which it ran
 */
public record SolverStats(
        String solver, long positions, long bytes, String packing, String table, Set<Transformation> transformations) {
    public SolverStats(String solver, long positions, long bytes, String packing, String table) {
        this(solver, positions, bytes, packing, table, Set.of());
    }

    public SolverStats withPositions(long count) {
        return new SolverStats(solver, count, bytes, packing, table, transformations);
    }

    public SolverStats with(Set<Transformation> used) {
        return new SolverStats(solver, positions, bytes, packing, table, used);
    }
}
