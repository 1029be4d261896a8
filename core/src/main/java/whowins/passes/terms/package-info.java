/** Reasoning about expressions: building, comparing and simplifying them, and showing what holds of them. */
@NullMarked
package whowins.passes.terms;

import org.jspecify.annotations.NullMarked;
