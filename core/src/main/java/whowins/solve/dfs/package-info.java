/** Memoised depth-first search of acyclic games: negamax for outcomes and scores, and mex for Grundy values. */
@NullMarked
package whowins.solve.dfs;

import org.jspecify.annotations.NullMarked;
