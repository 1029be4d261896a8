/** What all solvers share: a game as a graph of 64-bit keys. Nothing here or below knows the language. */
@NullMarked
package whowins.solve;

import org.jspecify.annotations.NullMarked;
