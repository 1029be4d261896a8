/** The ways to state a game's answer as a function: of the whole case, or as a sum over parts. */
@NullMarked
package whowins.formula.model;

import org.jspecify.annotations.NullMarked;
