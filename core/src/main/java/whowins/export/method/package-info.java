/** The solving code of an exported program: the library's solvers and the formulas, bound to one game. */
@NullMarked
package whowins.export.method;

import org.jspecify.annotations.NullMarked;
