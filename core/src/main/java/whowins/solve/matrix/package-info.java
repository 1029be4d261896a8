/** Zero-sum matrix games, solved exactly by linear programming. */
@NullMarked
package whowins.solve.matrix;

import org.jspecify.annotations.NullMarked;
