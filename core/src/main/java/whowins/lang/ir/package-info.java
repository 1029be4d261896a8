/** The typed tree, in which every name is resolved and every type known, and the values that it computes with. */
@NullMarked
package whowins.lang.ir;

import org.jspecify.annotations.NullMarked;
