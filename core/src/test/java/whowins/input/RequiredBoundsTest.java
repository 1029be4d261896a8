package whowins.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.Budget;
import whowins.Game;
import whowins.Verdict;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.input.generate.CaseEnumerator;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.LimitCoverage;
import whowins.input.generate.SampleScale;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.SearchBounds;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;

class RequiredBoundsTest {
    private static final int RULES_PER_INPUT = 60;

    /** The twin lists the stated bounds, from rules that have no {@code require}, and filters. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: -3..4, b: -2..3, xs: list(0..2) of -1..2",
                "xs: list(1..3) of 0..2, a: 0..4, b: 1..3",
                "a: 0..3, xs: list(a) of 1..3, b: a - 1..a + 2",
                "b: -1..3, a: 0..2, xs: list(0..a) of b..2 * a",
                "a: -1..3, b: 0..3, xs: permutation(b)",
                "a: 2 ** 62 - 2..2 ** 62 + 1, b: -3..3, xs: list(0..2) of -1..1"
            })
    void listsTheValidCasesOfANaiveTwin(String givens) {
        String rules = RandomRequires.DEFINITIONS.replace("var", "given " + givens + "\nvar");
        List<Case> stated = listed(load(rules, Map.of("K", "3")));
        RandomRequires random = new RandomRequires(givens.hashCode());
        int narrowed = 0;
        for (int i = 0; i < RULES_PER_INPUT; i++) {
            String requires =
                    "require " + random.condition(i % 3) + (i % 4 == 0 ? "\nrequire " + random.condition(1) : "");
            CompiledGame game = load(rules + requires, Map.of("K", "3"));
            List<Case> valid = valid(game, stated);
            assertThat(valid(game, listed(game))).as(requires).isEqualTo(valid);
            CaseSpace space = new CaseSpace(game.format());
            List<Case> admitted = stated.stream()
                    .filter(each -> space.recounted(each) != null)
                    .toList();
            assertThat(valid(game, admitted)).as(requires).isEqualTo(valid);
            narrowed += !valid.isEmpty() && admitted.size() < stated.size() ? 1 : 0;
        }
        assertThat(narrowed).isGreaterThan(RULES_PER_INPUT / 10);
    }

    /** Each count is worked out by combinatorics: 1771 is C(23, 3). */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            given a: 0..1e9, b: 0..1e9, c: 0..1e9 / require a + b + c <= 20; 1771
            given a: -1e18..1e18, b: -1e18..1e18 / require abs(a) + abs(b) <= 2; 13
            given a: 0..1e9, b: 0..1e9 / require max(a, b) < 4 and min(a, b) >= 2; 4
            given a: 0..1e9, b: 0..1e9 / require a == b / require not b > 9; 10
            given a: 0..1e9 / require a < 3 or a in 7..8 or a in [5, 11]; 7
            given a: 0..1e9 / require 2 * a <= a + 5; 6
            given a: 0..1e9 / require a >= 10 ** 9 - (1 << 2); 5
            given a: 1..1e9, b: 1..1e9 / require a * b <= 4; 8
            given a: 0..1e9, b: a..1e9 / require b / 2 <= 1; 10
            given a: 0..1e9, b: 0..1e9 / var total = a + b / require total <= 2; 6
            given p: (0..1e9, 0..1e9) / require p[0] <= p[1] <= 2; 6
            given xs: list(1..1e5) of 1..1e9 / require len(xs) <= 2 and max(xs) <= 5; 30
            given n: 1..1e5, xs: list(n) of 1..1e18 / require sum(xs) <= 6; 63
            given xs: bag(0..2) of 0..1e9 / require all(x <= 2 for x in xs); 10
            given xs: list(0..9) of 6..9 / require not any(x > 5 for x in xs); 1
            given g: list(2) of list(2) of 0..1e9 / require all(x < 2 for row in g for x in row); 16
            given ps: list(1) of (1..1e9, 1..1e9) / require all(u < v <= 4 for (u, v) in ps); 6
            given ws: list(1..1e5) of word(1..1e5) of "ab" / require sum(len(w) for w in ws) <= 2; 10
            given w: word(0..9) of "ab" / require w == "ba"; 1
            given w: word(0..9) of "ab" / require len(w) < 1; 0
            given n: 1..1e5, t: tree(n) / require len(t) <= 2; 27
            given n: 1..1e5, t: tree(n) / require n < 0; 0
            header t: 1..1e5 / cases t / given n: 1..1e9 / require n + t <= 4; 6
            """)
    void listsToTheEndWhatOnlyARequireMakesFew(String rules, int count) {
        CompiledGame game = load(rules.replaceAll(" / (?=[a-z]{3})", "\n"), Map.of());
        List<Case> valid = valid(game, listed(game));
        assertThat(valid).hasSize(count).doesNotHaveDuplicates();
        CaseSpace space = new CaseSpace(game.format());
        LimitCoverage reach = space.reach();
        valid.forEach(reach::add);
        assertThat(reach.shortfalls()).allMatch(shortfall -> Math.abs(shortfall.limit()) <= 20);
        Case drawn = space.sampler(1, each -> isValid(game, each)).nextLargest(space.fullScales());
        assertThat(drawn == null ? List.of() : List.of(drawn))
                .hasSize(Math.min(1, count))
                .allMatch(valid::contains);
    }

    @Test
    void takesAConstantAsItIsSet() {
        CompiledGame game = load("const CAP = 3\ngiven a: 0..1e9\nrequire a <= CAP", Map.of("CAP", "7"));
        assertThat(listed(game)).hasSize(8);
    }

    @Test
    void drawsWithinTheBoundsThatEarlierGivensLeave() {
        CaseSpace space =
                new CaseSpace(Formats.of("given a: 0..1e9, b: 0..1e9, c: 0..1e9 / require a == b and b + c == 1e9"));
        CaseSampler sampler = space.sampler(1, unfiltered -> true);
        for (int i = 0; i < 50; i++) {
            Object[] drawn = sampler.next(SampleScale.FULL).slots();
            assertThat(drawn[1]).isEqualTo(drawn[0]);
            assertThat((Long) drawn[1] + (Long) drawn[2]).isEqualTo(1_000_000_000L);
        }
    }

    @Test
    void leavesAListOfEdgesOneForTheSamplers() {
        GivenShapes stated = new GivenShapes(
                Formats.of("given es: list(3) of (1..99, 1..99) / require all(u < v <= 9 for (u, v) in es)"));
        ValueShape edge = new GivenShapes(stated.format(), new SearchBounds(stated, true))
                .of(0, stated.format().constants())
                .at(0);
        assertThat(List.of(edge.at(0), edge.at(1))).containsOnly(new ValueShape.Int(1, 9));
    }

    @Test
    void provesAClaimWhereARequireBoundsTheGivens() {
        Game game = Game.parse("sharing.game", """
                cases eof
                given a: 0..1e9, b: 0..1e9, c: 0..1e9
                require a <= b <= c <= 5
                move b_to_a for k in 1..(b - a) / 2: b -= k; a += k
                move c_to_b for k in 1..(c - b) / 2: c -= k; b += k
                move c_to_a for k in 1..(c - a) / 2: c -= k; a += k
                end if 0 <= b - a <= 1 and 0 <= c - b <= 1: other wins
                """);
        Verdict verdict = game.check("winner == second or c - a >= 2", Budget.unlimited());
        assertThat(verdict.proved()).isTrue();
        assertThat(verdict.coverage().cases()).isEqualTo(56);
        assertThat(verdict.coverage().belowLimits()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a: 0..9; 6 / a >= 2; division by zero
            xs: list(0..3) of 1..9; max(xs) <= 5; xs = []
            """)
    void stillMeetsTheErrorOfARequireThatLacksAGuard(String given, String condition, String message) {
        Game game =
                Game.parse("g", "given " + given + "\nrequire " + condition + "\nvar n = 1\nmove if n > 0: n -= 1\n");
        assertThatThrownBy(() -> game.check("winner == first", Budget.unlimited()))
                .hasMessageContaining(message);
    }

    private static CompiledGame load(String declarations, Map<String, String> settings) {
        String rules = declarations + "\nvar spare = 0\nmove if spare > 0: spare -= 1\n";
        return CompiledGame.load(new Source("test.game", rules), settings, Meter.unlimited(1));
    }

    private static List<Case> listed(CompiledGame game) {
        int[] polls = {0};
        CaseEnumerator lister = new CaseSpace(game.format())
                .lister(() -> assertThat(++polls[0])
                        .as("polls of a list that should end")
                        .isLessThan(10_000));
        List<Case> cases = new ArrayList<>();
        for (Case theCase = lister.next(); theCase != null; theCase = lister.next()) {
            cases.add(theCase);
        }
        assertThat(lister.isComplete()).isTrue();
        return cases;
    }

    private static List<Case> valid(CompiledGame game, List<Case> cases) {
        return cases.stream().filter(theCase -> isValid(game, theCase)).toList();
    }

    private static boolean isValid(CompiledGame game, Case theCase) {
        try {
            CaseSetup.checkConditions(game, theCase, Meter.unlimited(1));
            return true;
        } catch (InvalidCase | Mistake invalid) {
            return false;
        }
    }
}
