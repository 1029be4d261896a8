/** The typed tree to JVM classes, through ASM. {@code CompiledForms} is the way in for play. */
@NullMarked
package whowins.compile;

import org.jspecify.annotations.NullMarked;
