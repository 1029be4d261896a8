/** Bytecode for expressions, and the builders of classes and methods. */
@NullMarked
package whowins.compile.expr;

import org.jspecify.annotations.NullMarked;
