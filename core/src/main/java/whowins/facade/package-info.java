/** The front ends' one way in. It adds to the public API the jobs that are not public, and runs them the same way. */
@NullMarked
package whowins.facade;

import org.jspecify.annotations.NullMarked;
