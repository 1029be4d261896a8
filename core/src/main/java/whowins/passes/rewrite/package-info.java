/** Turns a transition system into a cheaper one that plays the same. */
@NullMarked
package whowins.passes.rewrite;

import org.jspecify.annotations.NullMarked;
