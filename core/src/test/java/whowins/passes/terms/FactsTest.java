package whowins.passes.terms;

import static org.assertj.core.api.Assertions.assertThat;
import static whowins.passes.terms.Terms.ZERO;
import static whowins.passes.terms.Terms.and;
import static whowins.passes.terms.Terms.checked;
import static whowins.passes.terms.Terms.not;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.base.Source;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.syntax.RulesPrinter;
import whowins.lang.types.TypeChecker;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;

class FactsTest {
    private static final String GIVENS = "given x: -9..9, y: -9..9, xs: list(0..3) of 0..1\n";
    private static final int REACH = 5;
    private static final String LINEAR = """
            int: x ¦ y ¦ x ¦ y ¦ 0 ¦ 1 ¦ (-2) ¦ len(xs) ¦ ($int + $int) ¦ ($int - $int) ¦ 2 * $int ¦ ($int * -3)
            int: ($int / 2) ¦ ($int % 3) ¦ abs($int) ¦ min($int, $int) ¦ max($int, $int, $int)
            order: < ¦ <= ¦ > ¦ >= ¦ == ¦ !=
            test: $int $order $int
            bool: $test ¦ $test ¦ $test ¦ ($test and $test) ¦ ($test or $test)
            """;
    private static final Grammar GRAMMAR = new Grammar(LINEAR + """
            int: x * y ¦ count(xs, 1) ¦ mex(xs) ¦ ($int / -2) ¦ ($int % -3) ¦ isqrt($int) ¦ bitlength($int) ¦ xs[$int] ¦ (6 / $int)
            bool: not $test ¦ $int <= $int < $int
            """);

    private int valid;
    private int proved;

    @Test
    void aProofAboutAnAnswerEnds() {
        Rules rules = TypeChecker.check(new Source("rules", "given n: 0..9\nmove if n > 0: n -= 1\n"));
        Expr condition =
                TypeChecker.expression(rules, new Source("claim", "len([value(n = k) for k in 1..n]) > 3"), null);
        assertThat(Facts.NONE.proves(condition)).isFalse();
    }

    @Test
    void whatIsProvedHolds() {
        Arrays.stream(Seeds.of(150)).forEach(seed -> decide(GRAMMAR, seed));
        assertThat(proved).isPositive();
    }

    /** Some claims hold only because the cases are few, so no prover would get them all. */
    @Test
    void muchThatIsLinearAndHoldsIsProved() {
        Arrays.stream(Seeds.of(150)).forEach(seed -> decide(new Grammar(LINEAR), seed));
        assertThat(proved).isGreaterThan(valid / 2);
    }

    private void decide(Grammar grammar, long seed) {
        String text = grammar.expand("print $bool\n".repeat(12), 3, new SplittableRandom(seed));
        Rules rules = TypeChecker.check(new Source("test", GIVENS + text));
        List<Expr> conditions = rules.prints().stream().map(Rules.Print::value).toList();
        Expr premise = and(conditions.get(0), conditions.get(1));
        Facts facts = Facts.NONE.with(premise);
        Oracle oracle = new Oracle(rules, 0);
        List<Case> models =
                cases().filter(each -> value(oracle, premise, each) == 1).toList();
        for (Expr condition : conditions.subList(2, models.isEmpty() ? 2 : conditions.size())) {
            String context = RulesPrinter.print(condition) + " from the first two of\n" + text;
            if (Safety.isSafe(condition, facts)) {
                assertThat(models).as("safe: %s", context).allMatch(each -> value(oracle, condition, each) >= 0);
            }
            for (Expr claim : List.of(condition, not(condition))) {
                boolean holds = models.stream().allMatch(each -> value(oracle, claim, each) != 0);
                assertThat(holds || !facts.proves(claim))
                        .as("decided: %s", context)
                        .isTrue();
                valid += holds ? 1 : 0;
                proved += facts.proves(claim) ? 1 : 0;
            }
        }
    }

    @Test
    void obligationsFailJustWhereTheExpressionDoes() {
        for (long seed : Seeds.of(100)) {
            String text =
                    GRAMMAR.expand("print ($int, $int, len(xs[$int..$int]), $bool)", 2, new SplittableRandom(seed));
            Rules rules = TypeChecker.check(new Source("test", GIVENS + text));
            Expr expr = rules.prints().get(0).value();
            Function<Case, Object> whole = Agreement.compiled(rules, expr);
            Function<Case, Object> checks =
                    Agreement.compiled(rules, Substitution.fresh(checked(Safety.obligations(expr), ZERO)));
            assertThat(cases())
                    .as(text)
                    .allMatch(each ->
                            Agreement.fails(() -> whole.apply(each)) == Agreement.fails(() -> checks.apply(each)));
        }
    }

    private static Stream<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (long x = -REACH; x <= REACH; x++) {
            for (long y = -REACH; y <= REACH; y++) {
                for (long[] xs : new long[][] {{}, {1}, {0, 0}, {1, 0, 1}}) {
                    cases.add(Case.of(x, y, xs));
                }
            }
        }
        return cases.stream();
    }

    /** Of a condition; -1 where it fails. */
    private static long value(Oracle oracle, Expr condition, Case values) {
        try {
            return (Long) oracle.evaluate(condition, values);
        } catch (NoAnswer failure) {
            return -1;
        }
    }
}
