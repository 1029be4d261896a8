/** Depth-first search that folds over a range of moves without making each. */
@NullMarked
package whowins.solve.ranges;

import org.jspecify.annotations.NullMarked;
