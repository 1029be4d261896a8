package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static whowins.engine.Judging.lines;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Mistake;
import whowins.base.Residue;
import whowins.oracle.Corpus;

/** Games of chance with known values, and what rules can do with a fraction. */
class ExpectedValuesTest {
    /** Its value is n / 8. */
    private static final String EIGHTHS = """
            given n: -99..99
            var done = false
            move if not done: done = true; gain chance([n] + [0] * 7)
            print\s""";

    private static final String PIG = Corpus.rules("pig").text().replaceAll("(?s)\\nprint .*", "\nprint ");

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1; decimal(value, 2); 0.13
            -1; decimal(value, 2); -0.13
            -1; decimal(value, 0); 0
            4; decimal(value, 0); 1
            16; decimal(value, 3), value, decimal(7, 1); 2.000 2 7.0
            3; residue(value, 7), residue(-value, 7), residue(value, 1); 3 4 0
            3; 1 / value - value * 2 + 1; 35/12
            3; max(value, 0), min([value(n = i) for i in -1..1]), sum([value, 1]), abs(-value); 3/8 -1/8 11/8 3/8
            3; 0 < value < 1, 8 * value in [2, 3], value if n > 5 else 1; true true 1
            """)
    void computesWithFractions(String n, String printed, String expected) {
        assertThat(lines(EIGHTHS + printed, n)).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 / (value - value); division by zero
            residue(value, 6); has no inverse
            decimal(value, -1); 0 to 10,000 places
            """)
    void refuses(String printed, String reason) {
        assertThatThrownBy(() -> lines(EIGHTHS + printed, "3"))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining(reason);
    }

    @Test
    void collectsCouponsInTheHarmonicTime() {
        String rules = """
                given n: 1..99
                var have = 0
                move if have < n:
                    gain 1
                    again
                    if chance(1..n) > have: have += 1
                print value
                """;
        assertThat(lines(rules, "6")).containsExactly("147/10");
    }

    /** The fraction has 40,000 digits, and the recurrence e(n) = 1 + p e(n - 2) + (1 - p) e(n - 1) gives its residue. */
    @Test
    void findsAResidueWithoutTheFraction() {
        String rules = """
                given n: 0..2e5
                move if n > 0: n = max(0, n - (2 if chance(1..100) <= 37 else 1)); gain 1; again
                print residue(2 * value + 1, 998244353)
                """;
        long modulus = 998_244_353;
        long p = 37
                * BigInteger.valueOf(100)
                        .modInverse(BigInteger.valueOf(modulus))
                        .longValue()
                % modulus;
        long[] expected = new long[20_001];
        for (int n = 1; n < expected.length; n++) {
            expected[n] = (1 + p * expected[Math.max(0, n - 2)] + (1 + modulus - p) * expected[n - 1]) % modulus;
        }
        assertThat(lines(rules, "20000")).containsExactly("" + (2 * expected[20_000] + 1) % modulus);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 5, 7, 13, 49, 998_244_353, 3_037_000_493L, 1_000_000_000_039L})
    void residuesAgreeWithFractionsWherePlayersChooseAndPositionsRepeat(long modulus) {
        for (int goal = 3; goal <= 12; goal++) {
            BigFraction exact = BigFraction.parse(lines(PIG + "1 / (value(starts = second) - 1)", "" + goal)
                    .get(0)
                    .replace("/", " / "));
            Residue expected = Residue.of(exact, BigInteger.valueOf(modulus));
            String input = "" + goal;
            String rules = PIG + "residue(1 / (value(starts = second) - 1), " + modulus + ")";
            if (expected == null) {
                assertThatThrownBy(() -> lines(rules, input)).hasMessageContaining("no inverse");
            } else {
                assertThat(lines(rules, input)).containsExactly(expected.value().toString());
            }
        }
    }

    @Test
    void ruinsAGamblerInProportion() {
        String rules = """
                given n: 1..1e4, at: 0..n
                move: at += chance([-1, 1]); again
                end if at == 0: second wins
                end if at == n: first wins
                print decimal((value + 1) / 2, 9), winner(at = n / 2)
                """;
        assertThat(lines(rules, "1000 137")).containsExactly("0.137000000 draw");
    }

    /** At a goal of 2 the starter wins unless a 1 comes up, and then the roles change: p = 5/6 + (1 - p) / 6. */
    @Test
    void narrowsBoundsPastDoubles() {
        assertThat(lines(PIG + "(value + 1) / 2, decimal((value + 1) / 2, 24)", "2"))
                .containsExactly("6/7 0.857142857142857142857143");
        String digits = lines(PIG + "decimal(value, 40)", "12").get(0);
        String[] fraction = lines(PIG + "value", "12").get(0).split("/", 2);
        assertThat(new BigDecimal(fraction[0]).divide(new BigDecimal(fraction[1]), 40, RoundingMode.HALF_UP))
                .hasToString(digits);
    }

    /** Goofspiel with its prizes drawn at random is even, by symmetry; with one better card it is not. */
    @Test
    void drawsInASimultaneousGame() {
        String rules = """
                given top: 3..4
                var prizes = bag([1, 2, 3]), mine = bag([1, 2, top]), yours = bag([1, 2, 3])
                both for a in mine for b in yours:
                    let prize = chance(prizes)
                    gain prize if a > b else 0, prize if b > a else 0
                    prizes -= [prize]; mine -= [a]; yours -= [b]
                print value(top = 3), value
                """;
        assertThat(lines(rules, "4")).containsExactly("0 2/3");
    }
}
