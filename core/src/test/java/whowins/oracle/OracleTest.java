package whowins.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Source;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Walk;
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
                "cutting-paper"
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

    @Test
    void randomRulesAreWellTypedAndUseTheWholeLanguage() {
        Set<Class<?>> forms = new HashSet<>();
        Set<Builtin> builtins = EnumSet.noneOf(Builtin.class);
        for (int seed = 0; seed < 300; seed++) {
            List<Expr> roots = new ArrayList<>();
            for (String text : List.of(RandomRules.formulas(seed), RandomRules.game(seed))) {
                Rules rules = TypeChecker.check(new Source("seed " + seed, text));
                rules.prints().forEach(print -> roots.add(print.value()));
                for (Rules.Move move : rules.moves()) {
                    roots.addAll(Walk.expressions(move));
                    Walk.statements(move.body()).forEach(stmt -> forms.add(stmt.getClass()));
                }
            }
            roots.forEach(root -> Walk.each(root, expr -> {
                forms.add(expr.getClass());
                if (expr instanceof Expr.Library call) {
                    builtins.add(call.builtin());
                }
            }));
        }
        forms.add(Expr.Probe.class); // No text is checked to one.
        assertThat(forms).contains(Expr.class.getPermittedSubclasses()).contains(Stmt.class.getPermittedSubclasses());
        assertThat(builtins).containsExactly(Builtin.values());
    }
}
