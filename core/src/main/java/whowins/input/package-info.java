/** A game's input. {@code CaseSpace} is the way in. Nothing here or below knows of moves. */
@NullMarked
package whowins.input;

import org.jspecify.annotations.NullMarked;
