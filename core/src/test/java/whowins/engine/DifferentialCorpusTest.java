package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.base.Source;
import whowins.engine.OracleComparison.Way;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;
import whowins.oracle.Corpus;

/** The engine against the oracle, on the corpus's games, asked for more than their own lines print. */
class DifferentialCorpusTest {
    @ParameterizedTest
    @MethodSource("whowins.oracle.Corpus#withAnswers")
    void agreesOnSmallCases(String game, @TempDir Path folder) {
        Rules rules = TypeChecker.check(Corpus.rules(game));
        String more = "\nprint value" + (rules.moveType() == null || rules.simultaneous() ? "" : "\nprint best");
        OracleComparison comparison =
                new OracleComparison(new Source(game, rules.source().text() + more), 300);
        assertThat(comparison.on(Corpus.data(game, "in"), 12).agree(Way.ALL)).isPositive();
        assertThat(comparison.agreeThrough(folder.resolve("t"), Way.ALL.subList(0, 3)))
                .isPositive();
    }

    @Test
    void agreesOnShortMatchesOfUndercut() {
        OracleComparison comparison = new OracleComparison(Corpus.rules("undercut-match"), 300);

        assertThat(comparison.on("1 1\n2 -4\n2 0\n3 1\n3 -20", 5).agree(Way.ALL))
                .isEqualTo(5);
    }

    /** Further threads join in only after millions of moves. */
    @Test
    void agreesWithItselfOnACaseThatThreadsShare() {
        OracleComparison comparison = new OracleComparison(Corpus.rules("wythoff"), 0).onLarge("199 322", 100_000);
        assertThat(comparison.agree(Way.ALL.subList(2, 4))).isEqualTo(1);
    }
}
