/**
 * Finds a short expression that fits some examples, by bottom-up enumeration. It knows nothing of games, and trusts
 * nothing.
 */
@NullMarked
package whowins.formula.learn;

import org.jspecify.annotations.NullMarked;
