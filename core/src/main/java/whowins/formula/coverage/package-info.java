/**
 * Branch coverage of a game's rules. The rules are instrumented and compiled as any others are, and a trace of play
 * reports its branch distance to each goal: 0 where it met the goal, and otherwise how far it fell short.
 */
@NullMarked
package whowins.formula.coverage;

import org.jspecify.annotations.NullMarked;
