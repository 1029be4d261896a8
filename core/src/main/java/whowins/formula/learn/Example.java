package whowins.formula.learn;

import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Case;

/**
 * One input with its true answer.
 *
 * @param values of the variables that a formula may read
 * @param answer a number, or a player's value
 */
public record Example(Case values, long answer, long size) {
    /** Whether a value is the answer; modulo a number, unless that is 0. */
    public boolean agrees(@Nullable Long value, long modulus) {
        return value != null
                && (modulus == 0 ? value == answer : Math.floorMod(value, modulus) == Math.floorMod(answer, modulus));
    }
}
