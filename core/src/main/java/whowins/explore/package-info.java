/** Solves many cases within a budget, for all who need examples. */
@NullMarked
package whowins.explore;

import org.jspecify.annotations.NullMarked;
