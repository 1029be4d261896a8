/** Z3 in a child process, which speaks SMT-LIB over its standard streams. */
@NullMarked
package whowins.z3;

import org.jspecify.annotations.NullMarked;
