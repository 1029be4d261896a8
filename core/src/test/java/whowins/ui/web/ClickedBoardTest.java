package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import whowins.Game;

/** Playing by clicks on the drawn position. */
class ClickedBoardTest extends InBrowser {
    private static final String HISTORY = PANEL + " tbody";

    @ParameterizedTest
    @ValueSource(strings = {"tic-tac-toe", "Connect Four", "Nim", "Domineering"})
    void aNewcomerPlaysToTheEndAndEachReloadReturnsThere(String game) {
        open();
        browser.awaitText("#welcome", "Who wins");
        browser.awaitText(VERDICT, "With best play");
        browser.click("#welcome", "Play " + game);
        browser.awaitText(VERDICT, "Your move");
        int turns = 0;
        while (browser.text(VERDICT).contains("Your move")) {
            clickFirst(".cell.open");
            if (!browser.all(PANEL + " .selected").isEmpty()) {
                clickFirst(".onward:not(.selected)");
            }
            assertThat(browser.all(HISTORY + " tr")).hasSizeGreaterThan(turns);
            turns = browser.all(HISTORY + " tr").size();
            String played = browser.text(HISTORY);
            browser.reload();
            browser.awaitText(VERDICT, "You are");
            assertThat(browser.text(HISTORY)).isEqualTo(played);
        }
        assertThat(browser.text(VERDICT)).containsAnyOf("You lose", "You win", "A draw");
        assertThat(browser.text("#welcome")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tic-tac-toe  | 0,1,2             | mark 5
        connect-four | 0,0,1             | drop 2
        nim          | 2,0,1             | part 2: take 4
        domineering  | 0,1,1 0,2,1       | upright 1 1
        domineering  | 0,1,1 0,2,3 0,1,3 | upright 1 3
        chomp        | 0,1,2             | bite 1 2
        wythoff      | 0,0,4 1,0,7       | diagonal 2
        wythoff      | 0,0,4 0,0,4       | left 2
        kayles       | 0,0,2 0,0,3       | knock 2 2
        kalah        | 0,1,0             | sow 0
        graph-token  | 0,0,1             | push 2
        """)
    void clicksMeanTheMoveThatChangesThoseCells(String game, String cells, String move) {
        open("game", game, "tab", "play");
        for (String cell : cells.split(" ", -1)) {
            assertThat(browser.all(HISTORY)).isEmpty();
            clickCell(cell);
        }
        assertThat(browser.text(HISTORY + " tr:first-child td:nth-child(3)")).isEqualTo(move);
    }

    @Test
    void theBoardNamesThePlayersAndMarksTheLastMovesAndOnRequestTheOutcomes() {
        open("game", "tic-tac-toe", "tab", "play", "start", "X0. .X. ...", "side", "second");
        browser.click(PANEL, "New game");
        browser.awaitText(VERDICT, "whowins is");
        assertThat(browser.text(PANEL + " .sides").replaceAll("\\s+", " ")).isEqualTo("You are 0; whowins is X.");
        assertThat(browser.all(PANEL + " [data-outcome=bad]")).isEmpty();
        browser.clickOn(PANEL + " .answer [type=checkbox]", 1);
        browser.await(
                "the colours", () -> browser.all(PANEL + " [data-outcome=bad]").size() == 6);
        browser.click(PANEL, "Hint");
        browser.awaitText(VERDICT, "the game is lost");
        browser.await(
                "the colours",
                () -> browser.all(PANEL + " [data-outcome=bad]").size() == 6
                        && !browser.all(".advised").isEmpty());
        clickCell("0,2,2");
        assertThat(browser.all(PANEL + " [data-last=second][data-cell='0,2,2'], " + PANEL + " [data-last=first]"))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[data-cell='0,0,0']", ".move"})
    void aDoubleClickMakesOneMove(String target) {
        open("game", "connect-four", "tab", "play", "side", "both");
        browser.awaitText(VERDICT, "Red to move");
        browser.clickOn(PANEL + " " + target, 2);
        browser.awaitText(VERDICT, "played");
        assertThat(browser.text(VERDICT)).contains("Yellow to move");
        assertThat(browser.all(HISTORY + " tr")).hasSize(1);
    }

    @Test
    void twoPeoplePlayABoardThatIsTooLargeToSolveOrColour() {
        open(
                "rules",
                Game.bundled("connect-four").text().replace("width = 4, height = 4", "width = 9, height = 9"),
                "tab",
                "play",
                "start",
                "",
                "side",
                "both",
                "outcomes",
                "true");
        browser.click(PANEL, "New game");
        for (int move = 0; move < 7; move++) {
            clickCell("0,0," + 4 * (move % 2));
        }
        assertThat(browser.text(VERDICT)).contains("Red wins");
    }

    @Test
    void twoPeopleChooseAtOnceWithoutSeeingEachOthersChoice() {
        open("game", "undercut", "tab", "play", "side", "both");
        browser.click(PANEL, "Play undercut-match");
        browser.awaitText(VERDICT, "level");
        browser.all("[name=side]").get(0).sendKeys("both");
        browser.click(PANEL, "New game");
        browser.awaitText(VERDICT, "first to choose");
        pick("show 4");
        assertThat(browser.text(VERDICT)).contains("second to choose").doesNotContain("show 4");
        pick("show 3");
        assertThat(browser.text(VERDICT)).contains("second leads by 7");
    }

    @Test
    void anUndoneRollFallsAnewAndIsShownAsADie() {
        open("game", "pig", "tab", "play", "start", "9", "side", "both");
        browser.click(PANEL, "New game");
        Set<Integer> faces = new HashSet<>();
        browser.await("two different rolls", () -> {
            browser.awaitText(VERDICT, "first to move");
            pick("roll");
            int pips = browser.all(PANEL + " .pip").size();
            assertThat(browser.text(VERDICT)).contains("chance gave " + pips);
            browser.click(PANEL, "Undo");
            browser.await("the undo", InBrowser::isIdle);
            return faces.add(pips) && faces.size() > 1;
        });
    }

    @Test
    void solveKeepsItsLineShowsTheOutputAndTakesItsPositionsBack() {
        open("game", "tic-tac-toe");
        clickCell("0,0,0");
        clickCell("0,0,1");
        clickCell("0,1,1");
        assertThat(browser.text(PANEL + " .answer")).contains("A line of best play", "X wins");
        String shown = browser.text(VERDICT + " > p").lines().findFirst().orElseThrow();
        assertThat(shown).isEqualTo("0 to move: board = \"X0..X....\"");
        browser.fill("#solve [name=position]", "XXX XX. ..." + Keys.ENTER);
        browser.awaitText(VERDICT, "Illegal position.");
        browser.fill("#solve [name=position]", shown + Keys.ENTER);
        browser.awaitText(VERDICT, shown);
        assertThat(browser.text(VERDICT)).contains("With best play: X wins").doesNotContain("print");
    }

    @Test
    void everyOneOfManyMovesCanBeReached() {
        open(
                "rules",
                "given n: 0..1e5\nmove take for k in 1..n: n -= k; gain 0\nend if n < 12345: score n % 2",
                "position",
                "12345");
        browser.click(PANEL, "Solve");
        browser.awaitText(PANEL + " .pager", "Moves 1 to 1,000 of 12,345");
        browser.click(PANEL + " .pager", "Later");
        browser.awaitText(PANEL + " .pager", "Moves 1,001 to 2,000");
        browser.fill(PANEL + " [name=find]", "take 12001" + Keys.ENTER);
        browser.awaitText(PANEL + " .pager", "1 has this text");
        pick("take 12001");
        assertThat(browser.text(VERDICT)).contains("n = 344");
    }

    @Test
    void aNarrowScreenHasTheAnswerInViewAndCellsThatAFingerCanHit() {
        browser.setWidth(390);
        open("game", "wythoff");
        browser.awaitText(VERDICT, "With best play");
        assertThat(browser.all(VERDICT).get(0).getRect().getY()).isLessThan(500);
        browser.click("[role=tablist]", "Table");
        browser.awaitText(PANEL + " .legend", "winner = second");
        assertThat(browser.all("canvas").get(0).getRect().getWidth() / 40).isGreaterThanOrEqualTo(20);
        assertThat(browser.script("const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .isEqualTo(0L);
    }

    private static void clickFirst(String selector) {
        clickCell(browser.all(PANEL + " " + selector).get(0).getDomAttribute("data-cell"));
    }
}
