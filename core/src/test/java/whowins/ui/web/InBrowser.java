package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The fixture of the browser tests: one browser for a class, and a new server and a blank tab for each test. */
abstract class InBrowser {
    static Browser browser;

    @RegisterExtension
    final OwnServer own = new OwnServer();

    /** Not before all tests, so that without a browser each is counted as skipped. */
    @BeforeEach
    void startBrowser() {
        browser = browser == null ? Browser.start() : browser;
        browser.setWidth(1300);
    }

    /** Also closes the tabs, so that the page asks nothing of a server that is about to stop. */
    @AfterEach
    void theConsoleIsClean() {
        if (browser != null) {
            List<String> errors = browser.errors();
            browser.closeAllTabs();
            assertThat(errors).isEmpty();
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }
}
