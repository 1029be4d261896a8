/** The small imperative form of an exported program, and what its printers share. It knows nothing of games. */
@NullMarked
package whowins.export.imperative;

import org.jspecify.annotations.NullMarked;
