/** The page's HTTP server: it checks each request's origin, runs it as a job within limits, and answers in JSON. */
@NullMarked
package whowins.ui.web;

import org.jspecify.annotations.NullMarked;
