package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.method.GameValue;
import whowins.engine.saved.KeyMap;
import whowins.engine.saved.PositionFormat;
import whowins.engine.saved.SavedTable;
import whowins.engine.tables.SolverOption;
import whowins.oracle.Corpus;
import whowins.oracle.RandomBoards;
import whowins.solve.TableEntries;

class SavedTableTest {
    private static final String PAIRS = """
            given a: 0..1e9, b: 0..1e9
            move left for k in [1, 3, 4] if a >= k: a -= k
            move right if b > 0: b -= 1
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> longSearches() {
        String wide = "given a: 0..1e9\nvar far = [9e17, 8e17, 7e17], b = a\n"
                + "move for i in 0..2 if a > 0: a -= 1; far[i] = -far[i]\nmove if b > 0: b -= 1; gain a % 3";
        return Stream.of(
                Arguments.of(
                        PAIRS + "move both if a > b > 0: a -= 1; b -= 1; gain a % 5",
                        "500 400",
                        "memoised search for points"),
                Arguments.of(Corpus.rules("wythoff").text(), "300 500", "memoised search"),
                Arguments.of(wide, "120", "memoised search for points"),
                Arguments.of(
                        "given n: 0..1e9\nparts h in [n]\nmove for k in 1..h if k * k <= h: h -= k * k",
                        "400000",
                        "a Grundy value"),
                Arguments.of(
                        "given n: 0..1e9\nparts (h, s) in [(n, 2), (n, 3)]\nmove for k in [1, s] if h >= k: h -= k\nstuck: me wins",
                        "300",
                        "over the bag of parts"),
                Arguments.of(Corpus.rules("connect-four").text().replace("width = 4", "width = 6"), "", "alpha-beta"));
    }

    /** Work is counted, so each run gets as far on every machine. None gets far enough alone. */
    @ParameterizedTest
    @MethodSource("longSearches")
    void shortRunsAddUpToALongSearch(String rules, String position, String solver) {
        CompiledGame game = CompiledGame.load(new Source("test", rules));
        Meter whole = Meter.unlimited(1);
        GameValue expected;
        try (Session session = new Session(game, whole)) {
            CaseAnalysis analysis = CaseArguments.analyse(session, words(position));
            expected = analysis.value();
            assertThat(analysis.valuation().stats().solver()).contains(solver);
        }

        GameValue found = null;
        int runs = 0;
        for (; found == null && runs < 12; runs++) {
            found = ask(
                    game,
                    position,
                    analysis -> analysis.meter().attempt(Allowance.ofWork(whole.work() * 9 / 10), analysis::value));
        }

        assertThat(found).isEqualTo(expected);
        assertThat(runs).isGreaterThan(1);
        assertThat(ask(game, position, SavedTableTest::withoutSearch)).isEqualTo(expected);
    }

    /** The published count, though the file also has other searches' positions, and threads are stopped at any point. */
    @Test
    void aResumedCountIsOfTheReachablePositionsAlone() {
        CompiledGame game = CompiledGame.load(Corpus.rules("connect-four"));
        ask(game, "", CaseAnalysis::value);
        ask(game, "12", CaseAnalysis::value, SolverOption.EVERY_POSITION);
        for (long most = 30_000; most < 160_000; most += 30_000) {
            Allowance part = new Allowance(most / 3, Meter.UNLIMITED);
            ask(game, "", analysis -> analysis.meter().attempt(part, analysis::value), SolverOption.EVERY_POSITION);
        }

        for (int run = 0; run < 2; run++) {
            assertThat(ask(game, "", analysis -> analysis.explain(false), SolverOption.EVERY_POSITION)
                            .stats()
                            .positions())
                    .isEqualTo(161_029);
        }
        assertThat(ask(game, "4411", SavedTableTest::withoutSearch)).isEqualTo(GameValue.Outcome.DRAW);
    }

    /** Each position of one run is the start of another, in keys that the file chooses. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
    void boardsAgreeWithAPlainSearch(int seed) {
        CompiledGame game = CompiledGame.load(new Source("board", RandomBoards.game(seed)));
        Random random = new Random(seed);
        try (Session session = new Session(game, Meter.unlimited(1), SolverOption.NO_BOARDS, SolverOption.AS_WRITTEN)) {
            CaseAnalysis plain = CaseArguments.analyse(session, List.of());
            List<Position> line = new ArrayList<>(List.of(plain.position()));
            while (line.size() < 5 && plain.referee().result(line.get(0)).isEmpty()) {
                List<Move> moves = plain.referee().moves(line.get(0), 100);
                line.add(0, line.get(0).after(moves.get(random.nextInt(moves.size()))));
            }
            for (Position position : line) {
                SolverOption way = random.nextInt(3) == 0 ? SolverOption.EVERY_POSITION : SolverOption.AS_WRITTEN;
                GameValue found =
                        ask(game, "", each -> each.valuation().value(position), SolverOption.BOARDS_AT_ONCE, way);
                assertThat(found).isEqualTo(plain.valuation().value(position));
            }
        }
    }

    /** A move that keeps the win but wastes time comes first, and the file's values alone would choose it for ever. */
    @Test
    void aWinnerStillHurriesWherePositionsRepeat() {
        CompiledGame game = CompiledGame.load(new Source("ring", """
                given at: 0..1e9
                move back if me == first and at < 400000: at += 1
                move on if me == first: at -= 1
                move wait if me == second: at = at
                end if at == 0: first wins
                """));
        for (String start : List.of("9", "9", "8", "300000")) {
            assertThat(ask(game, start, analysis -> analysis.bestPlay().choose(analysis.position()))
                            .line())
                    .isEqualTo(1);
        }
    }

    @Test
    void casesThatPlayDifferentlyShareNothing() {
        CompiledGame game =
                CompiledGame.load(new Source("take", "given n: 0..99, k: 1..9\nmove for i in 1..min(n, k): n -= i"));
        for (int run = 0; run < 2; run++) {
            for (int k = 1; k < 5; k++) {
                assertThat(ask(game, "12 " + k, CaseAnalysis::winner)).isEqualTo(12 % (k + 1) == 0 ? 1 : 0);
            }
        }
    }

    @Test
    void runsThatShareAFileKeepEachOthersWork() {
        CompiledGame game =
                CompiledGame.load(new Source("take", "given n: 0..99, k: 1..9\nmove for i in 1..min(n, k): n -= i"));
        ask(game, "50 2", outer -> {
            outer.value();
            return ask(game, "50 3", CaseAnalysis::value);
        });

        assertThat(ask(game, "48 2", SavedTableTest::withoutSearch)).isEqualTo(GameValue.Outcome.LOSS);
        assertThat(ask(game, "48 3", SavedTableTest::withoutSearch)).isEqualTo(GameValue.Outcome.LOSS);
    }

    /** As when alpha-beta resumes in a smaller heap. */
    @Test
    void aTableThatCannotHoldTheFileDoesNotReplaceIt() {
        assertThat(recordsAfterSearchThatKeeps(1000)).isEqualTo(1000);
        assertThat(recordsAfterSearchThatKeeps(10)).isEqualTo(1010);
        assertThat(recordsAfterSearchThatKeeps(10)).isEqualTo(1010);
        assertThat(recordsAfterSearchThatKeeps(2000)).isEqualTo(2000);
    }

    private long recordsAfterSearchThatKeeps(long capacity) {
        CompiledGame game = CompiledGame.load(new Source("pairs", PAIRS));
        Meter meter = Meter.unlimited(1);
        long[] size = {0};
        TableEntries full = new TableEntries() {
            @Override
            public Content content() {
                return Content.BOUNDS;
            }

            @Override
            public long size() {
                return size[0];
            }

            @Override
            public long capacity() {
                return capacity;
            }

            @Override
            public void forEach(Visitor visitor) {
                LongStream.range(0, capacity).forEach(key -> visitor.visit(new long[] {key}, 0));
            }

            @Override
            public void restore(long count, Consumer<Visitor> entries) {
                entries.accept((key, value) -> {});
            }
        };
        Path file = folder.resolve("table");
        SavedTable.use(file, game, meter, new SavedTable.Listener() {}, saved -> {
            saved.scope(game, game.constants(), false).resume(full, KeyMap.of(PositionFormat.rows(game)));
            size[0] = capacity;
            return true;
        });
        return SavedTable.use(file, game, meter, new SavedTable.Listener() {}, SavedTable::positions);
    }

    private static GameValue withoutSearch(CaseAnalysis analysis) {
        GameValue value = analysis.value();
        assertThat(analysis.meter().positions())
                .as("positions searched or loaded")
                .isZero();
        return value;
    }

    private <T> T ask(CompiledGame game, String position, Function<CaseAnalysis, T> question, SolverOption... options) {
        Meter meter = Meter.unlimited(options.length == 0 ? 1 : 2);
        return SavedTable.use(folder.resolve("table"), game, meter, new SavedTable.Listener() {}, saved -> {
            try (Session session = new Session(game, meter, saved, options)) {
                return CaseArguments.ask(session, words(position), question);
            }
        });
    }

    private static List<String> words(String position) {
        return position.isEmpty() ? List.of() : List.of(position.split(" "));
    }
}
