/**
 * The language's operators and library, which generated code calls. A {@code site} numbers the source location to
 * blame.
 */
@NullMarked
package whowins.compile.runtime;

import org.jspecify.annotations.NullMarked;
