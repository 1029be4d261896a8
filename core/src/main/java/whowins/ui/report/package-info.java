/** Results as text and JSON, for both front ends. */
@NullMarked
package whowins.ui.report;

import org.jspecify.annotations.NullMarked;
