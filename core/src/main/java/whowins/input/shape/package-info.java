/** The input types of a game, with their bounds evaluated for one case. */
@NullMarked
package whowins.input.shape;

import org.jspecify.annotations.NullMarked;
