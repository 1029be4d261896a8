package whowins.ui.web;

import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import whowins.installed.Installed;

/** A headless Chromium from the PATH. Both programs are named to Selenium, so it looks for none and downloads none. */
final class Browser implements AutoCloseable {
    /** Selenium warns that it lacks the DevTools protocol of this version, which the tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final String TESTS = "the browser tests";

    private final ChromeDriver driver;

    private Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    /** Skips the caller's tests where there is no browser, or fails them where one was promised. */
    static Browser start() {
        Path chromium = Installed.program(TESTS, "chromium", "chromium", "chromium-browser", "google-chrome");
        Path chromedriver = Installed.program(TESTS, "chromium-driver", "chromedriver");
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions().setBinary(chromium.toFile());
        options.addArguments("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run");
        options.addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        options.addArguments("--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.toFile())
                .withTimeout(Served.PATIENCE)
                .build();
        return new Browser(new ChromeDriver(service, options));
    }

    /** Storage goes by the port, so a new server meets a new visitor. */
    void visit(String address) {
        driver.get(address);
        awaitText("#game-name", "");
    }

    void reload() {
        driver.navigate().refresh();
        awaitText("#game-name", "");
    }

    /** Opens another tab at this address, and gives the handle of the one that was in front. */
    String visitInNewTab(String address) {
        String left = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        visit(address);
        return left;
    }

    /** Gives the handle of the tab that was in front. */
    String switchTo(String tab) {
        String left = driver.getWindowHandle();
        driver.switchTo().window(tab);
        return left;
    }

    /** Leaves one blank tab, which has none of the scripts of {@link #beforeEachPage}. */
    void closeAllTabs() {
        Set<String> old = driver.getWindowHandles();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        old.forEach(tab -> driver.switchTo().window(tab).close());
        driver.switchTo().window(fresh);
    }

    void beforeEachPage(String script) {
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    void downloadTo(Path folder) {
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    /** Waits until this file has been downloaded. */
    Path downloaded(Path file) {
        await("the download " + file.getFileName(), () -> file.toFile().length() > 0);
        return file;
    }

    void setWidth(int pixels) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", pixels, "height", 1400, "deviceScaleFactor", 1, "mobile", false));
    }

    String address() {
        return driver.getCurrentUrl();
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** The visible text of all that matches. */
    String text(String selector) {
        return (String) script(
                "return [...document.querySelectorAll(arguments[0])].filter(each => each.checkVisibility())"
                        + ".map(each => each.innerText).join('\\n')",
                selector);
    }

    /** Waits for visible text that is not empty and holds this. */
    void awaitText(String selector, String expected) {
        await(selector + " to show `" + expected + "`", () -> {
            String text = text(selector);
            return !text.isEmpty() && text.contains(expected);
        });
    }

    /** Clicks the visible button whose text starts so, once there is one. */
    void click(String within, String label) {
        await("a button `" + label + "` in " + within, () -> {
            try {
                Optional<WebElement> button = all(within + " button").stream()
                        .filter(each -> each.getText().startsWith(label))
                        .findFirst();
                button.ifPresent(WebElement::click);
                return button.isPresent();
            } catch (StaleElementReferenceException redrawn) {
                return false;
            }
        });
    }

    /** Replaces what a field holds. */
    void fill(String selector, String text) {
        WebElement field = all(selector).get(0);
        field.clear();
        field.sendKeys(text);
    }

    /** Types into whatever has the focus. */
    void press(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    /** Types at the very end of the rules. */
    void typeInEditor(CharSequence... keys) {
        script("const editor = document.querySelector('.CodeMirror').CodeMirror;"
                + " editor.focus(); editor.execCommand('goDocEnd')");
        press(keys);
    }

    void tabTo(String label) {
        await("the focus to reach `" + label + "`", () -> {
            press(Keys.TAB);
            return driver.switchTo().activeElement().getText().startsWith(label);
        });
    }

    String rules() {
        return (String) script("return document.querySelector('.CodeMirror').CodeMirror.getValue()");
    }

    Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Script errors, failed requests and breaches of the content security policy, since the last call. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    void await(String what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(Served.PATIENCE);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                fail("waited in vain for " + what + "; the page says:\n" + text("body") + "\n" + errors());
            }
            driver.executeAsyncScript("requestAnimationFrame(arguments[0])");
        }
    }

    /** Leaves the page, so that it asks nothing of a server that is about to stop. */
    void leave() {
        driver.get("about:blank");
    }

    @Override
    public void close() {
        driver.quit();
    }
}
