/** Bytecode for play on positions that are packed into one word. */
@NullMarked
package whowins.compile.packed;

import org.jspecify.annotations.NullMarked;
