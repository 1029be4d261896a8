/**
 * The methods that value a position, one class each. {@link whowins.engine.method.MethodChain} holds the ordered list that picks
 * among them.
 */
@NullMarked
package whowins.engine.method;

import org.jspecify.annotations.NullMarked;
