package whowins.passes.terms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static whowins.passes.terms.Terms.ONE;
import static whowins.passes.terms.Terms.collect;
import static whowins.passes.terms.Terms.library;
import static whowins.passes.terms.Terms.local;
import static whowins.passes.terms.Terms.loop;
import static whowins.passes.terms.Terms.number;
import static whowins.passes.terms.Terms.plus;
import static whowins.passes.terms.Terms.range;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import whowins.base.Source;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.RulesPrinter;
import whowins.lang.types.TypeChecker;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.Plain;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;

/** Inlining and simplification against the expression as it is written. */
class SimplifierTest {
    private static final String GIVENS = """
            cases eof
            given x: -1..3, y: 0..4, xs: list(0..4) of 0..3, b: bag(1..3) of 0..3
            const steps = [2, 0, 1]
            def inverses() = [6 / v > 1 for v in xs]
            def tail(vs) = vs[1..]
            def get(vs, i) = vs[i] if 0 <= i < len(vs) else 0
            def down(n) = 6 / x if n <= 0 else down(n - 1)
            """;

    /** Dense in what the rules of simplification match, and in failures. */
    private static final Grammar GRAMMAR = new Grammar("""
            int: x ¦ y ¦ x ¦ y ¦ 0 ¦ 1 ¦ 2 ¦ len(xs) ¦ b[0] ¦ ($int + $int) ¦ ($int - $int) ¦ 0 * $int ¦ (v - v where v = $int)
            int: ($int / 2) ¦ ($int % $int) ¦ isqrt($int) ¦ bitlength($int) ¦ min($int, $int) ¦ max($list) ¦ down($int % 2)
            int: $list[$int] ¦ $list[0] ¦ $list[$player] ¦ len($list) ¦ last($list) ¦ sum($list) ¦ get($list, $int)
            int: ($int if $bool else $int) ¦ ($int, $int)[1] ¦ (x + $int where x = $int) ¦ ($int where (x, y) = ($int, $int))
            int: (xs + $list)[len(xs)] ¦ len(b + $list) ¦ ($int where xs = $list)
            list: xs ¦ xs ¦ steps ¦ b[0..] ¦ [$int] ¦ [$int, $int] ¦ [$int, $int, $int] ¦ ($list + $list) ¦ tail($list)
            list: $list[$int..$int] ¦ $list[..$int] ¦ (xs + $list)[..len(xs) - 1] ¦ ($int..$int) ¦ indices($list)
            list: [$int for x in $list] ¦ [$int for y in $list if $bool] ¦ ($list if $bool else $list) ¦ sorted($list)
            player: first ¦ second ¦ (second if $bool else nobody)
            order: < ¦ <= ¦ > ¦ >= ¦ == ¦ !=
            bool: true ¦ false ¦ x < y ¦ x >= 0 ¦ y < len(xs) ¦ $int $order $int ¦ $int $order $int ¦ $int <= $int < $int
            bool: ($bool and $bool) ¦ ($bool or $bool) ¦ (not $bool) ¦ ($bool iff $bool) ¦ $list == [] ¦ $int in $int..$int
            bool: $int not in $list ¦ any($bools) ¦ all($bools) ¦ (c and $bool or not c where c = $bool)
            bools: inverses() ¦ [$bool, $bool] ¦ [$bool for x in $list] ¦ ($bools if $bool else $bools) ¦ [$bools, $bools][0]
            """);

    @Test
    void keepsTheValuesAndFailuresOfRandomFormulas() {
        Agreement agreement = new Agreement();
        for (long seed : Seeds.of(300)) {
            compare(RandomRules.formulas(seed), seed, agreement);
        }
        agreement.assertTested(100);
    }

    @Test
    void keepsThoseOfListAlgebra() {
        Agreement agreement = new Agreement();
        for (long seed : Seeds.of(400)) {
            compare(
                    GIVENS + GRAMMAR.expand("print $int\nprint $bool\nprint $list\n", 4, new SplittableRandom(seed)),
                    seed,
                    agreement);
        }
        agreement.assertTested(50);
    }

