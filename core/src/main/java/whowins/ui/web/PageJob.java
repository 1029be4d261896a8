package whowins.ui.web;

import whowins.Budget;
import whowins.facade.CommandFacade;

/**
 * What a route works with.
 *
 * @param printed output that is sent even if the job then fails
 */
record PageJob(RequestForm form, Budget budget, BoundedText printed) {
    CommandFacade facade() {
        return new CommandFacade(budget);
    }
}
