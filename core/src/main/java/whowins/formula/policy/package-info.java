/** Learns a greedy policy, by which the best move is the one with the largest key, and writes it as a program. */
@NullMarked
package whowins.formula.policy;

import org.jspecify.annotations.NullMarked;
