/**
 * The run-time library and the solvers of exported programs, written once for every target. They are the {@code .lib} resources,
 * in a text form of {@link whowins.export.imperative.CodeStmt}:
 *
 * <pre>
 * ## a remark that stays in the file
 * # a comment that is exported with what follows it
 * native len(xs: [T]): int;                      written for each target, in its prelude
 * var values: [small];                           a global; its module's instance owns it
 * record Move { child: small, gain: int if SCORED }
 * fn f(xs: [T], ref ys: [T], own n: int): T { ... }
 * </pre>
 *
 * Types are {@code int small byte bool real}, lists {@code [T]}, tuples {@code (A, B)}, indices {@code {K}} and records; a single
 * capital is a type variable. A record that is {@code by f} is ordered by that function. Statements are {@code let}, {@code view}
 * and {@code ref} declarations, assignments, {@code if}, {@code while}, {@code for x in xs}, {@code for i in a..b}, {@code
 * try}, {@code break}, {@code return} and {@code fail}. Operators check nothing; {@code plus}, {@code minus} and {@code times} do.
 * A name that no file declares is bound by the exporter, and {@code m::name} looks into a bound module.
 */
@NullMarked
package whowins.export.library;

import org.jspecify.annotations.NullMarked;
