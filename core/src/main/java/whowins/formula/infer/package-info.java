/** Searches for a trusted formula, and answers large cases with it. */
@NullMarked
package whowins.formula.infer;

import org.jspecify.annotations.NullMarked;
