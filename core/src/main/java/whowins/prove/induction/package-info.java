/** Proves a formula for every position by well-founded induction: invariants, ranking functions and witnesses. */
@NullMarked
package whowins.prove.induction;

import org.jspecify.annotations.NullMarked;
