/** The file of {@code --table}: answers and solvers' tables that outlive a run. */
@NullMarked
package whowins.engine.saved;

import org.jspecify.annotations.NullMarked;
