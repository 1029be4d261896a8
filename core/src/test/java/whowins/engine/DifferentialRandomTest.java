package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.OracleComparison.Way;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;

/** The engine against the oracle, on random rules. For a longer run, set {@code -Dseeds} and {@code -DfirstSeed}. */
class DifferentialRandomTest {
    private static final long SEEDS = Long.getLong("seeds", 60);
    private static final long FIRST_SEED = Long.getLong("firstSeed", 0);
    private static final int CASES = 5;

    @TestFactory
    Stream<DynamicTest> expressions() {
        return seeded(SEEDS, RandomRules::formulas, DifferentialRandomTest::byOracle, List.of(Way.NUMBERED));
    }

    @TestFactory
    Stream<DynamicTest> expressionsThatDraw() {
        return seeded(SEEDS / 2, RandomRules::draws, DifferentialRandomTest::byOracle, Way.ALL.subList(0, 2));
    }

    @TestFactory
    Stream<DynamicTest> games() {
        return seeded(SEEDS, RandomRules::game, DifferentialRandomTest::byOracle, Way.ALL);
    }

    /** Apart from the other games, since those must also be exported. */
    @TestFactory
    Stream<DynamicTest> movesByName() {
        return seeded(
                SEEDS / 2,
                seed -> (seed % 3 == 0 ? RandomRules.chanceGame(seed) : RandomRules.game(seed))
                        + "\nprint for m in bestmoves: m\n",
                DifferentialRandomTest::byOracle,
                Way.ALL.subList(0, 2));
    }

    @TestFactory
    Stream<DynamicTest> simultaneousGames() {
        return seeded(SEEDS, RandomRules::simultaneousGame, DifferentialRandomTest::byOracle, Way.ALL.subList(0, 2));
    }

    @TestFactory
    Stream<DynamicTest> scoredGamesThatRepeat() {
        return seeded(SEEDS / 2, RandomRules::repeatingScores, DifferentialRandomTest::byOracle, Way.ALL.subList(0, 3));
    }

    @TestFactory
    Stream<DynamicTest> scoresOfWordsAndLists() {
        return seeded(SEEDS / 3, RandomRules::ordinalScores, DifferentialRandomTest::byOracle, Way.ALL.subList(0, 3));
    }

    @TestFactory
    Stream<DynamicTest> gamesWithChance() {
        return seeded(SEEDS, RandomRules::chanceGame, DifferentialRandomTest::byOracle, Way.ALL.subList(0, 3));
    }

    @TestFactory
    Stream<DynamicTest> gamesTooLargeForTheOracle() {
        List<LongFunction<String>> kinds =
                List.of(RandomRules::game, RandomRules::game, RandomRules::repeatingScores, RandomRules::ordinalScores);
        return seeded(
                SEEDS / 5,
                seed -> RandomRules.enlarged(
                        kinds.get((int) (seed % kinds.size())).apply(seed)),
                (cases, input) -> cases.onLarge(input, 30_000),
                Way.ALL);
    }

    @TestFactory
    Stream<DynamicTest> throughATableFile(@TempDir Path folder) {
        List<LongFunction<String>> kinds = List.of(
                RandomRules::game,
                RandomRules::game,
                RandomRules::game,
                RandomRules::repeatingScores,
                RandomRules::ordinalScores,
                RandomRules::chanceGame,
                RandomRules::simultaneousGame);
        AtomicInteger files = new AtomicInteger();
        return seeded(
                SEEDS,
                seed -> kinds.get((int) (seed % kinds.size())).apply(seed),
                DifferentialRandomTest::byOracle,
                cases -> cases.agreeThrough(folder.resolve(files.incrementAndGet() + ".table"), Way.ALL.subList(0, 3)));
    }

    private static void byOracle(OracleComparison cases, String input) {
        cases.on(input, CASES);
    }

    private static Stream<DynamicTest> seeded(
            long seeds, LongFunction<String> generator, BiConsumer<OracleComparison, String> expect, List<Way> ways) {
        return seeded(seeds, generator, expect, cases -> cases.agree(ways));
    }

    private static Stream<DynamicTest> seeded(
            long seeds,
            LongFunction<String> generator,
            BiConsumer<OracleComparison, String> expect,
            ToLongFunction<OracleComparison> ways) {
        AtomicLong answered = new AtomicLong();
        return Stream.concat(
                LongStream.range(FIRST_SEED, FIRST_SEED + seeds)
                        .mapToObj(seed -> dynamicTest(
                                "seed " + seed,
                                () -> answered.addAndGet(compare(generator.apply(seed), seed, expect, ways)))),
                Stream.of(dynamicTest(
                        "enough cases had an answer",
                        () -> assertThat(answered).hasValueGreaterThan(seeds * CASES / 3))));
    }

    private static long compare(
            String text,
            long seed,
            BiConsumer<OracleComparison, String> expect,
            ToLongFunction<OracleComparison> ways) {
        Source source = new Source("seed " + seed, text);
        Rules rules = TypeChecker.check(source);
        try {
            new Oracle(rules, 0).format();
        } catch (NoAnswer inAConstant) {
            if (inAConstant.why == NoAnswer.Why.FAULT) {
                assertThatThrownBy(() -> CompiledGame.load(source)).isInstanceOf(Mistake.class);
            }
            return 0;
        }
        OracleComparison comparison = new OracleComparison(source, 400);
        expect.accept(comparison, RandomCases.input(rules, seed, CASES));
        return ways.applyAsLong(comparison);
    }
}
