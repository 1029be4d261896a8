package whowins.formula.trust;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.Target;
import whowins.lang.ir.Answer;
import whowins.prove.MissingSolver;

class CoverageTrialTest {
    /** No take-and-break game, whose period would solve every size. */
    private static final String HEAP = """
            given n: 0..1e18
            move take for d in digits(n) if d > 0: n -= d
            """;

    private static final String HEAPS = "given n: 1..500, a: list(n) of 0..1e9\n";

    /** The second column is what the doubt must quote. A backslash is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            end if any(n == 10 ** e for e in 7..9): me wins                         ; n == 10 ** e
            end if any(n == x for x in [3, 1000000005]): me wins                    ; n == x
            end if n in [3, 1000000005]: me wins                                    ; n in [3, 1000000005]
            end if any(x == 0 for x in [n - 3, n - 1000000005]): me wins            ; x == 0
            def at(x) = n == x\\end if at(3) or at(1e9): me wins                    ; at(1e9)
            end if n % 9973 == 2 and n % 9967 == 2: me wins                         ; n % 99
            end if all(n % p == 1 for p in [3, 5, 7, 11, 13, 17, 19, 23]): me wins  ; all(n % p == 1
            end if n - n / 9973 * 9973 + n - n / 9967 * 9967 == 0: me wins          ; 9967
            end if popcount(n) == 29: me wins                                       ; popcount(n) == 29
            end if gcd(n + 1, 1000000007) > 1: me wins                              ; gcd(n + 1
            starts first if n & 1 << 50 == 0 else second                            ; n & 1 << 50
            move leap for k in 1..n / 1e15: n -= k                                  ; leap
            move leap for k in 1..min(1, n, 1 + (n + 1e9 - 1) / 1e9): n -= k        ; n + 1e9
            move leap if n > 0: n = min(n - 1, 1e12)                                ; min(n - 1, 1e12)
            move leap if n > 0: n = max([x for x in [n - 1, 0]] + [n - 1e12])       ; n - 1e12
            const step = [1] * 59 + [0] * 5\\move leap if n > 0: n -= 1 * step[bitlength(n)] ; step[bitlength(n)]
            var fuel = 1e9\\move leap for k in 1..min(1, n, fuel): n -= 1\\    fuel -= 1 ; fuel
            move leap if len(combinations(digits(n), 12)) > 0: n = 0                ; combinations(digits(n), 12)
            end if len(partitions(bitlength(n) - 59)) > 0: me wins                  ; partitions(bitlength(n) - 59)
            played [1] if n > 1e12 and n % 10 == 1 else []                          ; n > 1e12
            """)
    void aRuleThatOnlyLargeCasesMeetIsNamed(String lines, String quoted) {
        assertThat(doubt(HEAP + lines.replace("n -= 1\\    ", "n -= 1; ").replace('\\', '\n')))
                .contains(quoted);
    }

    /** In each, small cases take every written comparison both ways. A bar is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            given t: 0..1000, a: list(1..1e5) of 1..1e9|var left = 100 * t|move for i in indices(a): a[i..i] = []; left -= 1|end if left == 0: draw @ left
            given n: 0..1e18|var stock = [2, 1000001]|move for j in indices(stock) if stock[j] > 0 and n > 0: n -= 1; stock[j] -= 1 @ stock
            given n: 0..1e9, m: 1e6..1e9|move step: n -= 1; m -= 1|end if n * m == 0: other wins @ m
            given t: 0..1, n: 0..1e18|var made = 1e6 * t - t|move if n > 0: n -= 1; made += 1|end if made == 1e6: draw @ made
            given n: 0..1e18, m: 1e6..1e9|move take for k in 1..sorted([n, m])[0]: n -= k @ sorted([n, m])
            given n: 0..1e18, m: 1e6..1e9|move take for k in 1..min([(n, 0), (m, 1)])[0]: n -= k @ min([(n, 0), (m, 1)])
            given n: 0..1e18, m: 1..1e9|move take for k in 1..min(m, n): n -= k|end if n == 1000003: me wins @ n == 1000003
            given n: 0..1e18|const last = [1] * 45 + [0] + [1] * 20|move if n > 0: n -= last[bitlength(n)] @ last[bitlength(n)]
            """)
    void aThresholdBehindACoveredComparisonIsNamed(String rules, String quoted) {
        assertThat(doubt(rules.replace('|', '\n'))).contains(quoted);
    }

    @Test
    void rulesTooLongToInstrumentGetNoTrial() {
        String chain = IntStream.range(1, 16)
                .mapToObj(i -> "def f%d(x) = min(f%d(x), f%d(x))\n".formatted(i, i - 1, i - 1))
                .collect(Collectors.joining());
        try (FormulaContext context =
                context("given n: 0..9\ndef f0(x) = x\n" + chain + "move if f15(n) > 0: n -= 1")) {
            assertThat(CoverageTrial.of(context, new SolvedCases(context, new Target.OfAnswer(Answer.WINNER), 1), 1))
                    .isNull();
        }
    }

    /** Search can solve a long list of zeros, in which such a rule makes no difference. */
    @ParameterizedTest
    @ValueSource(strings = {"indices(a) if i != 399", "indices(a) if i not in [1, 399]", "0..min(398, n - 1)"})
    void aRuleForOneHeapOfManyIsDoubtedUnlessSolvedCasesTurnOnIt(String heaps) {
        try (FormulaContext context = context(HEAPS + "move for i in " + heaps + " for k in 1..a[i]: a[i] -= k")) {
            SolvedCases solved = solve(context);
            String doubt = doubt(context, solved);
            long witnesses = solved.examples().stream()
                    .map(example -> (long[]) example.values().slots()[1])
                    .filter(list -> list.length >= 400)
                    .filter(list -> Arrays.stream(list, 399, list.length).anyMatch(heap -> heap > 0))
                    .count();

            assertThat(doubt != null || witnesses >= 3).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "end if n < 0: draw",
                "end if n == 2e18: draw",
                "end if n % 2 == 2: draw",
                "move more for k in 1..min(3, n) if k > 0 and k <= n: n -= k",
                "const mode = \"normal\"\nmove more if mode == \"wild\" and n > 1e9: n = 0",
                "end if n == 100: me wins",
                "move more if n % 7 == 3: n -= 2",
                "move more for k in [1, 5, 40] if k <= n: n -= k"
            })
    void aRuleThatSolvedCasesShowOrThatCannotApplyIsNoDoubt(String lines) {
        assertThat(doubt(HEAP + lines)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"end if len(a) > 500: draw", "move undo for i in indices(a) if a[i] < 0: a[i] = 0"})
    void boundsOfListsThatPlayKeepsAreKnown(String line) {
        assertThat(doubt(HEAPS + "move for i in indices(a) for k in 1..a[i]: a[i] -= k\n" + line))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"name == \"alice\"", "name in [\"a\", \"alice\"]", "any(name == w for w in [\"a\", \"alice\"])"})
    void casesAreAimedAtAWord(String test) {
        try (FormulaContext context = context(
                "given name: word(1..10) of 'a'..'z'\n" + HEAP + "starts first if %s else second".formatted(test))) {
            SolvedCases solved = solve(context);
            doubt(context, solved);

            assertThat(solved.examples())
                    .anyMatch(
                            example -> context.space.describe(example.values()).contains("\"alice\""));
        }
    }

    private static String doubt(String rules) {
        try (FormulaContext context = context(rules)) {
            return doubt(context, solve(context));
        }
    }

    private static String doubt(FormulaContext context, SolvedCases solved) {
        CoverageTrial trial = CoverageTrial.of(context, solved, 1);
        trial.pursue(List::of);
        return trial.doubt();
    }

    private static FormulaContext context(String rules) {
        return new FormulaContext(
                CompiledGame.load(new Source("rules", rules)), Meter.unlimited(1), new MissingSolver());
    }

    private static SolvedCases solve(FormulaContext context) {
        SolvedCases solved = new SolvedCases(context, Target.OfAnswer.of(context.game), 1);
        solved.list(1500, 2000 * Ticks.MILLION);
        solved.scatter(300, () -> true);
        return solved;
    }
}
