package whowins.passes.lookups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.syntax.RulesPrinter;
import whowins.lang.types.TypeChecker;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.Plain;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;
import whowins.passes.terms.Agreement;
import whowins.passes.terms.Seeds;

/** Look-ups outside play, against the oracle's interpreter. */
class LoopTablesTest {
    @TestFactory
    Stream<DynamicTest> eachFormIsUsedAndChangesNoValue() {
        return LookupForms.ALL.stream()
                .filter(form -> !form.isForPlay())
                .map(form -> dynamicTest(form.template(), () -> {
                    Agreement agreement = new Agreement();
                    for (long seed : Seeds.of(6)) {
                        String value = form.value(new SplittableRandom(seed + 1009L * LookupForms.ALL.indexOf(form)));
                        compare(
                                LookupForms.GIVENS + "print [" + value
                                        + " for at in start / 2..start for fuel in 2..3]",
                                seed,
                                agreement);
                    }
                    if (form.uses() != null) {
                        assertThat(agreement.values()).isPositive();
                    }
                }));
    }

    @Test
    void keepsTheValuesOfRandomFormulas() {
        Agreement agreement = new Agreement();
        for (long seed : Seeds.of(200)) {
            compare(RandomRules.formulas(seed), seed, agreement);
        }
        assertThat(agreement.values()).isPositive();
    }

    @Test
    void asksNoQuestionThatTheRulesDoNotReach() {
        String rules = """
                given n: 0..99, xs: list(2) of 0..9
                move for k in 1..2 if k <= n: n -= k; gain 6 / (n - 50)
                print [k for x in xs for k in 1..20 * x if k > 99 if k % 7 == x and k * k <= value(n = 60 + x)]
                print [k for x in xs for k in xs if k > 99 if k == value(n = 60 + x)]
                """;
        assertThat(printed(rules, "3 1 2")).containsExactly("", "");
    }

    @Test
    void fractionsAreNotHashed() {
        String rules = """
                given n: 0..9
                move if n > 0: n -= 1; gain chance([0, 1])
                print [count(vs, v) for v in vs] + [i for v in vs for i in indices(vs) if vs[i] == v] where vs = [value(n = i % 2) for i in 0..2]
                """;
        assertThat(printed(rules, "1")).containsExactly("2 1 2 0 2 1 0 2");
    }

    @Test
    void precomputesNothingQuadratic() {
        for (String rare : List.of("max(count(a[1..], v + 1) for v in a)", "sum(sum(g[0]) * v for v in a[x..])")) {
            Rules rules = TypeChecker.check(
                    new Source("test", LookupForms.GIVENS + "print all(x < 99 or " + rare + " > x for x in a)"));
            Expr quicker =
                    Objects.requireNonNull(LoopTables.of(rules.prints().get(0).value(), rules));
            for (Expr rest = quicker; rest instanceof Expr.Let table; rest = table.body()) {
                assertThat(LoopTables.mayGain(table.value()))
                        .as(RulesPrinter.print(table.value()))
                        .isFalse();
            }
        }
    }

    @Test
    void nestedLoopsDoNotGrowExponentially() {
        String nested = "x";
        for (int depth = 0; depth < 8; depth++) {
            nested = "len([k for k in 1..@ + 9 if k * k <= x * xs[x] and x % k == 0])".replace("@", nested);
        }
        Rules rules =
                TypeChecker.check(new Source("test", "given xs: list(3) of 0..2\nprint [" + nested + " for x in xs]"));
        assertThat(LoopTables.of(rules.prints().get(0).value(), rules)).isNotNull();
    }

    @Test
    void makesNoTableOfTheHeaderForEachCase() {
        for (String declaration : List.of("header", "given")) {
            String text = declaration
                    + " a: list(9) of 0..9\ncases eof\ngiven l: 0..6\nprint [max(a[i..i + 1]) for i in l..l + 1]";
            Rules rules = TypeChecker.check(new Source("test", text));
            assertThat(LoopTables.of(rules.prints().get(0).value(), rules) == null)
                    .isEqualTo(declaration.equals("header"));
        }
    }

    @Test
    void rulesThatCompileAsWrittenStillDo() {
        String sum = IntStream.range(0, 60)
                .mapToObj(i -> "count(xs, x + " + i + ") * max(xs + [" + i + "]) * sum(xs + [" + i + "]) * xor(xs + ["
                        + i + "])")
                .collect(Collectors.joining(" + "));
        assertThat(printed("given xs: list(1) of 0..9\nprint [" + sum + " for x in xs]", "2"))
                .containsExactly("8");
    }

    private static List<String> printed(String rules, String input) {
        CompiledGame game = CompiledGame.load(new Source("test", rules));
        try (Session session = new Session(game, Meter.unlimited(1))) {
            return session.analyse(new Oracle(game.rules(), 0).read(input).get(0))
                    .printed(1);
        }
    }

    private static void compare(String text, long seed, Agreement agreement) {
        Rules rules = TypeChecker.check(new Source("seed " + seed, text));
        Oracle oracle = new Oracle(rules, 0);
        List<Case> cases;
        try {
            cases = oracle.read(RandomCases.input(rules, seed, 9));
        } catch (NoAnswer inAConstant) {
            return;
        }
        for (Rules.Print print : rules.prints()) {
            Expr expr = print.value();
            Expr quicker = LoopTables.mayGain(expr) ? LoopTables.of(expr, rules) : null;
            if (quicker == null) {
                continue;
            }
            Function<Case, Object> withTables = Agreement.compiled(rules, quicker);
            for (Case values : cases) {
                agreement.check(
                        () -> Plain.of(oracle.evaluate(expr, values), expr.type()),
                        () -> withTables.apply(values),
                        () -> "seed " + seed + ", " + values + ": " + RulesPrinter.print(expr));
            }
        }
    }
}
