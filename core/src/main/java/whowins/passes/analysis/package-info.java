/** Static analyses of the typed tree. Each returns facts, and writes no bytecode. */
@NullMarked
package whowins.passes.analysis;

import org.jspecify.annotations.NullMarked;
