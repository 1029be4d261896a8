/** A judge's test data: choosing it, writing it and validating it. */
@NullMarked
package whowins.tools.testdata;

import org.jspecify.annotations.NullMarked;
