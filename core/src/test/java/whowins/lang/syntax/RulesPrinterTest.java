package whowins.lang.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Source;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.types.TypeChecker;
import whowins.oracle.Corpus;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;

class RulesPrinterTest {
    private static final Rules RULES = TypeChecker.check(
            new Source("rules", "given a: 0..9, b: 0..9, xs: list(3) of 0..9\nmove if a > 0: a -= 1"));

    private int compared;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a - (b - 1) - 2",
                "(a | b) & 3 << 1",
                "-a * -(b + 1)",
                "(-2) ** (a ** b) ** -b",
                "-2 ** a",
                "not (a < b or b < 1) and not a in 1..b + 1",
                "winner == first iff a % 2 == 1",
                "(a < b) != (0 < a <= 3)",
                "(1 if a > 0 else 2) if b > 0 else 3 if a > 1 else 4",
                "x + y where y = x where x = (z where z = a)",
                "sum(x * y for (x, y) in zip(xs, xs) if x not in (xs if a > 0 else xs[1..]))",
                "(xs + [a] * 2)[..b][0]",
                "bag(xs) - [min(a, b), max([a])]",
                "(length(starts = second), totals(a = 1), lcm(a, b), -infinity < a)",
                "grundy(a = (x where x = 1), b = 2)",
                "(\"{{{a}}}\\t\\\"\\\\\", '\\'', me, nobody, [[true], []])"
            })
    void printsCanonicalTextAsItIs(String text) {
        assertThat(RulesPrinter.print(parse(RULES, text, null))).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "((a) + (b * 1e2)); a + b * 100",
                "(a - b) - 1; a - b - 1",
                "2 * xs; xs * 2",
                "len([x for x in xs]); len(x for x in xs)",
                "[[x for x in xs] for (x, x2) in zip(xs, xs)]; [[x for x in xs] for (x3, x2) in zip(xs, xs)]"
            })
    void dropsNeedlessBrackets(String written, String printed) {
        assertThat(RulesPrinter.print(parse(RULES, written, null))).isEqualTo(printed);
    }

    @Test
    void aTabIsShownAsItsEscape() {
        assertThat(ValueText.literal((long) '\t', Type.LETTER)).isEqualTo("'\\t'");
        assertThat(ValueText.literal(Values.word("a\t \033"), Type.WORD)).isEqualTo("\"a\\t \uFFFD\"");
    }

    @Test
    void randomExpressionsKeepTheirValues() {
        for (int seed = 0; seed < 150; seed++) {
            Rules rules = TypeChecker.check(new Source("seed " + seed, RandomRules.formulas(seed)));
            try {
                roundTrip(
                        rules,
                        rules.prints().stream().map(Rules.Print::value).toList(),
                        RandomCases.input(rules, seed, 3));
            } catch (NoAnswer inAConstant) {
                // No case can be read.
            }
        }
        assertThat(compared).isGreaterThan(2000);
    }

    @Test
    void soDoThoseOfTheCorpus() {
        for (String game : Corpus.withAnswers()) {
            Rules rules = TypeChecker.check(Corpus.rules(game));
            List<Expr> all = new ArrayList<>(Traversal.outsidePlay(rules));
            rules.ends().forEach(end -> all.add(end.condition()));
            roundTrip(rules, all, Corpus.data(game, "in"));
        }
        assertThat(compared).isGreaterThan(300);
    }

    private void roundTrip(Rules rules, List<Expr> expressions, String input) {
        Oracle oracle = new Oracle(rules, 0);
        List<Case> cases = oracle.read(input).stream().limit(3).toList();
        for (Expr expr : expressions) {
            Uses uses = Uses.of(expr);
            if (uses.reads(Variable.Kind.PART) || uses.mover()) {
                continue;
            }
            String text = RulesPrinter.print(expr);
            Expr again = parse(rules, text, expr);
            assertThat(RulesPrinter.print(again)).isEqualTo(text);
            for (Case theCase : uses.answers().isEmpty() && !uses.reads(Variable.Kind.VAR) ? cases : List.<Case>of()) {
                assertThat(value(oracle, again, theCase)).as(text).isEqualTo(value(oracle, expr, theCase));
                compared++;
            }
        }
    }

    private static Expr parse(Rules rules, String text, @Nullable Expr like) {
        return TypeChecker.expression(rules, new Source("text", text), like == null ? null : like.type());
    }

    private static String value(Oracle oracle, Expr expr, Case theCase) {
        try {
            return ValueText.literal(oracle.evaluate(expr, theCase), expr.type());
        } catch (NoAnswer fault) {
            return "no value";
        }
    }
}
