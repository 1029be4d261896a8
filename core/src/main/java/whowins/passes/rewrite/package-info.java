/** Transformations from one typed tree to another. */
@NullMarked
package whowins.passes.rewrite;

import org.jspecify.annotations.NullMarked;
