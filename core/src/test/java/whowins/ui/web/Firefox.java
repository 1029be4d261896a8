package whowins.ui.web;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import whowins.installed.Installed;

final class Firefox extends Browser {
    private static final String TESTS = "the tests in Firefox";

    private final FirefoxDriver driver;
    private final Queue<String> errors = new ConcurrentLinkedQueue<>();

    private Firefox(FirefoxDriver driver) {
        super(driver);
        this.driver = driver;
        new LogInspector(driver).onJavaScriptException(entry -> errors.add(entry.getText()));
    }

    /** Debian has no geckodriver, so without one the caller's tests are skipped even where the other programs are promised. */
    static Firefox start() {
        Path geckodriver = Installed.optionalProgram(TESTS, "geckodriver");
        Path firefox = Installed.program(TESTS, "firefox-esr", "firefox", "firefox-esr");
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(firefox)
                .addArguments("-headless")
                .enableBiDi();
        options.addPreference("network.dns.disabled", true).addPreference("network.proxy.type", 0);
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(geckodriver.toFile())
                .withTimeout(Served.PATIENCE)
                .build();
        return new Firefox(new FirefoxDriver(service, options));
    }

    @Override
    void setWidth(int pixels) {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(pixels, 1400);
    }

    @Override
    List<String> errors() {
        return Stream.generate(errors::poll).takeWhile(Objects::nonNull).toList();
    }
}
