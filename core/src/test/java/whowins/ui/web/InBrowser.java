package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The fixture of the browser tests: one browser for a class, and a new server and a blank tab for each test. */
abstract class InBrowser {
    static final String PANEL = "[role=tabpanel]:not([hidden])";
    static final String VERDICT = PANEL + " .answer:not([aria-busy=true]) .verdict";

    static Browser browser;

    @RegisterExtension
    final OwnServer own = new OwnServer();

    Browser start() {
        return Chromium.start();
    }

    static Chromium chromium() {
        return (Chromium) browser;
    }

    /** Visits a link. The state is names and values by turns. */
    void open(String... state) {
        browser.visit(own.client().address() + (state.length == 0 ? "" : "#" + Served.form(state)));
    }

    /** Makes a move from the list, and waits for the answer. */
    static void pick(String move) {
        String before = browser.text(PANEL + " .answer");
        browser.click(PANEL + " .moves", move);
        browser.await(
                "the reply", () -> isIdle() && !browser.text(PANEL + " .answer").equals(before));
    }

    /** Clicks a cell of the drawn position, as figure, row and column, and waits for any answer. */
    static void clickCell(String cell) {
        browser.awaitText(VERDICT, "");
        browser.clickOn(PANEL + " [data-cell='" + cell + "']", 1);
        browser.await("the reply", InBrowser::isIdle);
    }

    static boolean isIdle() {
        return browser.all(PANEL + " [aria-busy=true]").isEmpty();
    }

    /** Not before all tests, so that without a browser each is counted as skipped. */
    @BeforeEach
    void startBrowser() {
        browser = browser == null ? start() : browser;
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
