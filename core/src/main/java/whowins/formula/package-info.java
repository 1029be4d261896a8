/** What the search for a formula shares: the solved cases, and a candidate formula in compiled form. */
@NullMarked
package whowins.formula;

import org.jspecify.annotations.NullMarked;
