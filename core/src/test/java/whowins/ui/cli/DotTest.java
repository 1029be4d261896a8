package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import whowins.dist.Shell;
import whowins.installed.Installed;
import whowins.tools.play.StrategyGraph;

class DotTest {
    @Test
    void theWinnerHasOneMoveAndTheLoserAll() {
        String dot = Run.of("solve", "take-three", "6", "--dot").out();
        assertThat(dot)
                .contains(
                        "How first wins",
                        "0 [label=\"first to move: n = 6\"",
                        "5 [label=\"second to move: n = 0\", peripheries=2]");
        assertThat(dot.lines()
                        .filter(line -> line.contains("->"))
                        .map(line -> line.replaceAll("\\[label=\"|\".*", "").strip()))
                .containsExactly(
                        "0 -> 1 take 2",
                        "1 -> 2 take 1",
                        "1 -> 3 take 2",
                        "1 -> 4 take 3",
                        "2 -> 5 take 3",
                        "3 -> 5 take 2",
                        "4 -> 5 take 1");
    }

    @Test
    void aLostOrDrawnStartIsDrawnForTheSideThatHoldsIt() {
        assertThat(Run.of("solve", "take-three", "4", "--dot").out()).contains("How second wins");
        assertThat(Run.of("solve", "tic-tac-toe", "...", "...", "...", "--dot").out())
                .contains("holds the draw");
    }

    @Test
    void aLargeStrategyIsCutAtItsStatedSizeAndSaysSo() {
        Run run = Run.of("solve", "take-three", "5000", "--dot");
        assertThat(run.out().lines().filter(line -> line.matches(" +\\d+ \\[.*")))
                .hasSize(StrategyGraph.MOST_POSITIONS);
        assertThat(run.out()).contains("dashed");
        assertThat(run.err()).contains("too large to draw whole");
        assertThat(Run.of("solve", "wythoff", "60", "97", "--dot").out().lines().filter(line -> line.contains("->")))
                .hasSizeLessThanOrEqualTo(StrategyGraph.MOST_MOVES);
    }

    @Test
    void aSimultaneousGameIsRefused() {
        assertThat(Run.of("solve", "undercut-round", "--dot").status()).isEqualTo(ExitStatus.MISTAKE);
    }

    @Test
    void graphvizShowsTheRulesTextAsText(@TempDir Path folder) throws Exception {
        Path dot = Installed.program("the tests of graphs", "graphviz", "dot");
        Path game = Files.writeString(folder.resolve("test.game"), """
                var n = 1
                move say for text in ["a\\", URL=\\"b &amp; <i> \\\\N \\\\"] if n > 0: n -= 1
                """);
        Files.writeString(
                folder.resolve("graph"),
                Run.of("solve", game.toString(), "--dot").out());
        Shell drawn = Shell.run(folder, "'" + dot + "' -Tsvg graph");
        assertThat(drawn.out())
                .contains(">say a&quot;, URL=&quot;b &amp;amp; &lt;i&gt; \\N \\</text>")
                .doesNotContain("href");
    }
}
