/** Positions as 64-bit keys: bit fields where they fit, and serial numbers where they do not. */
@NullMarked
package whowins.compile.keys;

import org.jspecify.annotations.NullMarked;
