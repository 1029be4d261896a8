/** The solvers of a session with their transposition tables: which cases share them, and how positions become keys. */
@NullMarked
package whowins.engine.tables;

import org.jspecify.annotations.NullMarked;
