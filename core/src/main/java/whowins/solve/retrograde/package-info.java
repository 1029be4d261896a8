/** Retrograde analysis, for games in which positions repeat. */
@NullMarked
package whowins.solve.retrograde;

import org.jspecify.annotations.NullMarked;
