/** A game's answers over one or two ranges of cases. */
@NullMarked
package whowins.tools.tabulate;

import org.jspecify.annotations.NullMarked;
