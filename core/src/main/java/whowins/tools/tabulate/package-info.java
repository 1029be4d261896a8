/** A game's answers over ranges of cases, as a table or as a list. */
@NullMarked
package whowins.tools.tabulate;

import org.jspecify.annotations.NullMarked;
