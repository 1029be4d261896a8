/** The reasons for an answer: the value of each move, a line of best play, Grundy values, mixed strategies. */
@NullMarked
package whowins.engine.explain;

import org.jspecify.annotations.NullMarked;
