package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.explain.Explanation;
import whowins.engine.game.CompiledGame;
import whowins.engine.tables.SolverOption;
import whowins.engine.tables.SolverStats;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;
import whowins.passes.transitions.Transformation;

/** What the engine does around a transformed game: sizes that only it reaches, shared tables, and falling back. */
class TransformedSearchTest {
    private static final String ENDS = """
            given row: list(0..5000) of -1000..1000
            move left if len(row) > 0: gain row[0]; row = row[1..]
            move right if len(row) > 0: gain last(row); row = row[..len(row) - 2]
            """;

    private static final long[] ROW = new Random(1).longs(400, -1000, 1001).toArray();

    /** By the textbook's table, for each start and length. */
    private static long[][] margins() {
        long[][] margins = new long[ROW.length + 1][ROW.length + 1];
        for (int length = 1; length <= ROW.length; length++) {
            for (int start = 0; start + length <= ROW.length; start++) {
                margins[start][length] = Math.max(
                        ROW[start] - margins[start + 1][length - 1],
                        ROW[start + length - 1] - margins[start][length - 1]);
            }
        }
        return margins;
    }

    private static String counted(long[] values) {
        return values.length + " "
                + Arrays.stream(values).mapToObj(Long::toString).collect(Collectors.joining(" "));
    }

    private static Case read(CompiledGame game, String input) {
        return new CaseReader(game.format(), "input", new StringReader(input), false).next();
    }

    private static Meter limited(long positions) {
        return new Meter(positions, Meter.UNLIMITED, 1, () -> false, null);
    }

    @Test
    void questionsAboutSlicesShareTheCasesTable() {
        CompiledGame game =
                CompiledGame.load(new Source("test", ENDS + "print for k in indices(row): value(row = row[k / 2..k])"));
        Meter meter = Meter.unlimited(1);
        try (Session session = new Session(game, meter)) {
            long[][] margins = margins();
            assertThat(session.analyse(read(game, counted(ROW))).printed(1))
                    .isEqualTo(IntStream.range(0, ROW.length)
                            .mapToObj(k -> "" + margins[k / 2][k - k / 2 + 1])
                            .toList());
            // A table for each question would take millions of positions in all.
            assertThat(meter.work()).isLessThan(150_000_000);
        }
        assertThat(meter.positions()).isZero();
    }

    @Test
    void theExplanationIsInTheWrittenMovesAndNamesTheTransformations() {
        CompiledGame game = CompiledGame.load(new Source("test", ENDS));
        try (Session session = new Session(game, Meter.unlimited(1))) {
            Explanation explanation = session.analyse(read(game, counted(ROW))).explain();
            assertThat(explanation.value().asLong()).isEqualTo(margins()[0][ROW.length]);
            assertThat(explanation.stats().transformations()).containsExactly(Transformation.WINDOWS);
            assertThat(explanation.reasons().line().steps())
                    .hasSize(200)
                    .allMatch(step -> step.move().matches("left|right"));
        }
    }

    @Test
    void visitingEveryPositionCountsTheWrittenOnes() {
        CompiledGame game = CompiledGame.load(new Source("test", ENDS));
        try (Session session = new Session(game, Meter.unlimited(1), SolverOption.EVERY_POSITION)) {
            SolverStats stats = session.analyse(read(game, counted(new long[30])))
                    .explain(false)
                    .stats();
            assertThat(stats.positions()).isEqualTo(31);
            assertThat(stats.transformations()).isEmpty();
        }
    }

    @Test
    void aLargeCaseAfterASmallOneGetsItsOwnTransformations() {
        String rules = "cases eof\n"
                + ENDS.replace("gain row[0]", "taken[me] += row[0]").replace("gain last(row)", "taken[me] += last(row)")
                + "var taken = [0, 0]\nstuck: score taken[first] - taken[second]\nprint value";
        CompiledGame game = CompiledGame.load(new Source("test", rules));
        try (Session session = new Session(game, limited(100_000))) {
            assertThat(session.analyse(read(game, "2 1 5")).value().asLong()).isEqualTo(4);
            CaseAnalysis large = session.analyse(read(game, counted(ROW)));
            assertThat(large.value().asLong()).isEqualTo(margins()[0][ROW.length]);
            assertThat(large.valuation().stats().transformations())
                    .contains(Transformation.RUNNING_TOTALS, Transformation.WINDOWS);
        }
    }

