/** Proves, by abstract interpretation over affine forms, that some rules are a take-and-break game. */
@NullMarked
package whowins.passes.recognise;

import org.jspecify.annotations.NullMarked;
