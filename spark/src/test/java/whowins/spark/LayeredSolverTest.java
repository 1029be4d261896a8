package whowins.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import whowins.Budget;
import whowins.Game;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.Session;
import whowins.engine.game.Position;
import whowins.engine.tables.SolverOption;

/** The layers against core's own search, position by position. The tests share one Spark context. */
class LayeredSolverTest {
    private static final LayerLimits SMALL_PARTITIONS = new LayerLimits(1000, 600);
    private static final String TAKE = "given n: 0..99\nmove for k in 1..min(3, n): n -= k\n";

    private static JavaSparkContext spark;

    @TempDir
    Path work;

    private final List<String> progress = new ArrayList<>();

    @BeforeAll
    static void start() {
        SparkDefaults.quietenLog();
        spark = new JavaSparkContext(SparkDefaults.settings().setMaster("local[2]"));
    }

    @AfterAll
    static void stop() {
        spark.close();
    }

    @Test
    void solvesABoard() throws IOException {
        Game rules = Game.bundled("connect-four").with("height", "3").with("goal", "3");
        LayeredGame game = game(rules, "121");
        assertThat(game.hasOneWordKeys()).isTrue();
        Layer solved = requireRight(game);
        assertThat(solved.partitions()).isGreaterThan(1);
        assertThat(solved.tally().positions()).isEqualTo(countOfCore(rules, "121"));
    }

    @Test
    void solvesABoardOfSeveralWordsWithPointsAndExtraTurns() throws IOException {
        LayeredGame game = game("""
                var cells = [0] * 70
                move for i in [0, 30, 63, 64, 69] if cells[i] == 0:
                    cells[i] = 1 if me == first else 2
                    gain 3 if cells[69 - i] == 0 else -1
                    if cells[63] == 1: again
                stuck: score cells[30]
                """);
        assertThat(game.describeKeys()).startsWith("a board");
        assertThat(game.root).hasSizeGreaterThan(1);
        requireRight(game);
    }

    @Test
    void countsOnceAPositionThatIsAtSeveralDepths() throws IOException {
        Layer solved = requireRight(game(TAKE, "5"));
        assertThat(solved.tally().positions()).isEqualTo(6);
        assertThat(progress).contains("forward 2: 4 positions", "forward 3: 3 positions");
    }

    @Test
    void solvesAScoredGameWithExtraTurnsOnPlainValues() throws IOException {
        Game rules = Game.bundled("kalah");
        String[] position = {"n=2", "south=[2, 1]", "north=[0, 1]"};
        LayeredGame game = game(rules, position);
        assertThat(game.describeKeys()).isEqualTo("plain values");
        assertThat(requireRight(game).tally().positions()).isEqualTo(countOfCore(rules, position));
    }

    @Test
    void solvesSums() throws IOException {
        requireRight(game(Game.bundled("kayles"), "rows=[3, 1]"));
        requireRight(game("""
                given heaps: list(1..3) of 0..9
                starts second
                parts heap in heaps
                move for k in [1, 2 if me == first else 3] if k <= heap: heap -= k
                stuck: me wins
                """, "heaps=[3, 2]"));
    }

    @Test
    void splitsALayerThatOutgrowsItsPlan() throws IOException {
        requireRight(game("var n = 0\nmove if n == 0 for k in 1..900: n = k\nstuck: score n % 7\n"));
        assertThat(progress).contains("forward 1: larger than planned, so it gets more partitions");
    }

    @Test
    void solvesAGameThatIsOver() throws IOException {
        assertThat(requireRight(game(TAKE, "0")).tally().losses()).isEqualTo(1);
    }

    @Test
    void resumesAfterEachStepAndRepeatsNone() throws IOException {
        LayeredGame game = game(TAKE, "3");
        for (int stop = 0; stop < 9; stop++) {
            assertThatThrownBy(() -> solve(game, SMALL_PARTITIONS, line -> {
                        progress.add(line);
                        throw new CancellationException();
                    }))
                    .isInstanceOf(CancellationException.class);
            Path left = Files.createDirectories(folder(game).resolve("unfinished/left"));
            Files.writeString(left.resolve("part-r-00000.zstd.parquet"), "half");
        }
        requireRight(game);
        assertThat(progress.stream().map(line -> line.replaceAll(":.*", "")).collect(Collectors.joining(", ")))
                .isEqualTo(
                        "forward 0, forward 1, forward 2, forward 3, backward 3, backward 2, backward 1, backward 0, merged");
        assertThat(folder(game).resolve("unfinished")).doesNotExist();
        assertThat(folder(game).resolve("positions")).doesNotExist();
    }

    @Test
    void sparkSqlReadsTheLayers() throws IOException {
        LayeredGame game = game(TAKE, "2");
        requireRight(game);
        SparkSession sql = SparkSession.builder().getOrCreate();
        assertThat(sql.read()
                        .parquet(folder(game).resolve("values").toString())
                        .selectExpr("concat(depth, ':', element_at(rest, -1), ':', value)")
                        .collectAsList())
                .extracting(row -> row.getString(0))
                .containsExactlyInAnyOrder("0:2:1", "1:1:1", "1:0:-1", "2:0:-1");
    }

