package whowins.formula.learn;

import whowins.lang.ir.Case;

/**
 * One input with its true answer.
 *
 * @param values of the variables that a formula may read
 * @param answer a number, or a player's value
 */
public record Example(Case values, long answer, long size) {}
