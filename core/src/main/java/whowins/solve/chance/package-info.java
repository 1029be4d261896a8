/** Games of turns with chance: interval iteration in doubles, and strategy iteration in fractions. */
@NullMarked
package whowins.solve.chance;

import org.jspecify.annotations.NullMarked;
