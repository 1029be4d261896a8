/** A disjunctive sum as one game graph, for when the Sprague-Grundy theorem does not apply. */
@NullMarked
package whowins.solve.sums;

import org.jspecify.annotations.NullMarked;
