/** Transposition tables, and the other primitive collections of the solvers. */
@NullMarked
package whowins.solve.store;

import org.jspecify.annotations.NullMarked;
