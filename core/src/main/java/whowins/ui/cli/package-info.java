/** The command line: one class for each command, listed in {@code CommandRegistry}. */
@NullMarked
package whowins.ui.cli;

import org.jspecify.annotations.NullMarked;
