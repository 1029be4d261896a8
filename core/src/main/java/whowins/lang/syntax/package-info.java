/** The lexer and the recursive-descent parser: rules text to a syntax tree. Names and types mean nothing here yet. */
@NullMarked
package whowins.lang.syntax;

import org.jspecify.annotations.NullMarked;
