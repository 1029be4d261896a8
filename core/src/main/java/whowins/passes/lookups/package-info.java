/** Replaces scans by look-ups in tables that are made once, and loops by shorter ones. */
@NullMarked
package whowins.passes.lookups;

import org.jspecify.annotations.NullMarked;
