/** The one form of a game's moves that passes rewrite and back ends read. */
@NullMarked
package whowins.passes.transitions;

import org.jspecify.annotations.NullMarked;
