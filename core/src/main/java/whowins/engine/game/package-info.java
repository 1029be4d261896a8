/** A compiled game and its rules of play on plain positions: legal moves, results and notation. Nothing here solves. */
@NullMarked
package whowins.engine.game;

import org.jspecify.annotations.NullMarked;
