/** The search for the smallest case that breaks a claim, or on which two rules files differ. */
@NullMarked
package whowins.tools.check;

import org.jspecify.annotations.NullMarked;
