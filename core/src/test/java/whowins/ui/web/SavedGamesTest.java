package whowins.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import whowins.Game;

/** That no click loses the user's work, in a real browser. */
class SavedGamesTest extends InBrowser {
    private static final String SHARED = "given n: 0..9\nmove if n > 0: n -= 1\n";
    private static final String LINK = "#" + Served.form("game", "my-game", "rules", SHARED, "position", "3");
    private static final String OWN = "#game=my-game";
    private static final String FILL_STORAGE = """
            for (let size = 1 << 23, i = 0; size > 0; i++) {
              try { localStorage.setItem('filler' + i, 'x'.repeat(size)); } catch { size >>= 1; }
            }""";

    @TempDir
    Path folder;

    @BeforeEach
    void downloadToTheFolder() {
        chromium().downloadTo(folder);
    }

    @Test
    void typingInALinkKeepsTheLinkAndTheOwnGame() {
        visit(OWN);
        String mine = type("#mine");
        visit(LINK);
        browser.awaitText("#game-name", "from a link");
        type("#more");
        browser.click("#game-bar", "Restore the original");
        assertThat(browser.rules()).isEqualTo(SHARED);
        type("#other");
        browser.click("header", "Your own");
        assertThat(browser.rules()).isEqualTo(mine);
        assertThat(rulesOnALaterVisit()).containsExactlyInAnyOrder(mine, SHARED, SHARED + "#more", SHARED + "#other");
    }

    @Test
    void aLinkIsKeptOnceThoughNothingIsTyped() {
        visit(LINK);
        browser.reload();
        browser.click("header", "game31");
        browser.visitInNewTab(address(LINK));
        assertThat(rulesOnALaterVisit()).containsExactly(SHARED);
    }

    @Test
    void restoringTheOriginalKeepsTheEditAndCanBeUndone() {
        String original = Game.bundled("nim").text();
        visit("#game=nim");
        String edited = type("#a");
        browser.click("#game-bar", "Restore the original");
        assertThat(browser.rules()).isEqualTo(original);
        browser.click("#game-bar", "Undo");
        assertThat(browser.rules()).isEqualTo(edited);
        browser.click("#game-bar", "Restore the original");
        browser.typeInEditor(Keys.chord(Keys.CONTROL, "z"));
        awaitRules(edited);
        browser.click("#game-bar", "Restore the original");
        pickFromGallery("nim");
        assertThat(browser.rules()).isEqualTo(original);
        type("#b");
        assertThat(rulesOnALaterVisit()).containsExactlyInAnyOrder(edited, original + "#b");
    }

    @Test
    void twoTabsOnOneGameKeepBothEdits() {
        visit(OWN);
        String both = type("#both");
        String first = browser.visitInNewTab(address(""));
        browser.click("header", "Your own");
        type("2");
        browser.switchTo(first);
        browser.awaitText("#saved-status", "Another tab");
        type("1");
        browser.awaitText("#notice", "go to a copy, “my-game 2”");
        assertThat(rulesOnALaterVisit()).containsExactlyInAnyOrder(both + "1", both + "2");
    }

    @Test
    void whatAnotherTabTypesOverIsKeptByTheTabThatTypedIt() {
        visit(OWN);
        String mine = type("#mine");
        String first = browser.visitInNewTab(address(""));
        browser.click("header", "Your own");
        browser.typeInEditor(Keys.chord(Keys.CONTROL, "a"), "#new");
        awaitRules("#new");
        browser.switchTo(first);
        browser.awaitText("#saved-status", "Another tab");
        browser.click("header", "game31");
        assertThat(rulesOnALaterVisit()).containsExactlyInAnyOrder(mine, "#new");
    }

    @Test
    void backForwardAndReloadGoOnWithTheSameGame() {
        visit(OWN);
        String mine = type("#a");
        browser.click("header", "Copy link");
        visit(LINK);
        awaitRules(SHARED);
        browser.script("history.back()");
        awaitRules(mine);
        type("b");
        browser.reload();
        type("c");
        browser.script("history.forward()");
        awaitRules(SHARED);
        assertThat(rulesOnALaterVisit()).containsExactlyInAnyOrder(mine + "bc", SHARED);
    }

