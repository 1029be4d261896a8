/** Prints the imperative form as C++. */
@NullMarked
package whowins.export.cpp;

import org.jspecify.annotations.NullMarked;
