/** Games solved one strongly connected component at a time: the search itself, and scores that repeat or are only ordered. */
@NullMarked
package whowins.solve.components;

import org.jspecify.annotations.NullMarked;
