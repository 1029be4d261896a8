/** Translates rules into SMT terms by symbolic execution, with each way in which they can fail. */
@NullMarked
package whowins.prove.encode;

import org.jspecify.annotations.NullMarked;