    @Test
    void simplifies() {
        assertThat(printed("x + 1 - (x - y)")).isEqualTo("y + 1");
        assertThat(printed("[i for i in indices(xs) if 0 <= i < len(xs) or x == 1]"))
                .doesNotContain("x == 1");
        assertThat(printed("max(len(xs), 0) if x / 2 * 2 <= x else y")).isEqualTo("len(xs)");
        assertThat(printed("[x, y, 7][steps[1]]")).isEqualTo("x");
    }

    @Test
    void aListThatIsMadeWholeDoesNotStopEarly() {
        for (String text : List.of(
                "any(inverses())",
                "any([6 / v > 1 for v in xs] if x == x else [true])",
                "any([[6 / v > 1 for v in xs]][0])")) {
            Rules rules = rules(text);
            Case values = new Oracle(rules, 0).read("1 1  2 1 0  1 1").get(0);
            Expr inlined = new Inliner(values).rewrite(rules.prints().get(0).value());
            for (Expr expr : List.of(inlined, Substitution.fresh(new Simplifier().rewrite(inlined)))) {
                assertThatThrownBy(() -> Agreement.compiled(rules, expr).apply(values), text)
                        .hasMessageContaining("by zero");
            }
        }
    }

    @Test
    void aCostlyValueIsEvaluatedOnce() {
        for (String text : List.of(
                "[down(y), 0][0]",
                "len([down(y) for v in xs] + xs)",
                "len(sorted([down(y)])[x..])",
                "max(len([down(y) for v in xs]), -1)")) {
            assertThat(printed(text)).as(text).containsOnlyOnce("down");
        }
    }

    @Test
    void givesUpOnWhatIsDeepOrWouldBeLarge() {
        Expr deep = local("x", Type.INT).read();
        for (int i = 0; i < 100_000; i++) {
            deep = library(Builtin.ABS, Type.INT, deep);
        }
        Expr deepest = deep;
        assertThatThrownBy(() -> printed("xs" + "[x..]".repeat(12) + "[0]")).isInstanceOf(TooIntricate.class);
        assertThatThrownBy(() -> new Simplifier().rewrite(deepest)).isInstanceOf(TooIntricate.class);
        assertThatThrownBy(() -> new Inliner(Case.of()).rewrite(deepest)).isInstanceOf(TooIntricate.class);
    }

    @Test
    void aSubstitutionOutlivesALoopOverItsVariable() {
        Variable k = local("k", Type.INT);
        Expr sum = library(Builtin.SUM, Type.INT, collect(k.read(), loop(k, range(ONE, number(3)))));
        assertThat(TermKey.same(Substitution.apply(plus(sum, k.read()), k, number(5)), plus(sum, 5)))
                .isTrue();
    }

    private static Rules rules(String expression) {
        return TypeChecker.check(new Source("test", GIVENS + "print " + expression));
    }

    private static String printed(String expression) {
        Rules rules = rules(expression);
        return RulesPrinter.print(simplified(
                rules.prints().get(0).value(),
                new Oracle(rules, 0).read("0 0 0 1 0").get(0)));
    }

    private static Expr simplified(Expr expr, Case constants) {
        return Substitution.fresh(new Simplifier().rewrite(new Inliner(constants).rewrite(expr)));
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
            Function<Case, Object> simple;
            try {
                simple = Agreement.compiled(rules, simplified(expr, cases.get(0)));
            } catch (TooIntricate | ArithmeticException leftAsWritten) {
                continue;
            }
            for (Case values : cases) {
                agreement.check(
                        () -> Plain.of(oracle.evaluate(expr, values), expr.type()),
                        () -> simple.apply(values),
                        () -> "seed " + seed + ", " + values + ": " + RulesPrinter.print(expr));
            }
        }
    }
}
