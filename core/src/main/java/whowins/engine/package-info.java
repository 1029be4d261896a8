/** The engine's entry points: a session answers and explains the cases of one game. */
@NullMarked
package whowins.engine;

import org.jspecify.annotations.NullMarked;
