/**
 * The public API of whowins, and its only exported package. {@link whowins.Game} solves a game that is stated as rules,
 * {@link whowins.HeapGame} a take-and-break game, and {@link whowins.MatrixGame} a matrix game.
 *
 * <p>Every type is immutable and safe between threads. Nothing prints or exits. A call spends a {@link whowins.Budget},
 * and a failure that is foreseen is a {@link whowins.WhowinsException}. No argument or result is null unless it is
 * marked so.
 *
 * <p>A call works on a thread of its own while the caller waits, so the size of the caller's stack does not matter.
 * Listeners and streams are used from that thread.
 */
@NullMarked
package whowins;

import org.jspecify.annotations.NullMarked;
