/** Prints the imperative form as Java. */
@NullMarked
package whowins.export.java;

import org.jspecify.annotations.NullMarked;
