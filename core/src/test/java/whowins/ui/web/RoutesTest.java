package whowins.ui.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static whowins.ui.web.Served.objects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.Game;
import whowins.ui.cli.Run;

class RoutesTest {
    @RegisterExtension
    final OwnServer own = new OwnServer();

    private Served server;

    @BeforeEach
    void connect() {
        server = own.client();
    }

    @Test
    void everyExampleOfTheGalleryHasAnAnswer() {
        List<Map<String, Object>> games =
                objects(Served.parse(server.get("/api/games").body()), "games");
        assertThat(games).extracting(game -> game.get("name")).startsWith("game31", "undercut", "letters");
        List<String> failures = new ArrayList<>();
        for (Map<String, Object> game : games) {
            String[] fields = List.of("rules", "position", "ranges", "show").stream()
                    .flatMap(name -> List.of(name, (String) game.get(name)).stream())
                    .toArray(String[]::new);
            for (String route : game.get("ranges").equals("") ? List.of("solve") : List.of("solve", "table")) {
                String outcome = server.outcome(route, fields);
                if (!outcome.startsWith("{\"result\"")) {
                    failures.add(game.get("name") + ", " + route + ": " + outcome);
                }
            }
        }
        assertThat(failures).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"game31, 3566", "wythoff, a=3 b=5", "footsteps, 1 2 7", "pig, 5"})
    void solveSaysWhatTheCommandSays(String game, String position) {
        Run command = Run.of(("solve --json " + game + " " + position).split(" "));
        assertThat(server.result("solve", "rules", rules(game), "position", position))
                .containsAllEntriesOf(Served.parse(command.out()));
    }

    @Test
    void judgeReadsTheInputThatAPositionGives() {
        Object input = server.result("input", "rules", rules("letters"), "position", "words=[aabb, ab]")
                .get("input");
        assertThat(input).isEqualTo("1\n2\naabb\nab\n");
        assertThat(server.result("judge", "rules", rules("letters"), "input", "\uFEFF2\r\n1\r\naa\r\n1\r\nab"))
                .containsEntry("output", "Bob\nAlice\n");
    }

    @Test
    void aMistakeHasItsPlace() {
        assertThat(server.error("rules", "rules", "given n: 0..9\nmove take: stones -= 1\n"))
                .containsEntry("kind", "mistake")
                .containsEntry("place", Map.of("file", "rules", "line", 2L, "column", 12L, "width", 6L));
        assertThat(server.error("judge", "rules", rules("wythoff"), "input", "1 2\n3 x\n"))
                .containsEntry("place", Map.of("file", "input", "line", 2L, "column", 3L, "width", 1L));
    }

    /** Kalah has points and extra turns. */
    @ParameterizedTest
    @CsvSource({"kalah, 3 2 2 2 2 2 2", "row-ends, 4 1 5 23 7", "kayles, 2 5 3", "game31, 35"})
    void anExploredMoveLeadsToTheOutcomeThatItShowed(String game, String position) {
        Map<String, Object> now = server.result("solve", "rules", rules(game), "position", position);
        StringBuilder picks = new StringBuilder();
        while (!objects(now, "moves").isEmpty()) {
            int pick = objects(now, "moves").size() / 2;
            Map<String, Object> shown = objects(now, "moves").get(pick);
            picks.append(pick).append(' ');
            now = server.result("explore", "rules", rules(game), "position", position, "moves", picks.toString());
            assertThat(now).containsEntry("value", shown.get("value")).containsEntry("winner", shown.get("winner"));
        }
        assertThat(objects(now, "turns")).hasSizeGreaterThan(2);
    }

    @Test
    void anExploredDrawHasOutcomesThatAverageToTheMovesValue() {
        Map<String, Object> drawing = server.result("explore", "rules", rules("pig"), "position", "10", "moves", "0");
        assertThat(drawing).containsEntry("pending", "roll").containsEntry("value", "4591/10961");
        assertThat(objects(drawing, "moves").stream()
                        .map(each -> BigFraction.parse((String) each.get("value"))
                                .divide(Long.parseLong((String) each.get("odds"))))
                        .reduce(BigFraction.ZERO, BigFraction::add))
                .isEqualTo(BigFraction.of(4591, 10961));

        Map<String, Object> after = server.result("explore", "rules", rules("pig"), "position", "10", "moves", "0 3");
        assertThat(after)
                .containsEntry("pending", null)
                .containsEntry("value", objects(drawing, "moves").get(3).get("value"));
        assertThat(objects(after, "turns").get(0)).containsEntry("drawn", List.of("4"));
        assertThat(server.error("explore", "rules", rules("pig"), "position", "10", "moves", "0 6"))
                .containsEntry("kind", "mistake");
    }

    @Test
    void aReplayOfAGameOfChanceRepeatsItsEarlierTurns() {
        List<Map<String, Object>> seen = List.of();
        for (String moves : List.of("", "0", "0 0", "0 0 0")) {
            List<Map<String, Object>> turns = objects(
                    server.result(
                            "play",
                            "rules",
                            rules("pig"),
                            "position",
                            "25",
                            "side",
                            "second",
                            "seed",
                            "3",
                            "moves",
                            moves),
                    "turns");
            assertThat(turns).hasSizeGreaterThan(seen.size());
            assertThat(turns.subList(0, seen.size())).isEqualTo(seen);
            seen = turns;
        }
    }

    @Test
    void theOpponentPunishesASlipAndNamesIt() {
        Map<String, Object> end = server.result("play", "rules", rules("take-three"), "position", "5", "moves", "1");
        assertThat(end).containsEntry("winner", "second").containsEntry("slip", 1L);
        assertThat(objects(end, "missed")).extracting(move -> move.get("move")).containsExactly("take 1");
    }

    @ParameterizedTest
    @CsvSource({"play, 3", "play, -1", "play, 0 0 0 0 0", "play, x", "explore, 3", "explore, 2 2"})
    void aMoveThatIsNotThereIsAMistake(String route, String moves) {
        assertThat(server.error(route, "rules", rules("take-three"), "position", "5", "moves", moves))
                .containsEntry("kind", "mistake");
    }

    @Test
    void theOpponentsDrawDoesNotDependOnThePlayersChoice() {
        for (int seed = 0; seed < 3; seed++) {
            List<Object> answers = new ArrayList<>();
            for (String pick : List.of("0", "2", "4")) {
                Map<String, Object> end =
                        server.result("play", "rules", rules("undercut-round"), "seed", "" + seed, "moves", pick);
                answers.add(objects(end, "turns").get(0).get("answer"));
            }
            assertThat(answers).doesNotContainNull().containsOnly(answers.get(0));
        }
    }

    @Test
    void aMoveFarDownTheListIsCountedFoundAndMade() {
        String[] heap = {"rules", "given n: 0..1e5\nmove take for k in 1..n: n -= k", "position", "20000", "most", "5"};
        Map<String, Object> start = server.result("explore", heap);
        assertThat(start)
                .containsEntry("moveCount", 20_000L)
                .containsEntry("countIsWhole", true)
                .containsEntry("next", 5L);
        assertThat(objects(start, "moves"))
                .last()
                .satisfies(
                        move -> assertThat(move).containsEntry("pick", "best").containsEntry("move", "take 20000"));
        assertThat(objects(server.result("explore", with(heap, "find", "take 1234", "from", "2000")), "moves"))
                .extracting(move -> move.get("pick"))
                .containsExactly("12339", "12340", "12341", "12342", "12343");
        assertThat(server.result("explore", with(heap, "moves", "12339 best"))).containsEntry("position", "n = 0");
        assertThat(server.result("play", with(heap, "moves", "19999"))).containsEntry("winner", "first");
    }

    @Test
    void aChoiceThatIsAsGoodAsTheMixIsBestToo() {
        String rules = "var r = 1\nboth pick for a in 1..3 for b in 1..2 if r > 0: r -= 1; gain min(a, 2), b";
        assertThat(objects(server.result("play", "rules", rules, "advice", "values"), "moves"))
                .extracting(move -> move.get("best"))
                .containsExactly(false, true, true);
    }

    @Test
    void outputThatAsksOfManyOtherGamesIsLeftOut() {
        String rules =
                "given n: 1..1e5, k: 1..1e5\nmove for j in 1..min(k, n): n -= j\nprint [winner(k = i) for i in 1..n]";
        assertThat(server.result("explore", "rules", rules, "position", "20000 3", "explain", "true"))
                .containsEntry("winner", "second")
                .containsEntry("printed", null);
    }

    @Test
    void aCountThatIsGivenUpSaysSo() {
        assertThat(server.result(
                        "play", "rules", "var n = 1e12\nmove for k in 1..n: n -= k", "side", "both", "advice", "none"))
                .containsEntry("countIsWhole", false)
                .containsEntry("next", 10_000L)
                .doesNotContainKey("hint");
    }

    @Test
    void aSeedForAMoveDecidesItsLuckAndLeavesTheEarlierTurns() {
        Set<Object> first = new HashSet<>();
        Set<Object> second = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            List<Map<String, Object>> turns = objects(
                    server.result(
                            "play",
                            "rules",
                            rules("undercut-match"),
                            "position",
                            "3 0",
                            "seed",
                            "1 2 " + seed,
                            "moves",
                            "2 2"),
                    "turns");
            first.add(turns.get(0).get("answer"));
            second.add(turns.get(1).get("answer"));
        }
        assertThat(first).hasSize(1);
        assertThat(second).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({"timeout, 0", "timeout, 121", "timeout, soon", "most, 10001", "from, -1", "advice, all", "side, third"})
    void aFieldOutOfItsRangeIsNamed(String field, String value) {
        assertThat((String) server.error("play", "rules", rules("take-three"), "position", "5", field, value)
                        .get("message"))
                .contains("the field `" + field + "`");
    }

    @Test
    void everyPageOfTheManualIsServedAndNoOther() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../docs"))) {
            List<String> names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".md"))
                    .map(name -> name.replace(".md", ""))
                    .toList();
            for (String name : names) {
                Map<String, Object> page =
                        Served.parse(server.get("/api/manual/" + name).body());
                assertThat((String) page.get("html")).startsWith("<h1 id=\"manual-");
                assertThat(objects(page, "pages")).hasSameSizeAs(names);
            }
        }
        assertThat(server.get("/api/manual/wythoff.png").statusCode()).isEqualTo(404);
    }

    private static String[] with(String[] fields, String... more) {
        return Stream.concat(Stream.of(fields), Stream.of(more)).toArray(String[]::new);
    }

    @Test
    void tableGivesWythoffsDiagonal() {
        assertThat(server.result("table", "rules", rules("wythoff"), "ranges", "n=0..5 a=n b=n", "show", "grundy"))
                .containsEntry("values", List.of("0", "2", "1", "6", "7", "8"));
    }

    @ParameterizedTest
    @CsvSource({"cpp, main.cpp", "java, Main.java"})
    void exportWritesWhatTheCommandWrites(String language, String name) {
        Map<String, Object> file = server.result("export", "rules", rules("game31"), "language", language);
        assertThat(file)
                .containsEntry(
                        "source", Run.of("export", "game31", "--lang", language).out())
                .containsEntry("name", name)
                .containsEntry("status", "exact");
        assertThat((String) file.get("method")).startsWith("exact: ");
    }

    static List<Arguments> exportSaysWhatTheProgramRestsOn() {
        return List.of(
                arguments(Served.PROVABLE, "false", "exact"),
                arguments(Served.PROVABLE, "true", "proved"),
                arguments(Served.UNPROVABLE, "true", "checked"),
                arguments(Served.WITHOUT_FORMULA, "true", "exact"));
    }

    @ParameterizedTest
    @MethodSource
    void exportSaysWhatTheProgramRestsOn(String rules, String infer, String status) {
        Map<String, Object> file = server.result("export", "rules", rules, "language", "cpp", "infer", infer);
        assertThat(file).containsEntry("status", status);
        assertThat((String) file.get("method")).startsWith(status);
    }

    @ParameterizedTest
    @CsvSource({
        "nim, python, false, expected `cpp` or `java` in the field `language`",
        "nim, '', false, expected `cpp` or `java` in the field `language`",
        "nim, cpp, maybe, expected `false` or `true` in the field `infer`",
        "goofspiel, cpp, false, cannot be exported",
        "pig, java, true, cannot be exported"
    })
    void aRefusedExportIsAMistakeWithItsReason(String game, String language, String infer, String reason) {
        Map<String, Object> error = server.error("export", "rules", rules(game), "language", language, "infer", infer);
        assertThat(error).containsEntry("kind", "mistake");
        assertThat((String) error.get("message")).contains(reason);
    }

    private static String rules(String game) {
        return Game.bundled(game).text();
    }
}
