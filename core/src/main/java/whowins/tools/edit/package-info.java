/** What an editor asks about rules as they are typed: every mistake, and what a name means. */
@NullMarked
package whowins.tools.edit;

import org.jspecify.annotations.NullMarked;
