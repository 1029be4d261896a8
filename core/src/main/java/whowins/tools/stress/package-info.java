/** The search for the smallest input that another program gets wrong. */
@NullMarked
package whowins.tools.stress;

import org.jspecify.annotations.NullMarked;
