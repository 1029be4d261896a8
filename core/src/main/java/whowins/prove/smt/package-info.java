/** Terms over bounded integers, their SMT-LIB, and the solver behind one interface. It knows nothing of games. */
@NullMarked
package whowins.prove.smt;

import org.jspecify.annotations.NullMarked;
