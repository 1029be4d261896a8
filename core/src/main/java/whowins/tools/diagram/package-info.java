/** Draws positions as grids, heaps and graphs, and finds the cells that each move changes. */
@NullMarked
package whowins.tools.diagram;

import org.jspecify.annotations.NullMarked;