    // These go without the probe that a command starts with, as if the fault lay too deep for it.

    @Test
    void refusesLayersThatComeRound() {
        assertRefused(game("var n = 0\nmove: n = n + 1 if n < 2 else 1\n"), 1000)
                .hasMessageContainingAll("a position can repeat", "after 3 moves are those after 1");
    }

    @Test
    void refusesALongCycleLongBeforeItCloses() {
        assertRefused(game("var n = 0\nmove: n = n + 1 if n < 500 else 7\n"), 1000)
                .hasMessageContainingAll("a position can repeat", "n = 8`\n  to", "482 more positions");
        assertThat(progress).hasSize(9);
    }

    @Test
    void refusesPlayPastTheLimit() {
        assertRefused(game(TAKE, "3"), 2).hasMessageContaining("more than 2 moves");
    }

    @Test
    void givesTheUsualMessageForAMistakeOnAnExecutor() {
        assertRefused(game("var n = 2\nmove step: n -= 1 + 0 * (6 / (n - 1))\n"), 1000)
                .hasMessageContainingAll(
                        "test.game:2:", "division by zero", "in the position `", "n = 1`", "during the move step");
        assertRefused(game("var n = 1\nmove if n > 0: n -= 1\nstuck: score 1 / n\n"), 1000)
                .hasMessageContainingAll("test.game:3:", "in the position `", "n = 0`");
    }

    @Test
    void refusesPointsPast64Bits() {
        assertRefused(
                        game("var n = 2\nmove if n > 0:\n    n -= 1\n    gain 9_000_000_000_000_000_000\n    again\n"),
                        1000)
                .hasMessageContaining("do not fit in 64 bits");
    }

    @Test
    void refusesAPositionWithTooManyMoves() {
        assertRefused(game("var n = [0] * 5000\nmove if n[0] == 0 for k in 1..1e9: n[0] = k\n"), 1000)
                .hasMessageContaining("too many moves");
    }

    private AbstractThrowableAssert<?, ? extends Throwable> assertRefused(LayeredGame game, int mostMoves) {
        return assertThatThrownBy(() -> solve(game, new LayerLimits(mostMoves, 600), progress::add))
                .isInstanceOf(Mistake.class);
    }

    /** Solves, and holds each row and the tally against core. */
    private Layer requireRight(LayeredGame game) throws IOException {
        LayeredSolver.Result result = solve(game, SMALL_PARTITIONS, progress::add);
        Map<Position, Long> found = new HashMap<>();
        List<Long> heads = new ArrayList<>();
        for (String file : result.solved().files()) {
            try (ParquetRows.Scan rows = new ParquetRows.Scan(file, spark.hadoopConfiguration())) {
                rows.forEachRemaining(row -> {
                    assertThat(found.put(game.position(row.key()), row.value())).isNull();
                    heads.add(row.key()[0]);
                });
            }
        }
        assertThat(heads).isSortedAccordingTo(Long::compareUnsigned);
        Map<Position, Long> expected = new HashMap<>();
        try (Session session = new Session(game.compiled, Meter.unlimited(1), SolverOption.NO_BOARDS)) {
            CaseAnalysis core = CaseArguments.analyse(session, game.spec.position());
            walk(core, core.position(), expected);
            assertThat(game.forFirst(result.value())).isEqualTo(core.value().asLong());
        }
        assertThat(found).isEqualTo(expected);
        Tally tally = result.solved().tally();
        assertThat(List.of(tally.losses(), tally.draws(), tally.wins()))
                .isEqualTo(IntStream.of(-1, 0, 1)
                        .mapToObj(sign -> expected.values().stream()
                                .filter(value -> Long.signum(value) == sign)
                                .count())
                        .toList());
        return result.solved();
    }

    private static void walk(CaseAnalysis core, Position position, Map<Position, Long> values) {
        boolean isPartisan = core.referee().game().kind().partisan();
        Position plain = new Position(position.sorted().pieces(), isPartisan ? position.mover() : 0);
        if (values.put(plain, core.valuation().value(position).asLong()) == null) {
            core.referee().moves(position, Integer.MAX_VALUE).forEach(move -> walk(core, position.after(move), values));
        }
    }

    private LayeredSolver.Result solve(LayeredGame game, LayerLimits limits, Consumer<String> listener)
            throws IOException {
        try (WorkFolder folder = WorkFolder.open(folder(game).toString(), game, spark.hadoopConfiguration())) {
            return new LayeredSolver(spark, game, folder, limits, listener).solve();
        }
    }

    private Path folder(LayeredGame game) {
        return work.resolve(WorkFolder.defaultName(game));
    }

    private static long countOfCore(Game rules, String... position) {
        return rules.solveAll(List.of(position), Budget.unlimited()).stats().positions();
    }

    private static LayeredGame game(String rules, String... position) {
        return game(Game.parse("test.game", rules), position);
    }

    private static LayeredGame game(Game rules, String... position) {
        return LayeredGame.of(GameSpec.of(rules, List.of(position)));
    }
}
