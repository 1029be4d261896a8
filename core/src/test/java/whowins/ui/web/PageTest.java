package whowins.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import whowins.Budget;
import whowins.Game;
import whowins.SourceFile;

/** The page in a real browser. */
class PageTest extends InBrowser {
    @Test
    void theGameOf31IsWonByFollowingTheHints() {
        open("game", "game31", "position", "", "tab", "play");
        browser.click(PANEL, "New game");
        browser.awaitText(VERDICT, "Your move");
        while (browser.text(VERDICT).contains("Your move")) {
            browser.click(PANEL, "Hint");
            browser.awaitText(VERDICT, "Best play is");
            pick(browser.text(PANEL + " .move.best"));
        }
        assertThat(browser.text(VERDICT)).contains("You win");
    }

    @Test
    void aLostGameOf31NamesTheSlipAndCanBeUndone() {
        open("game", "game31", "position", "", "tab", "play");
        browser.click(PANEL, "New game");
        browser.awaitText(VERDICT, "Your move");
        pick("lay 6");
        while (browser.text(VERDICT).contains("Your move")) {
            pick("lay");
        }
        assertThat(browser.text(VERDICT)).contains("You lose", "It turned at move 1, lay 6");
        browser.click(PANEL, "Undo");
        browser.awaitText(VERDICT, "Your move");
    }

    @Test
    void aGameOfChanceIsFollowedThroughAnOutcomeAndPlayedToItsEnd() {
        open("game", "pig", "position", "10");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "first 70.94%, second 29.06%");
        assertThat(browser.text(PANEL)).doesNotContain("line of best play");
        browser.click(PANEL + " .moves", "roll");
        browser.awaitText(PANEL + " .moves", "1 in 6");
        browser.click(PANEL + " .moves", "4");
        browser.awaitText(VERDICT, "turn = 4");
        assertThat(browser.text(PANEL + " .move.best")).startsWith("roll");

