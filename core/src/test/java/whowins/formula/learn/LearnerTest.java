package whowins.formula.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.explore.CaseGenerator;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.terms.IntTerm;
import whowins.formula.terms.ProgramText;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;
import whowins.prove.MissingSolver;

/** Learns known functions from small inputs, and compares the result with them on large ones. */
class LearnerTest {
    private static final int EXAMPLES = 1500;

    /** The last column is text that the formula must hold, where it is the one that explains. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            a: 0..1e6, b: 0..1e6, c: 0..1e6  @ 7 * a - 13 * b + 5 * c - 2                          @ 13 * b
            a: 0..1e6, b: 0..1e6, c: 0..1e6  @ max(3 * a - b, 2 * b + c - 4, 5 * c - a)            @ max(
            a: 0..1e6, b: 0..1e6             @ 7 * a > 3 * b                                       @ 3 * b / 7
            a: 0..1e6, b: 0..1e6             @ isqrt(3 * a * a) / 2                                @ isqrt(3 *
            a: 0..1e6, b: 0..5               @ 5 * b >= 3 * a                                      @ 5 *
            n: 0..1e9                        @ n % 17 in [0, 3, 11]                                @ % 17
            n: 0..1e9                        @ n / 7 * 3 + [0, 0, 1, 5, 2, 2, 9][n % 7]            @ % 7
            xs: list(1..99) of 0..1e6        @ 2 * max(xs) + 3 * len([x for x in xs if x % 2 == 1]) @ max(xs)
            xs: list(1..99) of 0..1e6        @ xs[0] > min(xs)                                     @ xs[0]
            k: 0..99, xs: bag(1..99) of 0..9999 @ sum(reverse(xs)[..min(k, len(xs)) - 1])          @ take(
            s: word(0..99) of "abc"          @ any(s[i..i + 3] == "abca" for i in 0..len(s) - 4)   @ scan(
            """)
    void findsAFunctionFromSmallInputs(String givens, String function, String explanation) {
        try (FormulaContext context = context(givens)) {
            Query known = context.game.query(new Source("known", function), null);
            CaseGenerator generator = new CaseGenerator(context.solver, 1);
            List<Example> examples = examples(
                    context,
                    known,
                    Stream.concat(
                            Stream.generate(context.space.lister(() -> {})::next)
                                    .limit(EXAMPLES),
                            Stream.generate(() -> generator.sample(new SampleScale(300, 9)))
                                    .limit(EXAMPLES)));
            LearningTask task = task(context, known, 0);
            FittedFormula found = fit(task, examples, context);
            assertThat(ProgramText.of(found.value(), context.names)).contains(explanation);
            assertThat(task.misses(
                            found,
                            examples(
                                    context,
                                    known,
                                    Stream.generate(() -> generator.sample(SampleScale.FULL))
                                            .limit(200))))
                    .isEmpty();
        }
    }

    /** The terms are the published ones, and the value at 1000 comes from each sequence's definition. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            1 1 2 5 14 42 132 429 1430 4862 @ catalan
            0 1 1 2 3 5 8 13 21 34 55 89 144 @ fibonacci
            0 1 5 19 65 211 665 2059 @ powers
            """)
    void continuesACountModuloAPrime(String terms, String name) {
        long prime = 1_000_000_007;
        BigInteger[] exact = new BigInteger[1001];
        for (int n = 0; n < exact.length; n++) {
            exact[n] = switch (name) {
                case "catalan" ->
                    n == 0
                            ? BigInteger.ONE
                            : exact[n - 1]
                                    .multiply(BigInteger.valueOf(4L * n - 2))
                                    .divide(BigInteger.valueOf(n + 1L));
                case "fibonacci" -> n < 2 ? BigInteger.valueOf(n) : exact[n - 1].add(exact[n - 2]);
                default -> BigInteger.valueOf(3).pow(n).subtract(BigInteger.TWO.pow(n));
            };
        }
        try (FormulaContext context = context("n: 0..1e5")) {
            long[] values =
                    Arrays.stream(terms.split(" ")).mapToLong(Long::parseLong).toArray();
            List<Example> examples = IntStream.range(0, values.length)
                    .mapToObj(n -> new Example(Case.of((long) n), values[n], n))
                    .toList();
            LearningTask task = task(context, context.game.query(new Source("known", "n"), null), prime);
            Example far = new Example(
                    Case.of(1000L), exact[1000].mod(BigInteger.valueOf(prime)).longValue(), 1000);
            assertThat(task.misses(fit(task, examples, context), List.of(far))).isEmpty();
        }
    }

    @Test
    void findsWhatMattersOfEachInput() {
        try (FormulaContext context = context("k: 0..99, xs: bag(1..99) of 1..99")) {
            Query known = context.game.query(
                    new Source("known", "(k if k < 2 else 2 + k % 2) + 4 * len(distinct(x % 3 for x in xs))"), null);
            List<Example> examples = examples(
                    context,
                    known,
                    Stream.generate(context.space.lister(() -> {})::next).limit(4000));
            assertThat(InputReduction.find(context.freeGivens(), examples, Set.of(), context.meter))
                    .map(each -> each.variable() + " " + each.part() + " " + each.start() + " " + each.period())
                    .containsExactly("k VALUES 2 2", "xs VALUES 1 3", "xs COPIES 1 1");
        }
    }

    @Test
    void mergingStatesRecoversRandomAutomata() {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            int[][] next = Stream.generate(() -> random.ints(2, 0, 5).toArray())
                    .limit(5)
                    .toArray(int[][]::new);
            long[] outputs = random.longs(5, 0, 3).toArray();
            long[][] words = IntStream.range(1, 1 << 11)
                    .mapToObj(code -> IntTerm.tabulate(31 - Integer.numberOfLeadingZeros(code), i -> code >> i & 1))
                    .toArray(long[][]::new);
            StateMerging.Machine learnt = StateMerging.of(
                    words,
                    Arrays.stream(words)
                            .mapToLong(word -> run(next, outputs, word))
                            .toArray(),
                    2,
                    5,
                    Meter.unlimited(1));
            for (int i = 0; i < 50; i++) {
                long[] word = random.longs(60, 0, 2).toArray();
                assertThat(run(learnt.next(), learnt.outputs(), word)).isEqualTo(run(next, outputs, word));
            }
        }
    }

    @Test
    void eliminationRecoversRandomCoefficients() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            long[][] vectors = Stream.generate(() -> random.longs(8, -999, 999).toArray())
                    .limit(4)
                    .toArray(long[][]::new);
            long[] factors = random.longs(4, -20, 20).toArray();
            Echelon echelon = new Echelon(8, 4);
            assertThat(Arrays.stream(vectors).map(echelon::add)).containsOnlyNulls();
            long[] sum = IntTerm.tabulate(
                    8,
                    i -> IntStream.range(0, 4)
                            .mapToLong(v -> factors[v] * vectors[v][i])
                            .sum());
            assertThat(echelon.express(sum)).startsWith(factors).endsWith(1);
            sum[0]++;
            assertThat(echelon.express(sum)).isNull();
        }
    }

    private static long run(int[][] next, long[] outputs, long[] word) {
        return outputs[(int) Arrays.stream(word).reduce(0, (state, symbol) -> next[(int) state][(int) symbol])];
    }

    private static FittedFormula fit(LearningTask task, List<Example> examples, FormulaContext context) {
        Learner learner = new Learner(task, context.meter);
        return Stream.of(Stage.FIRST, Stage.SECOND, Stage.WIDE)
                .map(stage -> learner.fit(examples, stage))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    private static LearningTask task(FormulaContext context, Query known, long modulus) {
        return new LearningTask(
                context.freeGivens(),
                context.vocabulary(context.freeGivens(), Map.of(), List.of()),
                known.expr().type(),
                modulus,
                null,
                CompiledFormula.compiler(context, List.of()));
    }

    private static List<Example> examples(FormulaContext context, Query known, Stream<Case> cases) {
        return cases.map(each -> new Example(each, (Long) context.open(each).evaluate(known), context.space.size(each)))
                .toList();
    }

    private static FormulaContext context(String givens) {
        return new FormulaContext(
                CompiledGame.load(new Source("rules", "given " + givens + "\nmove if false: again")),
                Meter.unlimited(1),
                new MissingSolver());
    }
}