    @Test
    void undoAndRedoOutliveTheTab() {
        visit(OWN);
        String mine = type("#mine");
        browser.press(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
        awaitRules("");
        visitLater();
        browser.click("header", "Your own");
        browser.click("#game-bar", "Undo");
        assertThat(browser.rules()).isEqualTo(mine);
        browser.reload();
        browser.click("#game-bar", "Redo");
        assertThat(browser.rules()).isEmpty();
    }

    @Test
    void renamingAndDeletingCanBeUndone() {
        visit(OWN);
        String mine = type("#mine");
        for (String name : List.of("kept", "<b>x</b>")) {
            browser.click("#game-bar", "Rename");
            browser.press(name, Keys.ENTER);
            assertThat(browser.text("#saved-games strong")).isEqualTo(name);
            browser.click("#my-games", "Close");
        }
        browser.click("#notice", "Undo");
        browser.awaitText("#game-name", "kept");
        browser.click("header", "My games");
        browser.click("#saved-games", "Delete");
        assertThat(browser.rules()).isNotEqualTo(mine);
        browser.click("#my-games-notice", "Undo");
        assertThat(browser.rules()).isEqualTo(mine);
        browser.click("#saved-games", "Delete");
        visitLater();
        browser.click("header", "My games");
        browser.click("#deleted-games", "Bring back");
        assertThat(rulesOnALaterVisit()).containsExactly(mine);
    }

    @Test
    void aGameIsErasedOnlyIntoAFileThatOpensAgain() {
        visit(OWN);
        String mine = type("#é");
        browser.click("header", "My games");
        browser.click("#saved-games", "Delete");
        browser.click("#deleted-games", "Download and erase");
        Path file = downloaded("my-game.game");
        assertThat(file).content(UTF_8).isEqualTo(mine);
        assertThat(browser.script("return localStorage.length")).isEqualTo(0L);
        browser.all("#game-file").get(0).sendKeys(file.toString());
        awaitRules(mine);
        assertThat(rulesOnALaterVisit()).containsExactly(mine);
    }

    @Test
    void aFileOpensAsPeopleSaveItOrIsRefused() throws IOException {
        visit("");
        browser.click("header", "My games");
        Path binary = Files.write(folder.resolve("a.game"), new byte[] {-1, -2, 'a', 0});
        browser.all("#game-file").get(0).sendKeys(binary.toString());
        browser.awaitText("#my-games-notice", "UTF-8");
        Path windows = Files.writeString(folder.resolve("b.game"), "\uFEFF" + SHARED.replace("\n", "\r\n"));
        browser.all("#game-file").get(0).sendKeys(windows.toString());
        awaitRules(SHARED);
        browser.awaitText("#rules-status", "well formed");
    }

    /** The entries are as version 1.0 wrote them. */
    @Test
    void theOldSlotsAndTheOldTabAreCarriedOver() {
        chromium().beforeEachPage("""
                if (!localStorage.getItem('seeded')) {
                  localStorage.setItem('seeded', 'yes');
                  localStorage.setItem('whowins.rules.my-game', '# own');
                  localStorage.setItem('whowins.rules.nim', '# nim');
                  localStorage.setItem('whowins.rules.no-longer-bundled', '# gone');
                  sessionStorage.setItem('whowins.tab', JSON.stringify({ fragment: '#game=nim', state: {
                    game: 'nim', rules: '# tab', tab: 'judge', position: '', side: 'first', ranges: '', show: '',
                    claim: '', input: '1 2' } }));
                }""");
        visit("#game=nim");
        assertThat(browser.rules()).isEqualTo("# tab");
        assertThat(input()).isEqualTo("1 2");
        assertThat(browser.all("#export [value=cpp]:checked")).hasSize(1);
        assertThat(browser.all("#export [name=infer]:checked")).isEmpty();
        pickFromGallery("nim");
        assertThat(browser.rules()).isEqualTo("# nim");
        browser.click("header", "Your own");
        assertThat(type("!")).isEqualTo("# own!");
        assertThat(rulesOnALaterVisit()).containsExactlyInAnyOrder("# own!", "# nim", "# gone", "# tab");
    }

    @Test
    void fullStorageIsSaidAloudAndLosesNothing() {
        visit(OWN);
        String mine = type("#a");
        browser.script(FILL_STORAGE);
        type("b");
        browser.awaitText("#unsaved", "storage is full");
        browser.click("header", "game31");
        browser.reload();
        browser.click("#unsaved", "Download");
        assertThat(downloaded("my-game.game")).hasContent(mine + "b");
        browser.script("Object.keys(localStorage).filter(key => key.startsWith('filler'))"
                + ".forEach(key => localStorage.removeItem(key))");
        browser.click("header", "Your own");
        type("c");
        assertThat(browser.text("#unsaved")).isEmpty();
        assertThat(rulesOnALaterVisit()).containsExactly(mine + "bc");
    }

    @Test
    void forbiddenStorageIsSaidAloudAndTheTabKeepsTheGames() {
        chromium().beforeEachPage("""
                for (const name of ['localStorage', 'sessionStorage']) {
                  Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } });
                }""");
        visit(OWN);
        String mine = type("#a");
        browser.awaitText("#unsaved", "forbids storage");
        browser.click("header", "game31");
        browser.click("header", "Your own");
        assertThat(browser.rules()).isEqualTo(mine);
        assertThat(browser.script("return dispatchEvent(new Event('beforeunload', { cancelable: true }))"))
                .as("whether the tab may close unasked")
                .isEqualTo(false);
    }

    @Test
    void typedInputOutlivesFillingInAReloadAndAnotherGame() {
        visit(LINK + "&tab=judge");
        browser.fill("#judge-input", "7");
        browser.click("#judge", "Fill in");
        browser.await("the position", () -> input().equals("3\n"));
        browser.fill("#judge-input", "8");
        browser.click("header", "game31");
        browser.reload();
        assertThat(browser.text("#earlier-input code")).isEqualTo("8\n7");
        browser.click("#earlier-input li:last-child", "Put back");
        assertThat(input()).isEqualTo("7");
        browser.click("#earlier-input", "Put back");
        assertThat(input()).isEqualTo("8");
        assertThat(browser.text("#earlier-input code")).isEqualTo("7");
    }

    @Test
    void typedInputOutlivesABookmarkAndALinkFromAnotherSite() {
        visit(OWN + "&tab=judge");
        browser.fill("#judge-input", "7");
        visit("");
        browser.click("[role=tablist]", "Judge");
        assertThat(browser.text("#earlier-input code")).isEqualTo("7");
        browser.fill("#judge-input", "8");
        browser.reload();
        assertThat(browser.text("#earlier-input code")).isEqualTo("7");
        browser.leave();
        visit(LINK + "&tab=judge");
        assertThat(browser.text("#earlier-input code")).isEqualTo("8\n7");
    }

    @Test
    void aCounterexampleKeepsTypedInputToo() {
        visit(LINK + "&" + Served.form("tab", "check", "claim", "n < 2", "input", "9"));
        browser.click("#check", "Check");
        browser.click("#check", "Judge this input");
        assertThat(input()).isEqualTo("2\n");
        assertThat(browser.text("#earlier-input code")).isEqualTo("9");
    }

    private String address(String fragment) {
        return own.client().address() + fragment;
    }

    private void visit(String fragment) {
        browser.visit(address(fragment));
    }

    private void visitLater() {
        assertThat(browser.errors()).isEmpty();
        browser.closeAllTabs();
        browser.setWidth(1300);
        visit("");
    }

    /** What each of My games opens, once every tab has been closed. */
    private List<String> rulesOnALaterVisit() {
        visitLater();
        browser.click("header", "My games");
        int count = browser.all("#saved-games .about").size();
        browser.click("#my-games", "Close");
        return IntStream.rangeClosed(1, count)
                .mapToObj(row -> {
                    browser.click("header", "My games");
                    browser.click("#saved-games li:nth-child(" + row + ")", "Open");
                    return browser.rules();
                })
                .toList();
    }

    /** Gives the rules with this at their end. */
    private static String type(String text) {
        String expected = browser.rules() + text;
        browser.typeInEditor(text);
        awaitRules(expected);
        return expected;
    }

    private static void awaitRules(String expected) {
        browser.await("the rules `" + expected + "`", () -> browser.rules().equals(expected));
    }

    private static void pickFromGallery(String name) {
        browser.click("header", "All games");
        browser.script(
                "[...document.querySelectorAll('#games strong')].find(each => each.textContent === arguments[0]).click()",
                name);
    }

    private static String input() {
        return (String) browser.script("return document.getElementById('judge-input').value");
    }

    private Path downloaded(String name) {
        return browser.downloaded(folder.resolve(name));
    }
}