        browser.click("[role=tablist]", "Play");
        browser.click(PANEL, "New game");
        browser.awaitText(VERDICT, "Your move");
        while (browser.text(VERDICT).contains("Your move")) {
            browser.click(PANEL, "Hint");
            browser.awaitText(VERDICT, "Your chance to win is then");
            pick(browser.text(PANEL + " .move.best").lines().findFirst().orElseThrow());
        }
        assertThat(browser.text(VERDICT)).contains("and chance gave", "You made no mistake");
    }

    @Test
    void markupOnABoardStaysTextAndAWordIsAScore() {
        open("rules", """
                var rows = ["<b>", "..."], left = 2
                move put for c in "az" if left > 0: left -= 1; rows[1][left] = c
                stuck: score rows[1]
                """, "position", "");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "the score is az.");
        assertThat(browser.text(PANEL + " .board .letter")).isEqualTo("<\nb\n>");
        browser.click(PANEL + " .moves", "put z");
        browser.awaitText(PANEL + " [data-cell='0,1,1']", "z");

        browser.click("[role=tablist]", "Play");
        browser.click(PANEL, "New game");
        browser.awaitText(VERDICT, "Your move");
        pick("put a");
        assertThat(browser.text(VERDICT)).contains("The score is aa.", "It turned at move 1, put a");
        assertThat(browser.all("b:not(.letter)")).isEmpty();
    }

    @Test
    void anInfiniteValueIsSolvedAndTabulated() {
        open("rules", """
                given n: 0..9
                move step if n > 0: n -= 1; gain 1 if me == first else 0
                move wait if n > 6: again
                forever: first wins
                """, "position", "7", "ranges", "n=0..9", "show", "value");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "first wins by endless play");
        browser.click("[role=tablist]", "Table");
        browser.click(PANEL, "Draw");
        browser.awaitText(PANEL + " .legend", "infinity");
    }

    @Test
    void aContextualWordIsColouredOnlyInItsPlace() {
        open("rules", """
                header length: 1..9
                given g: dag(3, 2) of 1..9
                var show = 1, while = 0
                move if show > 0:
                    while show > while: show -= chance(1..2)
                    while += 1
                show [show]
                print any of [length, totals[0], infinity]
                """);
        browser.awaitText(".cm-atom", "infinity");
        assertThat(browser.text(".cm-declaration").lines())
                .containsExactly("header", "given", "var", "move", "show", "print");
        assertThat(browser.text(".cm-keyword").lines()).containsExactly("of", "if", "while", "chance", "any", "of");
        assertThat(browser.text(".cm-atom").lines()).containsExactly("totals", "infinity");
        assertThat(browser.text(".cm-call")).isEqualTo("dag");
    }

    @Test
    void aMistakeIsShownInPlaceAndMended() {
        open("rules", "given n: 0..9\nmove take for k in 1..min(3, n): n -= kk", "position", "4");
        browser.awaitText(".mistake-in-place", "kk");
        assertThat(browser.text(".at-fault")).isEqualTo("kk");
        assertThat(browser.text("#rules-status")).startsWith("Line 2, column 39");
        browser.typeInEditor(Keys.BACK_SPACE);
        browser.awaitText("#rules-status", "well formed");
        assertThat(browser.all(".mistake-in-place, .at-fault")).isEmpty();
        browser.press(Keys.chord(Keys.CONTROL, Keys.ENTER));
        browser.awaitText(VERDICT, "second wins");
    }

    @Test
    void aMistakeThatOnlyTheReasonsMeetIsShownUnderTheAnswer() {
        open("rules", """
                given n: 0..9
                move for k in 1..2 if k <= n and 6 / (n - 5) != 0: n -= k # <b>as text</b>
                end if n == 6: other wins
                """, "position", "9");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "second wins");
        assertThat(browser.text(PANEL + " pre.prose"))
                .contains("have a mistake", "in the position `either to move: n = 5`", "<b>as text</b>");
        browser.fill("#solve [name=position]", "4" + Keys.ENTER);
        browser.awaitText(VERDICT, "first wins");
        assertThat(browser.text(PANEL + " .answer")).doesNotContain("Warning");
    }

    @Test
    void aPartisanSumShowsItsValueAndThoseOfItsParts() {
        open("game", "hackenbush");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "For Blue as Left, it is worth 5/8");
        assertThat(browser.text(PANEL + " .answer")).contains("worth their sum", "-1/4", "3/8");
    }

    @Test
    void theEditorialsFormulaFailsOnAa() {
        open();
        browser.click("header", "letters");
        browser.click("[role=tablist]", "Check");
        browser.fill("[name=claim]", "winner == first iff xor(len(w) % 3 for w in words) != 0" + Keys.ENTER);
        browser.awaitText(VERDICT, "The claim is false");
        assertThat(browser.text(PANEL + " pre")).startsWith("1\n1\naa\n");
        browser.click(PANEL, "Solve this case");
        browser.awaitText(VERDICT, "Bob wins");
    }

    @Test
    void aFormulaIsFoundAndHandedToCheck() {
        open("rules", "given n: 0..40\nmove take for k in 1..min(3, n): n -= k", "tab", "pattern");
        browser.click(PANEL, "Find the formula");
        browser.awaitText(PANEL + " pre", "n % 4");
        browser.click(PANEL, "Check this claim");
        browser.awaitText(VERDICT, "Proved");
    }

    @Test
    void anExportedProgramIsShownCopiedAndDownloaded(@TempDir Path folder) {
        String source = Game.bundled("game31")
                .export(SourceFile.Language.JAVA, Set.of(), Budget.unlimited())
                .text();
        chromium().downloadTo(folder);
        open("game", "game31", "tab", "export");
        browser.all("#export [name=language]").get(0).sendKeys("Java");
        browser.click(PANEL, "Export");
        browser.awaitText(VERDICT, "An exact program");
        assertThat(browser.text(VERDICT)).doesNotContain("formula");
        assertThat(browser.text(PANEL + " pre")).isEqualTo(source);
        browser.click(PANEL, "Download");
        assertThat(browser.downloaded(folder.resolve("Main.java")))
                .content(UTF_8)
                .isEqualTo(source);

        browser.click(PANEL, "Copy");
        browser.awaitText(PANEL + " [role=status]", "Copied");
        browser.click("[role=tablist]", "Judge");
        browser.fill("#judge-input", Keys.chord(Keys.CONTROL, "v"));
        assertThat(browser.all("#judge-input").get(0).getDomProperty("value")).isEqualTo(source);
    }

    @Test
    void aProgramThatCannotBeCopiedIsSelected() {
        chromium().beforeEachPage("navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))");
        open("rules", Served.PROVABLE, "tab", "export");
        browser.click(PANEL, "Export");
        browser.click(PANEL, "Copy");
        browser.awaitText(PANEL + " [role=status]", "would not copy");
        assertThat((String) browser.script("return getSelection().toString()"))
                .isEqualToIgnoringNewLines(browser.text(PANEL + " pre"));
    }

    @Test
    void anExportSaysHowFarItCanBeTrusted() {
        open("rules", Served.PROVABLE, "tab", "export", "infer", "true");
        browser.click(PANEL, "Export");
        browser.awaitText(VERDICT, "rests on a proved formula");

        open("rules", Served.UNPROVABLE, "tab", "export", "infer", "true");
        browser.await("the second game", () -> browser.rules().equals(Served.UNPROVABLE));
        browser.click(PANEL, "Export");
        browser.awaitText(VERDICT, "rests on an unproved formula");
        assertThat(browser.text(VERDICT)).contains("only checked", "may be wrong");
        assertThat(browser.all(VERDICT + ".good")).isEmpty();
    }

    @Test
    void anExportSaysThatItFoundNoFormula() {
        open("rules", Served.WITHOUT_FORMULA, "tab", "export");
        browser.click(PANEL, "Export");
        browser.awaitText(VERDICT, "An exact program");
        browser.all("#export [name=infer]").get(0).click();
        assertThat(browser.all("#export .stale")).hasSize(1);
        browser.click(PANEL, "Export");
        browser.awaitText(VERDICT, "No usable formula was found, so this is the exact program");
    }

    @Test
    void theChoicesForAnExportOutliveAReloadAndTheLanguageAnotherGame() {
        open("game", "goofspiel", "tab", "export", "language", "java", "infer", "true");
        browser.click(PANEL, "Export");
        browser.awaitText(VERDICT, "cannot be exported");
        browser.reload();
        assertThat(browser.all("#export [value=java]:checked, #export [name=infer]:checked"))
                .hasSize(2);
        browser.click("header", "game31");
        browser.click(PANEL, "Export");
        browser.awaitText(PANEL + " h3", "Main.java");
    }

    @Test
    void anEndlessGameIsCancelled() {
        open("rules", Served.ENDLESS, "position", "1");
        // Once more than there are places for jobs, so each cancelled job must really have ended.
        for (int i = 0; i <= JobQueue.AT_ONCE; i++) {
            browser.click(PANEL, "Solve");
            browser.click("#progress", "Cancel");
            browser.awaitText(VERDICT, "Cancelled");
        }
        browser.click("header", "game31");
        browser.awaitText(VERDICT, "With best play");
    }

    @Test
    void aTableOutOfBudgetShowsTheCellsSoFar() throws IOException {
        own.restartWith(Budget.unlimited().withMaxPositions(100));
        open("game", "wythoff", "tab", "table", "ranges", "a=0..20 b=0..20", "show", "grundy");
        browser.click(PANEL, "Draw");
        browser.awaitText(PANEL + " .answer", "Only part of the table is solved");
        browser.awaitText(PANEL + " .legend", "not solved");
    }

    @Test
    void aJobOutOfBudgetSaysSo() throws IOException {
        own.restartWith(Budget.unlimited().withMaxPositions(1000));
        open("game", "wythoff", "position", "900 900");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "the limit of positions");
    }

    @Test
    void editsSurviveAReloadAnotherGameAndALink() throws IOException {
        open("game", "nim");
        browser.fill("#solve [name=position]", "heaps=[1, 2]");
        browser.typeInEditor("# 50% & more");
        String edited = Game.bundled("nim").text() + "# 50% & more";
        browser.reload();
        assertThat(browser.rules()).isEqualTo(edited);
        browser.click("header", "Copy link");
        String link = browser.address();

        browser.click("header", "game31");
        browser.click("header", "All games");
        browser.press("Luogu P1247");
        browser.click("#games", "nim");
        assertThat(browser.rules()).isEqualTo(edited);

        browser.leave();
        browser.visit(own.restartWith(Budget.unlimited()).address() + link.substring(link.indexOf('#')));
        assertThat(browser.rules()).isEqualTo(edited);
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "The Grundy value is 3");
    }

    @Test
    void anAnswerIsMarkedOnceItsQuestionChanges() {
        open("game", "wythoff");
        browser.awaitText(VERDICT, "With best play");
        assertThat(browser.all(".stale")).isEmpty();
        browser.fill("#solve [name=position]", "3 5");
        assertThat(browser.all("#solve .stale")).hasSize(1);
    }

    @Test
    void theKeyboardGoesFromTheEditorThroughTheHeatMapToAMove() {
        open("game", "wythoff");
        browser.typeInEditor(Keys.END);
        browser.tabTo("Solve");
        browser.press(Keys.ARROW_RIGHT);
        browser.press(Keys.ARROW_RIGHT);
        browser.await(
                "the heat map",
                () -> Boolean.TRUE.equals(browser.script("return !!document.querySelector('canvas')?.style.height")));
        browser.tabTo("Draw");
        browser.press(Keys.TAB);
        browser.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(browser.text(".readout")).startsWith("a = 1, b = 2").endsWith("the mover loses");
        browser.press(Keys.ENTER);
        browser.awaitText(VERDICT, "a = 1, b = 2");
        assertThat(browser.text(VERDICT)).contains("second wins");
        browser.tabTo("diagonal 1");
        browser.press(Keys.ENTER);
        browser.awaitText(VERDICT, "second to move: a = 0, b = 1");
    }

    @Test
    void markupInRulesStaysText() {
        String markup = "<b id=bold>x</b>";
        String rules = "given w: \"" + markup.replace(' ', '/') + "\" | \"y\"\nvar n = 1\n" + "move say for text in [\""
                + markup + "\"] if n > 0: n -= 1\nprint \"" + markup + "\"\n";
        open("rules", rules, "position", "y", "input", "y");
        browser.click(PANEL, "Solve");
        browser.awaitText(PANEL + " .move", markup);
        browser.click("[role=tablist]", "Judge");
        browser.click(PANEL, "Run");
        browser.awaitText(PANEL + " pre", markup);
        browser.click("[role=tablist]", "Export");
        browser.click(PANEL, "Export");
        browser.awaitText(PANEL + " pre", markup);
        assertThat(browser.all("b")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"tic tac toe, tic-tac-toe", "Misère, misere-nim", "four connect, connect-four"})
    void theGalleryFindsAGameAsPeopleSpellIt(String typed, String game) {
        open();
        browser.click("header", "All games");
        browser.press(typed);
        assertThat(browser.text("#games strong").lines()).first().isEqualTo(game);
    }

    @Test
    void theManualIsReadBesideTheEditor() {
        open("game", "nim");
        browser.clickOn("summary", 1);
        assertThat(browser.text(".reference")).contains("cases eof", "list(1..9)");
        browser.clickOn("[data-manual=language]", 1);
        browser.awaitText("#manual h1", "The rules language");
        browser.clickOn("#manual a[href*='input%23input-types']", 1);
        browser.awaitText("#manual h1", "Input");
        browser.script("history.back()");
        browser.awaitText("#manual h1", "The rules language");
        assertThat(browser.text("#game-name")).isEqualTo("nim");
    }

    @Test
    void backFromTheTutorialReturnsToTheFirstScreen() {
        open();
        browser.awaitText(VERDICT, "With best play");
        browser.clickOn("#welcome a", 1);
        browser.awaitText("#manual h1", "");
        browser.script("history.back()");
        browser.awaitText(VERDICT, "With best play");
    }

    @Test
    void solveSaysWhichPointsItsValueCounts() {
        open("game", "row-ends");
        pick("right");
        assertThat(browser.text(VERDICT)).contains("the points so far: first 4, second 0");
    }

    @Test
    void aDoubleClickOnUndoTakesBackOneMove() {
        open("game", "take-three", "tab", "play", "side", "both");
        pick("take 1");
        pick("take 2");
        browser.clickOn(PANEL + " .answer > .actions button:nth-child(2)", 2);
        browser.awaitText(VERDICT, "second to move");
        assertThat(browser.all(PANEL + " tbody tr")).hasSize(1);
    }

    @Test
    void aClaimIsProvedOrRefuted() {
        open("game", "take-three", "tab", "check");
        browser.click(PANEL, "Prove");
        browser.awaitText(VERDICT, "by induction");
        browser.fill("[name=claim]", "winner == first");
        browser.click(PANEL, "Prove");
        browser.awaitText(VERDICT, "n = 4");
    }

    @Test
    void anInferredAnswerSaysThatItRestsOnAFormula() {
        open(
                "position",
                "999999999999999998",
                "byFormula",
                "true",
                "rules",
                "given n: 0..1e18\nmove for k in 1..n if k == 1 or prime(k): n -= k");
        browser.click(PANEL, "Solve");
        browser.awaitText(VERDICT, "n % 4");
        assertThat(browser.text(VERDICT)).contains("first wins", "formula");
        browser.fill("#solve [name=position]", "second to move: n = 4" + Keys.ENTER);
        browser.awaitText(VERDICT, "second to move: n = 4");
    }

    @Test
    void aNarrowScreenNeedsNoScrollingSideways() {
        browser.setWidth(340);
        open("game", "letters");
        for (String tab : List.of("Solve", "Play", "Table", "Export")) {
            browser.click("[role=tablist]", tab);
            if (tab.equals("Export")) {
                browser.click(PANEL, "Export");
                browser.awaitText(PANEL + " pre", "main");
            }
            browser.awaitText(PANEL + " .answer", "");
            assertThat(browser.script(
                            "const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                    .as(tab)
                    .isEqualTo(0L);
        }
        assertThat(browser.all("[role=tab]").stream()
                        .map(tab -> tab.getRect().getY())
                        .distinct())
                .as("the rows of tabs")
                .hasSize(1);
    }
}
