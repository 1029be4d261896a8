/** A game between a person and a perfect opponent, for any front end. */
@NullMarked
package whowins.tools.play;

import org.jspecify.annotations.NullMarked;
