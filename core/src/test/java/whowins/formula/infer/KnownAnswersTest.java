package whowins.formula.infer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.base.Meter;
import whowins.engine.CaseAnalysis;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.formula.FormulaContext;
import whowins.input.generate.CaseEnumerator;
import whowins.prove.MissingSolver;

/** The benchmark is only as good as its known answers, so search vouches for them. */
class KnownAnswersTest {
    private static final int CASES = 150;

    static List<Path> games() throws IOException {
        return PatternBenchmark.files(Path.of("src/test/resources/patterns"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void theKnownAnswerIsTrueOfTheSmallestCases(Path file) {
        CompiledGame game = CompiledGame.load(RulesFiles.read(file));
        try (FormulaContext context = new FormulaContext(game, Meter.unlimited(1), new MissingSolver())) {
            CaseEnumerator lister = context.space.lister(() -> {});
            int tested = 0;
            while (tested < CASES) {
                CaseAnalysis analysis = context.open(lister.next());
                if (analysis != null) {
                    assertThat(analysis.evaluate(game.claims().get(0)))
                            .as(context.space.describe(analysis.theCase()))
                            .isEqualTo(1L);
                    tested++;
                }
            }
        }
    }
}
