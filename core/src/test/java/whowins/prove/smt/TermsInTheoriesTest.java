package whowins.prove.smt;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.passes.terms.Seeds;

/** Random terms, each beside its value at one point by plain arithmetic. */
class TermsInTheoriesTest {
    private static final Z3Solver Z3 = new Z3Solver();
    private static final long[] EDGES = {Long.MIN_VALUE, -300, -8, -1, 0, 0, 1, 2, 3, 7, 8, 22, 1000, Long.MAX_VALUE};
    private static final List<SmtOp> OF_INTS = List.of(
            SmtOp.ADD,
            SmtOp.SUBTRACT,
            SmtOp.MULTIPLY,
            SmtOp.DIVIDE,
            SmtOp.REMAINDER,
            SmtOp.REMAINDER,
            SmtOp.BIT_AND,
            SmtOp.BIT_OR,
            SmtOp.BIT_XOR,
            SmtOp.MIN,
            SmtOp.MAX);

    private final Meter meter = Meter.unlimited(1);

    private record Valued(SmtTerm term, BigInteger value) {}

    private final class Draw {
        final TermTable table = new TermTable(meter);
        final Map<SmtTerm, BigInteger> point = new HashMap<>();
        final List<Valued> made = new ArrayList<>();
        final Random random;

        Draw(long seed) {
            random = new Random(seed * 7919);
            for (int i = 0; i < 3; i++) {
                long[] three = random.ints(3, 0, EDGES.length)
                        .mapToLong(at -> EDGES[at])
                        .sorted()
                        .toArray();
                SmtTerm variable = table.variable("x" + i, TermRange.of(three[0], three[2]));
                point.put(variable, BigInteger.valueOf(three[1]));
                made.add(new Valued(variable, BigInteger.valueOf(three[1])));
            }
        }

        Valued number(int depth) {
            if (depth == 0 || random.nextInt(6) == 0) {
                BigInteger small = BigInteger.valueOf(random.nextInt(-3, 8));
                return random.nextInt(3) == 0
                        ? new Valued(table.number(small), small)
                        : made.get(random.nextInt(made.size()));
            }
            Valued a = number(depth - 1);
            Valued b = number(random.nextInt(depth));
            SmtOp op = OF_INTS.get(random.nextInt(OF_INTS.size()));
            Valued test = random.nextInt(5) == 0 ? condition(depth - 1) : null;
            Valued result = test != null
                    ? new Valued(test.term.choose(a.term, b.term), test.value.signum() != 0 ? a.value : b.value)
                    : new Valued(a.term.apply(op, b.term), plain(op, a.value, b.value));
            if (result.term.range().width() > 130) {
                return a;
            }
            made.add(result);
            return result;
        }

        Valued condition(int depth) {
            Valued a = number(depth);
            Valued b = random.nextBoolean() ? new Valued(table.number(0), BigInteger.ZERO) : number(depth);
            int order = a.value.compareTo(b.value);
            Valued test = switch (random.nextInt(3)) {
                case 0 -> truth(a.term.equalTo(b.term), order == 0);
                case 1 -> truth(a.term.atMost(b.term), order <= 0);
                default -> truth(a.term.below(b.term), order < 0);
            };
            Valued other = depth > 0 && random.nextInt(3) == 0 ? condition(depth - 1) : null;
            return other == null
                    ? test
                    : random.nextBoolean()
                            ? truth(test.term.and(other.term), test.value.signum() * other.value.signum() != 0)
                            : truth(test.term.implies(other.term), test.value.signum() <= other.value.signum());
        }
    }

    @AfterAll
    static void stop() {
        Z3.close();
    }

    @Test
    void foldingKeepsValuesAndRangesHoldThem() {
        for (long seed : Seeds.of(4_000)) {
            Draw draw = new Draw(seed);
            draw.number(4);
            for (Valued each : draw.made) {
                assertThat(new Assignment(draw.point).valueOf(each.term))
                        .as("seed " + seed + ": " + each.term)
                        .isEqualTo(each.value);
                assertThat(each.term.range().holds(each.value))
                        .as("seed " + seed + ": " + each.term)
                        .isTrue();
            }
        }
    }

    @Test
    void everyScriptGivesATermItsOneValue() {
        int asked = 0;
        for (long seed : Seeds.of(150)) {
            Draw draw = new Draw(seed);
            Valued drawn = draw.number(3);
            SmtTerm result = draw.table.variable("result", TermRange.LONG.union(drawn.term.range()));
            SmtTerm there = draw.table
                    .all(draw.point.entrySet().stream()
                            .map(each -> each.getKey().equalTo(draw.table.number(each.getValue())))
                            .toList())
                    .and(result.equalTo(drawn.term));
            for (SmtScript script : SmtScript.of(there)) {
                SmtSolver.Reply reply = Z3.check(script, 300 * Ticks.MILLION, meter);
                assertThat(reply.status()).as(script.text()).isNotEqualTo(SmtSolver.Status.UNSATISFIABLE);
                if (reply.model() != null) {
                    assertThat(reply.model().valueOf(result)).as(script.text()).isEqualTo(drawn.value);
                    asked++;
                }
            }
        }
        assertThat(asked).isGreaterThan(Seeds.of(150).length);
    }

    @Test
    void aQuantifierKeepsToTheRangeOfItsVariable() {
        TermTable table = new TermTable(meter);
        SmtTerm n = table.variable("n", TermRange.of(-50, 50));
        SmtTerm k = table.variable("k", TermRange.of(-7, 9));
        SmtTerm outside = table.forAll(List.of(k), n.differsFrom(k));
        for (SmtScript script : SmtScript.of(outside.and(n.within(TermRange.of(-7, 10))))) {
            assertThat(Z3.check(script, 300 * Ticks.MILLION, meter).model().valueOf(n))
                    .isEqualTo(10);
        }
    }

    private static Valued truth(SmtTerm term, boolean value) {
        return new Valued(term, value ? BigInteger.ONE : BigInteger.ZERO);
    }

    private static BigInteger plain(SmtOp op, BigInteger a, BigInteger b) {
        BigInteger quotient = b.signum() == 0
                ? b
                : new BigDecimal(a)
                        .divide(new BigDecimal(b), 0, RoundingMode.FLOOR)
                        .toBigInteger();
        return switch (op) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> quotient;
            case REMAINDER -> b.signum() == 0 ? b : a.subtract(quotient.multiply(b));
            case BIT_AND -> a.and(b);
            case BIT_OR -> a.or(b);
            case BIT_XOR -> a.xor(b);
            case MIN -> a.min(b);
            default -> a.max(b);
        };
    }
}
