package whowins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.explain.MoveValues;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.Move;
import whowins.engine.game.PlayState;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.tables.SolverOption;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;
import whowins.oracle.Corpus;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;

class ShownPositionTest {
    private static final long SEEDS = Long.getLong("seeds", 25);

    static Stream<Arguments> examples() {
        return Corpus.bundled().stream().map(game -> Arguments.of(game, Corpus.example(game)));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyPositionOfABundledGameIsReadBackAsItself(String name, String position) {
        CompiledGame game = CompiledGame.load(Corpus.rules(name));
        try (Session session = new Session(game, Meter.unlimited(1))) {
            assertThat(readBackAlongAPlayout(CaseArguments.analyse(session, ShellWords.split(position)), new Random(5)))
                    .isPositive();
        }
    }

    @Test
    void soAreThoseOfRandomRules() {
        List<LongFunction<String>> kinds = List.of(
                RandomRules::game,
                RandomRules::game,
                RandomRules::chanceGame,
                RandomRules::simultaneousGame,
                RandomRules::repeatingScores);
        int compared = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            Source source = new Source(
                    "seed " + seed, kinds.get((int) (seed % kinds.size())).apply(seed));
            CaseAnalysis start;
            try {
                CompiledGame game = CompiledGame.load(source);
                Meter meter = Meter.unlimited(1);
                Case theCase = new CaseReader(
                                game.format(meter),
                                "input",
                                new StringReader(RandomCases.input(game.rules(), seed, 1)),
                                false)
                        .next();
                start = new Session(game, meter, SolverOption.AS_WRITTEN, SolverOption.EVERY_POSITION)
                        .analyse(Objects.requireNonNull(theCase));
                meter.within(new Allowance(5_000, 100 * Ticks.MILLION), start::value);
            } catch (Mistake | InvalidCase | OutOfBudget unanswered) {
                continue;
            }
            compared += readBackAlongAPlayout(start, new Random(seed));
        }
        assertThat(compared).isGreaterThan((int) SEEDS / 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        game31       | total = 30, left = [4, 4, 4, 4, 4, 4] | 0
        game31       | B to move: total = 30                 | 1
        nim          | parts 3, 3                            | 1
        nim          | second to move: no parts              | 0
        chomp        | first to move: rows = [2, 0, 0]       | 0
        tic-tac-toe  | board = "XX.00.X.."                   | 1
        """)
    void whatIsLeftOutFollowsFromTheRules(String game, String shown, int winner) {
        assertThat(read(Corpus.rules(game), shown).winner()).isEqualTo(winner);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        add-or-double | counter = 3                    | also needs `n`
        digit-halves  | second to move: number = "2?"  | also needs `half`
        game31        | total = 3, laid = "12"         | nothing depends on `laid`
        game31        | C to move: total = 3           | expected A or B to move
        nim           | second to move: heaps = [1]    | ends with its parts
        chomp         | rows = [1, 2]                  | breaks the condition
        chomp         | rows = [2, 0]                  | as in `first to move:`
        connect-four  | stacks = ["R", "", "", ""]     | `Red to move:` or `Yellow to move:`
        tic-tac-toe   | board = "OO.XX.X.."            | the letter 'O'
        hackenbush    | Red to move: parts "B", "Q"    | the letter 'Q'
        add-or-double | n = 0, counter = 1             | expected n, an integer from 1
        domineering   | rows = 1, columns = 1, board = [".."] | expected board
        game31        | A to move, points 1 to 2: total = 3 | nobody gains any
            hackenbush    | either to move: parts "B"      | but found `either`
            graph-token   | first to move: ..., at = 3     | cut short
            wythoff       | a=-1 b=2                       | from 0 to
        """)
    void whatCannotBeToldIsRefused(String game, String shown, String cause) {
        assertThatThrownBy(() -> read(Corpus.rules(game), shown))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aPositionThatCouldBeALineOfInputIsStillAPosition() {
        Source rules = new Source("line", "given s: line(1..99) of ' '..'~'\nmove if len(s) > 0: s = s[1..]\n");
        assertThat(read(rules, "second to move: s = \"ab\"").position())
                .isEqualTo(new Position(List.of(Piece.of((Object) Values.word("ab"))), 1));
    }

    private static CaseAnalysis read(Source rules, String shown) {
        return read(CompiledGame.load(rules), shown);
    }

    private static CaseAnalysis read(CompiledGame game, String shown) {
        return CaseArguments.analyse(new Session(game, Meter.unlimited(1)), ShellWords.split(shown));
    }

    /** Gives how many positions it has compared. Each is read into a session of its own, which knows nothing of the case. */
    private static int readBackAlongAPlayout(CaseAnalysis start, Random random) {
        Referee referee = start.referee();
        Position position = start.position();
        for (int count = 1; ; count++) {
            String shown = new PlayState(referee, position, new long[2]).text();
            CaseAnalysis resumed = assertDoesNotThrow(
                    () -> read(referee.game(), shown),
                    referee.game().rules().source().text());
            assertThat(resumed.position()).as(shown).isEqualTo(position);
            assertThat(resumed.referee().drawing(position)).isEqualTo(referee.drawing(position));
            assertThat(MoveValues.keeps(
                            resumed.valuation().value(position),
                            start.valuation().value(position)))
                    .as(
                            "the value of %s in%n%s",
                            shown, referee.game().rules().source().text())
                    .isTrue();
            List<Move> moves = referee.moves(position, 100);
            if (moves.isEmpty() || count == 6) {
                return count;
            }
            position = position.after(moves.get(random.nextInt(moves.size())));
        }
    }
}
