/** Detects a search that has run into play without end, and says which move to blame. */
@NullMarked
package whowins.engine.endless;

import org.jspecify.annotations.NullMarked;
