/** What every stage shares: source text and locations, the two kinds of failure, the budget, and safe file writes. */
@NullMarked
package whowins.base;

import org.jspecify.annotations.NullMarked;
