/** A game's answers: it picks the solver from the rules, keeps the tables, and explains. */
@NullMarked
package whowins.engine;

import org.jspecify.annotations.NullMarked;
