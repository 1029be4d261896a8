package whowins.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Source;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.types.TypeChecker;

/** The oracle is held to answers that were found without it. */
class OracleTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat-and-mouse",
                "graph-token",
                "mock-turtles",
                "paper-strip",
                "misere-nim",
                "cutcake",
                "nim",
                "row-ends",
                "multiplication",
                "three-heaps",
                "kalah",
                "chomp",
                "tree-cutting",
                "cutting-paper",
                "goofspiel",
                "footsteps"
            })
    void givesTheCorpusAnswersOfTheFirstCases(String game) {
        Oracle oracle = new Oracle(TypeChecker.check(Corpus.rules(game)), 1500);
        List<Case> cases = oracle.read(Corpus.data(game, "in"));
        List<String> lines = new ArrayList<>();
        try {
            for (int i = 0; i < Math.min(cases.size(), 25); i++) {
                lines.addAll(oracle.prints(cases.get(i), i + 1));
            }
        } catch (NoAnswer stop) {
            assertThat(stop.why).isEqualTo(NoAnswer.Why.TOO_HARD);
        }
        assertThat(lines).isNotEmpty();
        assertThat(Corpus.data(game, "ans").lines().limit(lines.size())).containsExactlyElementsOf(lines);
    }

    @Test
    void findsTheOpeningsOfTheGameOf31() {
        Rules rules =
                TypeChecker.check(new Source("game31", Corpus.rules("game31").text() + "\nprint best"));
        Oracle oracle = new Oracle(rules, 4000);
        assertThat(oracle.prints(oracle.read("\n").get(0), 1)).containsExactly(" A", "1 2 5");
        assertThat(oracle.moves(oracle.read("1111").get(0))).hasSize(5);
        assertThatThrownBy(() -> oracle.moves(oracle.read("11111").get(0))).hasMessageContaining("illegal");
    }

    @Test
    void countsThePointsOfSimultaneousMoves() {
        Oracle oracle = new Oracle(TypeChecker.check(Corpus.rules("undercut")), 0);
        assertThat(oracle.prints(oracle.read("5\n5 3 1 3 5\n3 3 3 3 4\n0").get(0), 1))
                .containsExactly("A has 5 points. B has 12 points.");
    }

    /**
     * Whoever first rolls a six wins with a probability of 6/11; all six faces take 14.7 rolls to collect; and the best of
     * three rolls that may each be kept is worth 14/3.
     */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "move: n = chance(1..6)/end if n == 6: other wins/print (value + 1) * 11|12",
                "move if n < 6:/  gain 1; again/  if chance(1..6) > n: n += 1/print value, decimal(value, 0)|147/10 15",
                "var face = 0/move if n < 3: n += 1; face = chance(1..6); again/move if n < 4: n = 4; gain face/print value|14/3"
            })
    void solvesTextbookDiceGames(String lines, String printed) {
        Oracle oracle =
                new Oracle(TypeChecker.check(new Source("dice", "given n: 0..0\n" + lines.replace('/', '\n'))), 99);
        assertThat(oracle.prints(oracle.read("0").get(0), 1)).containsExactly(printed);
    }

    /** Two-finger Morra is worth 1/12 to the odd player; a game with a saddle point is worth that cell. */
    @Test
    void solvesTextbookMatrixGames() {
        assertThat(matrixValue(new int[][] {{-2, 3}, {3, -4}})).isEqualTo(BigFraction.of(1, 12));
        assertThat(matrixValue(new int[][] {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}}))
                .isEqualTo(BigFraction.ZERO);
        assertThat(matrixValue(new int[][] {{4, 1, -3}, {3, 2, 5}, {0, 1, 6}})).isEqualTo(BigFraction.of(2));
    }

    private static BigFraction matrixValue(int[][] payoffs) {
        return NaiveMatrixGame.value(Arrays.stream(payoffs)
                .map(row -> Arrays.stream(row).mapToObj(BigFraction::of).toArray(BigFraction[]::new))
                .toArray(BigFraction[][]::new));
    }

    @Test
    void randomSimultaneousGamesMixStrategiesRepeatAndFail() {
        List<String> results = new ArrayList<>();
        for (int seed = 0; seed < 60; seed++) {
            Rules rules = TypeChecker.check(new Source("seed " + seed, RandomRules.simultaneousGame(seed)));
            Oracle oracle = new Oracle(rules, 400);
            try {
                results.addAll(oracle.prints(
                        oracle.read(RandomCases.input(rules, seed, 1)).get(0), 1));
            } catch (NoAnswer failure) {
                results.add(failure.getMessage());
            }
        }

        assertThat(results).filteredOn(line -> line.matches(".*\\d/\\d+")).hasSizeGreaterThan(5);
        assertThat(results).anyMatch(line -> line.endsWith("repeats"));
        assertThat(results).anyMatch(line -> line.equals("FAULT: division by zero"));
    }

    @Test
    void randomRulesAreWellTypedAndUseTheWholeLanguage() {
        Set<Class<?>> forms = new HashSet<>();
        Set<Builtin> builtins = EnumSet.noneOf(Builtin.class);
        for (int seed = 0; seed < 150; seed++) {
            List<Expr> roots = new ArrayList<>();
            for (String text :
                    List.of(RandomRules.formulas(seed), RandomRules.game(seed), RandomRules.chanceGame(seed))) {
                Rules rules = TypeChecker.check(new Source("seed " + seed, text));
                rules.prints().forEach(print -> roots.add(print.value()));
                for (Rules.Move move : rules.moves()) {
                    roots.addAll(Traversal.expressions(move));
                    Traversal.statements(move.body()).forEach(stmt -> forms.add(stmt.getClass()));
                }
            }
            roots.forEach(root -> Traversal.each(root, expr -> {
                forms.add(expr.getClass());
                if (expr instanceof Expr.Library call) {
                    builtins.add(call.builtin());
                }
            }));
        }
        forms.addAll(List.of(Expr.Probe.class, Expr.Intrinsic.class)); // No text is checked to these.
        assertThat(forms).contains(Expr.class.getPermittedSubclasses()).contains(Stmt.class.getPermittedSubclasses());
        assertThat(builtins).containsExactly(Builtin.values());
    }
}
