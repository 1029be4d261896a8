/** Take-and-break games: their Grundy values, proved periods and winning moves. */
@NullMarked
package whowins.solve.heap;

import org.jspecify.annotations.NullMarked;
