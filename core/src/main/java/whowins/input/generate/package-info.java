/** Enumerates cases by size, samples them, mutates them and shrinks them. */
@NullMarked
package whowins.input.generate;

import org.jspecify.annotations.NullMarked;
