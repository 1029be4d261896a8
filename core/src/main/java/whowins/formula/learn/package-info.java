/**
 * Fits a formula to examples. Terms come from bottom-up enumeration; coefficients, thresholds, periods and automata are solved
 * for; a decision tree joins them; and the examples that it gets wrong are fed back.
 */
@NullMarked
package whowins.formula.learn;

import org.jspecify.annotations.NullMarked;
