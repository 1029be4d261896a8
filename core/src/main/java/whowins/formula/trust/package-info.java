/** Tests a candidate formula, and decides whether it may be used. */
@NullMarked
package whowins.formula.trust;

import org.jspecify.annotations.NullMarked;
