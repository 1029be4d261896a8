package whowins.ui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules files that are take-and-break games get that engine, with no flag. */
class HeapRulesTest {
    @ParameterizedTest
    @ValueSource(strings = {"kayles", "paper-strip", "take-three", "grundys-game"})
    void judgeAnswersHugeHeaps(String game) throws IOException {
        String stem = "src/test/resources/corpus/" + game + ".big.";
        assertThat(Run.of("judge", game, stem + "in").out()).isEqualTo(Files.readString(Path.of(stem + "ans")));
    }

    @Test
    void solveNamesThePeriodAndFindsAMoveBehindABillionOthers() {
        assertThat(Run.of("solve", "kayles", "rows=[1000000000, 5]").out())
                .contains("the octal game 0.77, with the proved period 12 from heap 71")
                .containsPattern("part 1: knock 1 0 .*<- best");
    }

    @Test
    void allStillVisitsEveryPosition() {
        assertThat(Run.of("solve", "take-three", "1000", "--all", "--json").out())
                .contains("\"positions\":1001")
                .doesNotContain("period");
    }
}
