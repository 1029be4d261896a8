/** Bytecode for moves and their statements, and the base classes of generated play. */
@NullMarked
package whowins.compile.moves;

import org.jspecify.annotations.NullMarked;
