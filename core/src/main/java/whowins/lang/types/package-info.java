/**
 * A syntax tree to the typed tree, in three passes: names are resolved and types inferred by unification ({@code
 * ExprInference}), the tree is built once every type is known ({@code ExprBuilder}), and each declaration is held to
 * what it may read ({@code AccessCheck}).
 */
@NullMarked
package whowins.lang.types;

import org.jspecify.annotations.NullMarked;
