/** Pictures of tables and sequences, as PNG or SVG, without a display. */
@NullMarked
package whowins.ui.plot;

import org.jspecify.annotations.NullMarked;
