/** Solves every position of a finite game on Apache Spark. Start at {@link whowins.spark.LayeredSolver}. */
@NullMarked
package whowins.spark;

import org.jspecify.annotations.NullMarked;
