package whowins.ui.web;

import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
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
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser from the PATH. It and its driver are named to Selenium, which so looks for none and downloads none. */
abstract class Browser implements AutoCloseable {
    /** Selenium warns that it lacks the DevTools protocol of this version, which the tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    static {
        SELENIUM.setLevel(Level.SEVERE);
    }

    private final RemoteWebDriver driver;

    Browser(RemoteWebDriver driver) {
        this.driver = driver;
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

    /** Leaves one blank tab, which has none of the scripts of {@link Chromium#beforeEachPage}. */
    void closeAllTabs() {
        Set<String> old = driver.getWindowHandles();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        old.forEach(tab -> driver.switchTo().window(tab).close());
        driver.switchTo().window(fresh);
    }

    /** Waits until this file has been downloaded. */
    Path downloaded(Path file) {
        await("the download " + file.getFileName(), () -> file.toFile().length() > 0);
        return file;
    }

    abstract void setWidth(int pixels);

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

    /** Clicks with the mouse on the middle of the first match, this many times in quick succession. */
    void clickOn(String selector, int times) {
        await(selector, () -> !all(selector).isEmpty());
        WebElement target = all(selector).get(0);
        script("arguments[0].scrollIntoView({ block: 'center' })", target);
        // The way there keeps it from counting as one more of the clicks before.
        Actions mouse = new Actions(driver, Duration.ZERO).moveToLocation(0, 0).moveToElement(target);
        for (int i = 0; i < times; i++) {
            mouse.click().pause(i + 1 < times ? 200 : 0);
        }
        mouse.perform();
    }

    String value(String selector) {
        return all(selector).get(0).getDomProperty("value");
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
    abstract List<String> errors();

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
