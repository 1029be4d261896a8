package whowins.ui.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** The work behind one route. */
@FunctionalInterface
interface RouteHandler {
    /** Does the work within the job's limits, and writes the keys of its result into an object that is open. */
    void run(RequestForm form, Job job, JsonGenerator json) throws IOException;
}