    @Test
    void aMistakeIsReportedAsTheRulesMakeIt() {
        String rules = ENDS + "move skip if len(row) == 3: row = row[..3]\nprint value";
        assertThatThrownBy(() -> Judging.lines(rules, counted(ROW)))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("test:4:")
                .hasMessageContaining("index 3 is out of range: it must be from 0 to 2")
                .hasMessageContaining("during the move skip");
    }

    @Test
    void aFailedAssumptionCostsOnlyThePassThatMadeIt() {
        String rules = ENDS.replace("gain row[0]", "total += 0").replace("gain last(row)", "total += 1")
                + "var total = 0\nend if len(row) == 1 and row[0] > 0: score total\nprint value";
        CompiledGame game = CompiledGame.load(new Source("test", rules));
        Case givens = read(game, counted(Arrays.copyOf(ROW, 40)));
        try (Session session = new Session(game, Meter.unlimited(1));
                Session written = new Session(game, Meter.unlimited(1), SolverOption.AS_WRITTEN)) {
            CaseAnalysis analysis = session.analyse(givens);
            assertThat(analysis.value()).isEqualTo(written.analyse(givens).value());
            assertThat(analysis.valuation().stats().transformations()).containsExactly(Transformation.WINDOWS);
        }
    }

    @Test
    void aWinInOneIsFoundThoughThePartsHaveNoEnd() {
        String rules = """
                given a: 0..9, b: 0..9
                move clear if a > 0: a = 0
                move grow if a > 0 for k in 1..2: a = (a * a + k) % 1000000007 + 1
                move other_heap if b > 0: b = 0
                """;
        assertThat(Judging.lines(rules, "5 0")).containsExactly("first");
    }

    @Test
    void onlyTheFirstOfManyEasyCasesPaysForTheRace() {
        String rules = """
                cases eof
                given a: 0..1e9, b: 0..9
                move clear if a > 0: a = 0
                move shrink for k in [1, 3] if a > k and a % 7 != k: a -= k
                move other_heap if b > 0: b = 0
                """;
        Meter meter = Meter.unlimited(1);
        assertThat(Judging.lines(rules, "1000000000 0\n".repeat(30), meter))
                .hasSize(30)
                .containsOnly("first");
        assertThat(meter.work()).isLessThan(200_000_000);
    }

    @Test
    void tablesAreFreedWhereAQuestionHasTakenTheCasesRoot() {
        String rules = "cases eof\n" + ENDS + "print value(row = [x + 1 for x in row]), value";
        String cases = IntStream.range(0, 20)
                .mapToObj(i -> counted(Arrays.copyOfRange(ROW, i, i + 100)))
                .collect(Collectors.joining("\n"));
        long[][] margins = margins();
        assertThat(Judging.lines(rules, cases, limited(8_000)))
                .isEqualTo(IntStream.range(0, 20)
                        .mapToObj(i -> margins[i][100] + " " + margins[i][100])
                        .toList());
    }

    @Test
    void rangeMovesKeepTheCutoffsOfTheWrittenOrder() {
        String fibonacciNim = """
                cases eof
                given n: 2..1e6
                var most = n - 1
                move take for k in 1..min(n, most): n -= k; most = 2 * k
                """;
        assertThat(Judging.lines(fibonacciNim, "4181 4180", limited(500_000))).containsExactly("second", "first");
    }

    @Test
    void tablesThatQuestionsAlternateBetweenAreKept() {
        String rules = """
                given n: 1..2e6
                var most = 1, left = n
                move take for k in [1, most] if k <= left: left -= k; gain k % 2
                print sum(value(most = 2 + i % 2, left = n - i) for i in 0..199) >= 0
                """;
        Meter meter = Meter.unlimited(1);
        assertThat(Judging.lines(rules, "1100000", meter)).containsExactly("true");
        // Solving each anew takes fifty times this.
        assertThat(meter.work()).isLessThan(2_000_000_000L);
    }
}
