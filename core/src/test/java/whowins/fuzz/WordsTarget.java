package whowins.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import whowins.Budget;
import whowins.CheckOptions;
import whowins.Game;
import whowins.tools.tabulate.CaseList;
import whowins.tools.tabulate.CaseLister;
import whowins.tools.tabulate.Tabulator;
import whowins.ui.report.SolutionText;
import whowins.ui.report.TableText;
import whowins.ui.report.VerdictReport;

/** What is typed on a command line: a command, a game, and a position, claim, setting or range on each further line. */
final class WordsTarget implements Target {
    private static final class Discard implements CaseList.Sink {
        @Override
        public void start(List<CaseList.Column> ofCase, List<CaseList.Column> shown) {}

        @Override
        public boolean accept(List<CaseList.Field> row) {
            return true;
        }

        @Override
        public void note(String text) {}
    }

    private static final CheckOptions BRIEFLY = CheckOptions.defaults().withTime(Duration.ofMillis(5));

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "solve|game31|3566",
                        "solve|game31|",
                        "solve|letters|2|aabb|ab",
                        "solve|letters|words=[aabb, \"ab\"]",
                        "solve|wythoff|a=3|b=2 + 3",
                        "solve|kayles|rows=[i for i in 1..3]",
                        "solve|graph-token|2|2|1|1|2|2|1",
                        "solve|undercut-match|rounds=2|lead=-1",
                        "check|nim|winner == first iff xor(heaps) != 0",
                        "check|letters|winner == first iff xor(len(w) % 3 for w in words) != 0",
                        "check|wythoff|grundy(a = b) < x where x = max(a, b, 1e3)",
                        "check|paper-strip|winner == second iff n in [1, 15] or n % 34 in [5, 9]",
                        "table|kayles|grundy|n=0..5|rows=[n]",
                        "table|wythoff|\"{winner} {best}\"|a=0..3|b=1..2",
                        "table|wythoff|bestmoves|a=0..3|b=a..4",
                        "list|wythoff|grundy == 1|a=0..|b=a..2 * a",
                        "list|game31|true|target=3..|laid=1",
                        "set|game31|target|20")
                .map(text -> text.replace('|', '\n').getBytes(UTF_8))
                .toList();
    }

    @Override
    public void use(byte[] bytes, Budget budget) throws IOException {
        List<String> lines = List.of(new String(bytes, UTF_8).split("\n", -1));
        if (lines.size() < 3) {
            return;
        }
        Game game = Games.game(lines.get(1));
        List<String> words = lines.subList(2, lines.size());
        List<String> rest = words.subList(1, words.size());
        switch (lines.get(0)) {
            case "check" -> VerdictReport.ofClaims(game.check(words, BRIEFLY, budget));
            case "set" -> game.with(words.get(0), String.join("\n", rest)).solve(List.of(), budget);
            case "table" ->
                TableText.write(
                        Tabulator.compute(
                                Games.compiled(lines.get(1)), rest, words.subList(0, 1), Target.meter(budget), null),
                        false,
                        Writer.nullWriter());
            case "list" ->
                CaseLister.run(
                        Games.compiled(lines.get(1)),
                        new CaseList(rest, words.subList(0, 1), List.of(), 5),
                        new Discard(),
                        Target.meter(budget));
            default -> SolutionText.of(game.solve(words, budget), true);
        }
    }
}
