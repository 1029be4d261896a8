/** Proves or refutes a claim about every case of a game. */
@NullMarked
package whowins.prove;

import org.jspecify.annotations.NullMarked;
