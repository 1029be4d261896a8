/** Reads and writes cases as a judge's input lays them out. */
@NullMarked
package whowins.input.text;

import org.jspecify.annotations.NullMarked;
