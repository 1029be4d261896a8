package whowins.engine.tables;

import whowins.solve.GameGraph;
import whowins.solve.ValueStore;

/**
 * Makes a solver, anew whenever the keys change. A table holds one solver for each class of factory, so for each lambda
 * expression in the source.
 */
@FunctionalInterface
public interface SolverConstructor<S extends ValueStore> {
    S create(GameGraph graph, TableCache cache);
}
