package whowins.engine.tables;

/**
 * Which method answered, and what it stored.
 *
 * @param solver which solver ran, in words
 * @param packing how positions became keys
 * @param table how keys were stored
 */
public record SolverStats(String solver, long positions, long bytes, String packing, String table) {}
