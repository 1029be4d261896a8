/** A game as one source file for a judge: the analyses that choose its method. */
@NullMarked
package whowins.export;

import org.jspecify.annotations.NullMarked;
