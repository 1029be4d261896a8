package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BestMovesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wythoff a=2 b=2",
                "kayles rows=[1,4,7]",
                "chomp rows=[3,2,1]",
                "game31 laid=3566",
                "row-ends row=[4,7,2,9]",
                "pig goal=10"
            })
    void theyAreTheMovesThatSolveMarksAsBest(String position) {
        List<String> marked = Pattern.compile("\\{\"move\":\"([^\"]*)\"[^}]*\"best\":true")
                .matcher(Run.of(("solve --json " + position).split(" ")).out())
                .results()
                .map(match -> match.group(1))
                .toList();

        Run run = Run.of(("list --where true --show bestmoves " + position).split(" "));

        assertThat(marked).isNotEmpty();
        assertThat(run.out()).endsWith("\t" + String.join(", ", marked) + "\n");
    }

    @Test
    void movesNeedNotBindAnything() throws IOException {
        String game = Files.writeString(folder.resolve("test.game"), """
                cases eof
                given n: 0..9
                move one if n >= 1: n -= 1
                move if n >= 2: n -= 2
                move leave for (x, y) in [(0, "all")] if n == 4: n = x
                print "{len(bestmoves)}: {join(bestmoves, "/")}"
                """).toString();

        assertThat(Run.withInput("1 2 3 4", "judge", game).out())
                .isEqualTo("1: one\n1: move\n0: \n2: one/leave 0 all\n");
        assertThat(Run.of("table", game, "n=1..2", "--show", "best").err())
                .contains("'bestmoves' gives the moves by name");
        assertThat(Run.of("export", game, "--lang", "java").err())
                .contains("cannot be exported: it prints `bestmoves`");
    }

    @Test
    void aSimultaneousGameHasNone() {
        assertThat(Run.of("list", "undercut-match", "--show", "bestmoves").err())
                .contains("has no 'bestmoves'");
    }
}
