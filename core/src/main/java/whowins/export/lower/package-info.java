/** The rules' expressions, statements, input and output, translated to the imperative form. */
@NullMarked
package whowins.export.lower;

import org.jspecify.annotations.NullMarked;
