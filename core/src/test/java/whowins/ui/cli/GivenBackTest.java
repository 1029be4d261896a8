package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.Budget;
import whowins.Game;
import whowins.GamePosition;
import whowins.GameSolver;
import whowins.Player;
import whowins.PositionValue;
import whowins.engine.ShellWords;
import whowins.oracle.Corpus;

/** Every position that the command line prints can be given back to it. */
class GivenBackTest {
    private static final Pattern PRINTED =
            Pattern.compile("(?m)(?:^|  |Position: )((?:\\w+ to move|Both move at once)(?:, points [^:]+)?:.*)$");
    private static final Pattern IN_JSON = Pattern.compile("\"(?:full|short)Position\":\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    static List<String> games() {
        return Game.bundledNames();
    }

    /** The headline, the replies and the line all keep to best play, so each has the value of the start. */
    @ParameterizedTest
    @MethodSource("games")
    void thoseOfSolveHaveTheValueOfTheStart(String name) {
        Game game = Game.bundled(name);
        String text = run("", name, "solve").out();
        Set<String> printed = new LinkedHashSet<>(found(PRINTED, text));
        assertThat(printed).as(text).isNotEmpty();
        List<String> inJson = found(IN_JSON, run("", name, "solve", "--json").out());
        assertThat(inJson).isNotEmpty();
        inJson.forEach(each -> printed.add(each.replaceAll("\\\\(.)", "$1")));

        try (GameSolver solver = game.solver(Budget.unlimited())) {
            PositionValue value = solver.value(game.position(Corpus.example(name)));
            for (String position : printed) {
                assertThat(solver.value(game.position(position))
                                .fraction()
                                .orElseThrow()
                                .doubleValue())
                        .as(position)
                        .isCloseTo(value.fraction().orElseThrow().doubleValue(), Offset.offset(1e-8));
            }
        }
        String last = List.copyOf(printed).get(printed.size() - 1);
        assertThat(Run.of("solve", name, last).out()).startsWith(last + "\n");
    }

    /** The dialogue's positions are compared with the same moves made through the API. */
    @ParameterizedTest
    @MethodSource("games")
    void thoseOfPlayAreWherePlayStands(String name) {
        Game game = Game.bundled(name);
        GamePosition position = game.position(Corpus.example(name));
        String dialogue = run(
                        position.isSimultaneous()
                                ? position.choices(Player.FIRST).stream()
                                        .limit(1)
                                        .map(each -> "1\n")
                                        .collect(Collectors.joining())
                                : position.moves(0, 1).stream()
                                        .map(move -> move + "\n")
                                        .collect(Collectors.joining()),
                        name,
                        "play",
                        "--seed",
                        "1")
                .out();
        List<String> printed = found(PRINTED, dialogue);

        assertThat(printed)
                .as(dialogue)
                .isNotEmpty()
                .allMatch(each -> game.position(each).toString().equals(each));
        assertThat(game.position(printed.get(0))).isEqualTo(position);
        if (!position.isSimultaneous() && !dialogue.contains("Chance gives")) {
            for (String move : found(Pattern.compile("(?m)(?:You play|whowins plays) (.*)\\.$"), dialogue)) {
                position = position.apply(move);
            }
            assertThat(game.position(printed.get(printed.size() - 1))).isEqualTo(position);
        }
    }

    @Test
    void soCanThatOfAMistake(@TempDir Path folder) throws IOException {
        String rules = Files.writeString(
                        folder.resolve("slip.game"),
                        "given n: 0..9, d: 0..9\nvar c = 0\nmove go if c < n: c += 1 + 0 / (c - d)")
                .toString();
        String error = Run.of("solve", rules, "9", "4").err();

        assertThat(error).contains("in the position `either to move: n = 9, d = 4, c = 4`");
        assertThat(Run.of("solve", rules, "either to move: n = 9, d = 4, c = 4").err())
                .isEqualTo(error);
    }

    @Test
    void aLongOneIsWholeInJsonAndRefusedWhereItWasCutShort() {
        String heaps = "heaps=" + Collections.nCopies(301, 1);
        String headline =
                Run.of("solve", "nim", heaps).out().lines().findFirst().orElseThrow();
        String whole =
                found(IN_JSON, Run.of("solve", "nim", heaps, "--json").out()).get(1);

        assertThat(headline).endsWith("...");
        assertThat(Run.of("solve", "nim", headline).err()).contains("cut short", "fullPosition");
        assertThat(Run.of("solve", "nim", headline.replace("first to move: ", ""))
                        .err())
                .contains("cut short");
        assertThat(Game.bundled("nim").position(whole).get("heap").size()).isEqualTo(301);
    }

    private static Run run(String input, String game, String... command) {
        return Run.withInput(
                input,
                Stream.of(List.of(command), List.of(game, "--"), ShellWords.split(Corpus.example(game)))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(each -> each.group(1)).toList();
    }
}
