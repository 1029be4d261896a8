/** The lexer and the recursive-descent parser: rules text to a syntax tree; and the printer, for the way back. */
@NullMarked
package whowins.lang.syntax;

import org.jspecify.annotations.NullMarked;
