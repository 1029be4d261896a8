package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.base.Source;
import whowins.engine.OracleComparison.Way;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;
import whowins.oracle.Corpus;

/** The engine against the oracle, on the corpus's games, asked for more than their own lines print. */
class DifferentialCorpusTest {
    static List<String> games() {
        return Corpus.withAnswers().stream()
                .filter(game -> !TypeChecker.check(Corpus.rules(game)).simultaneous())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void agreesOnSmallCases(String game) {
        Rules rules = TypeChecker.check(Corpus.rules(game));
        String more = "\nprint value" + (rules.moveType() == null ? "" : "\nprint best");
        OracleComparison comparison =
                new OracleComparison(new Source(game, rules.source().text() + more), 300);
        assertThat(comparison.on(Corpus.data(game, "in"), 12).agree(Way.ALL)).isPositive();
    }

    /** Further threads join in only after millions of moves. */
    @Test
    void agreesWithItselfOnACaseThatThreadsShare() {
        OracleComparison comparison = new OracleComparison(Corpus.rules("wythoff"), 0).onLarge("199 322", 100_000);
        assertThat(comparison.agree(Way.ALL.subList(2, 4))).isEqualTo(1);
    }
}
