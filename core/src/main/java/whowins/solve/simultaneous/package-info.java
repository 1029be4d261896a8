/** Backward induction for games in which both players move at once: a matrix game in each position. */
@NullMarked
package whowins.solve.simultaneous;

import org.jspecify.annotations.NullMarked;
