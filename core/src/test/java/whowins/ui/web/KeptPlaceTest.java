package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** That nothing done in one panel, or to the tab, loses what was done in another. */
class KeptPlaceTest extends InBrowser {
    private static final String TABS = "[role=tablist]";

    @Test
    void anotherGameLeavesTheFieldsAndTheMatchOfTheFirst() {
        open("game", "game31", "tab", "play", "claim", "total > 1", "position", "35", "start", "", "input", "12");
        pick("lay 2");
        browser.click("header", "letters");
        browser.awaitText(VERDICT, "Alice");
        browser.reload();
        browser.click("header", "game31");
        browser.awaitText(VERDICT, "You played lay 2");
        assertThat(Stream.of("claim", "position", "input").map(name -> browser.value("[name=" + name + "]")))
                .containsExactly("total > 1", "35", "12");
    }

    @Test
    void aCellOfATableIsSolvedAndPlayIsLeftAlone() {
        open("game", "game31", "tab", "play");
        pick("lay 2");
        browser.click(TABS, "Table");
        browser.await(
                "the heat map",
                () -> Boolean.TRUE.equals(browser.script("return !!document.querySelector('canvas')?.style.height")));
        browser.script("document.querySelector('canvas').focus()");
        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER);
        browser.awaitText(VERDICT, "total = 4");
        assertThat(browser.value("[name=position]")).isEqualTo("laid=\"13\"");
        browser.click(TABS, "Play");
        assertThat(browser.text(VERDICT)).contains("You played lay 2");
        assertThat(browser.value("[name=start]")).isEmpty();
    }

    @Test
    void aCellOfATableOverAConstIsNotSolvedAsAnotherGame() {
        open("game", "game31", "tab", "table", "ranges", "target=5..9 laid=1");
        browser.click(PANEL, "Draw");
        browser.awaitText(PANEL + " .answer", "give the const target its value");
        browser.clickOn("canvas", 1);
        assertThat(browser.all("#table:not([hidden])")).hasSize(1);
    }

    @Test
    void aFailedOrCancelledRequestLeavesTheMatch() {
        open("rules", """
        given n: 0..9
        def spins() = any((i * i + j) % 1009 < 0 for i in 1..1e9 for j in 1..1e9)
        move step if n > 0 and (n < 9 or not spins()): n -= 1
        """, "tab", "play", "start", "5");
        browser.click(PANEL, "New game");
        pick("step");
        browser.fill("[name=start]", "x" + Keys.ENTER);
        browser.awaitText(VERDICT, "Something to mend");
        browser.fill("[name=start]", "9" + Keys.ENTER);
        browser.click("#progress", "Cancel");
        browser.awaitText(VERDICT, "Cancelled");
        pick("step");
        assertThat(browser.all(PANEL + " tbody tr")).hasSize(4);
        assertThat(browser.all(".trouble")).isEmpty();
    }

    @Test
    void aJobGoesOnWhileAnotherPanelWorks() {
        open(
                "rules",
                "given n: 0..9\nmove step if n > 0 and (n < 9 or all(i != -j for i in 1..1e9 for j in 1..1e9)): n -= 1",
                "tab",
                "judge",
                "input",
                "9",
                "position",
                "3");
        browser.click(PANEL, "Run");
        browser.awaitText("#progress", "Cancel");
        browser.click(TABS, "Solve");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "first wins");
        assertThat(browser.all("#judge-tab.working")).hasSize(1);
        browser.click(TABS, "Judge");
        browser.click("#progress", "Cancel");
        browser.awaitText(VERDICT, "Cancelled");
    }

    @Test
    void backForwardAndALinkReturnToThePlace() {
        String input = "356\n".repeat(1000);
        open("game", "game31", "input", input);
        pick("lay 1");
        pick("lay 2");
        browser.script("history.back()");
        browser.awaitText(VERDICT, "total = 1,");
        browser.script("history.forward()");
        browser.awaitText(VERDICT, "total = 3,");
        browser.click(TABS, "Play");
        pick("lay 5");
        browser.click("header", "letters");
        browser.awaitText(VERDICT, "Alice");
        browser.script("history.back()");
        browser.awaitText(VERDICT, "You played lay 5");
        browser.click("header", "Copy link");
        browser.visitInNewTab(browser.address());
        browser.awaitText(VERDICT, "You played lay 5");
        browser.click(TABS, "Solve");
        browser.awaitText(VERDICT, "total = 3,");
        assertThat(browser.value("#judge-input")).isEqualTo(input);
    }

    @Test
    void backThroughOtherGamesKeepsWhatWasTypedSince() {
        open("game", "game31", "tab", "check");
        browser.click("header", "letters");
        browser.click("header", "game31");
        browser.fill("[name=claim]", "typed later");
        browser.script("history.go(-1)");
        browser.awaitText("#game-name", "letters");
        browser.script("history.go(-1)");
        browser.awaitText("#game-name", "game31");
        assertThat(browser.value("[name=claim]")).isEqualTo("typed later");
    }

    @Test
    void aReloadWhileTheOpponentThinksKeepsTheMove() {
        // Only the positions far along the way are slow, so the start is drawn at once.
        open(
                "rules",
                "var n = 0\nmove step if n < 50 or any(i == -j for i in 1..1e9 for j in 1..1e9): n += 1",
                "tab",
                "play",
                "start",
                "");
        browser.click(PANEL, "New game");
        browser.click(PANEL + " .moves", "step");
        browser.awaitText("#progress", "Cancel");
        browser.reload();
        browser.click("#progress", "Cancel");
        browser.awaitText(VERDICT, "Try again");
        browser.reload();
        browser.awaitText(VERDICT, "Your move");
    }

    /** A reload takes the address as it starts, and the page can still write a newer one before it unloads. */
    @Test
    void aReloadOfTheAddressBeforeTheLastKeepsTheMatch() {
        open("rules", "var n = 0\nmove step if n < 5: n += 1", "tab", "play", "start", "");
        browser.script("const write = history.replaceState.bind(history);"
                + " history.replaceState = (...entry) => { window.earlier = location.hash; write(...entry); };"
                + " window.goBack = () => write(history.state, '', window.earlier);");
        browser.click(PANEL, "New game");
        browser.await("the match in the address", () -> browser.address().contains("match="));

        browser.script("window.goBack()");
        browser.reload();

        browser.awaitText(VERDICT, "Your move");
    }

    @Test
    void aMatchKeepsItsOwnRulesThroughAnEditAndAReload() {
        open("game", "take-three", "tab", "play");
        pick("take 1");
        browser.typeInEditor("move broken");
        browser.reload();
        browser.awaitText(VERDICT, "You played take 1");
        assertThat(browser.all("#play .stale")).hasSize(1);
    }

    @Test
    void aLinkOfVersionOneGivesPlayItsPosition() {
        open("game", "take-three", "position", "7", "tab", "play", "side", "second");
        assertThat(browser.value("[name=start]")).isEqualTo("7");
    }

    @Test
    void aLinkSaysWhatItLacksOrCannotOpen() {
        open("game", "nmi");
        browser.awaitText("#notice", "“nmi”, which whowins does not have");
        browser.script(
                "const field = document.getElementById('judge-input'); field.value = '1\\n'.repeat(60000); field.dispatchEvent(new Event('input'))");
        browser.click("header", "Copy link");
        browser.awaitText("#notice", "too long for a link");
    }

    @Test
    void judgeKeepsTheAnswersBeforeABadCaseOrTheTimeLimit() {
        open(
                "rules",
                "cases eof\ngiven n: 0..9\nmove step if 6 / (8 - n) > -9 and 0 < n < 8 or n == 9 and any(i == -j for i in 1..1e9 for j in 1..1e9): n -= 1",
                "tab",
                "judge",
                "input",
                "1 2 8",
                "timeout",
                "2");
        browser.click(PANEL, "Run");
        browser.awaitText(VERDICT, "by zero");
        assertThat(browser.text(PANEL + " .answer > pre")).isEqualToIgnoringWhitespace("first second");
        browser.fill("#judge-input", "2 9");
        browser.click(PANEL, "Run");
        browser.awaitText(VERDICT, "Raise the time limit below");
        assertThat(browser.text(PANEL + " .answer > pre").strip()).isEqualTo("second");
        browser.awaitText("#rules-status", "well formed");
    }
}
