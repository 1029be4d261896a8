package whowins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import whowins.oracle.Corpus;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GameSolverTest {
    private static final Budget ANY = Budget.unlimited();

    /** Expectiminimax for first, written only with the walking methods. It gives up on a large or cyclic game. */
    private static final class NaiveMinimax {
        private static final int MOST_POSITIONS = 1_500;

        final Map<GamePosition, BigFraction> values = new LinkedHashMap<>();
        private final Set<GamePosition> entered = new HashSet<>();
        private int depth;

        @Nullable
        BigFraction of(GamePosition position) {
            if (values.containsKey(position)
                    || depth > 100
                    || entered.size() > MOST_POSITIONS
                    || !entered.add(position)) {
                return values.get(position);
            }
            BigFraction best =
                    position.result().flatMap(PositionValue::fraction).orElse(null);
            depth++;
            for (LegalMove move : position.moves(0, MOST_POSITIONS)) {
                BigFraction value = of(move);
                if (value == null) {
                    return null;
                }
                int order = best == null ? 0 : value.subtract(best).signum();
                best = (position.mover() == Player.FIRST ? order >= 0 : order <= 0) ? value : best;
            }
            depth--;
            if (best != null) {
                values.put(position, best);
            }
            return best;
        }

        @Nullable
        BigFraction of(LegalMove move) {
            BigFraction sum = BigFraction.ZERO;
            for (LegalMove.Outcome outcome : move.outcomes()) {
                BigFraction value = of(outcome.position());
                if (value == null) {
                    return null;
                }
                sum = sum.add(value.multiply(outcome.probability()));
            }
            return sum;
        }
    }

    /** Each game is held to the naive values in the largest subtree that those reach, back from the end of a random game. */
    @Test
    void theBundledGamesAgreeWithANaiveMinimax() {
        List<String> compared = new ArrayList<>();
        for (String name : Game.bundledNames()) {
            Game game = Game.bundled(name);
            GamePosition position = game.position(Corpus.example(name));
            Random random = new Random(3);
            Deque<GamePosition> path = new ArrayDeque<>(List.of(position));
            while (!position.isSimultaneous() && !position.isOver() && path.size() < 200) {
                List<LegalMove> moves = position.moves(0, 50);
                position = position.apply(moves.get(random.nextInt(moves.size())), random);
                path.push(position);
            }
            NaiveMinimax naive = new NaiveMinimax();
            while (!position.isSimultaneous() && !path.isEmpty() && naive.of(path.peek()) != null) {
                path.pop();
            }
            List<GamePosition> sample = new ArrayList<>(naive.values.keySet());
            Collections.shuffle(sample, random);
            try (GameSolver solver = game.solver(ANY)) {
                sample.stream().limit(15).forEach(each -> compare(game, solver, naive, each));
            }
            if (sample.size() > 3) {
                compared.add(name);
            }
        }
        assertThat(compared).hasSizeGreaterThan(50).contains("nim", "kalah", "dots-and-boxes", "hackenbush");
    }

    @Test
    void soDoesAScoredGameOfChanceWithExtraTurns() {
        Game game = Game.parse("dice", """
                given n: 0..9
                move safe if n > 0: n -= 1; gain 2
                move risk if n > 1:
                    let face = chance(1..3)
                    n -= 2
                    gain face
                    if face == 3: again
                """);
        NaiveMinimax naive = new NaiveMinimax();
        assertThat(naive.of(game.position("6"))).isNotNull();
        try (GameSolver solver = game.solver(ANY)) {
            List.copyOf(naive.values.keySet()).forEach(each -> compare(game, solver, naive, each));
        }
    }

    @Test
    void bestPlayReachesAScoreThatIsAWord() {
        Game game = Game.parse("word", """
                var w = ""
                move add for c in "abc": w = w + [c]
                end if len(w) == 3: score w
                """);
        try (GameSolver solver = game.solver(ANY)) {
            GamePosition position = game.position("");
            PositionValue value = solver.value(position);
            while (!position.isOver()) {
                position = position.apply(solver.bestMove(position).orElseThrow());
            }
            assertThat(position.result()).contains(value);
            assertThat(value).hasToString("cac");
        }
    }

    @Test
    void aRoundOfABothGameHasChoicesAndMixedStrategies() {
        Game game = Game.parse("matrix", """
                var done = false
                both pick for x in 0..1 for y in 0..1 if not done:
                    gain [[4, 0], [0, 5]][x][y], [[1, 1], [2, 1]][x][y]
                    done = true
                """);
        GamePosition start = game.position("");
        GamePosition end = start.apply(start.move("1", "0"));
        try (GameSolver solver = game.solver(ANY)) {
            assertThat(start.choices(Player.SECOND)).containsExactly("0", "1");
            assertThat(solver.value(start)).hasToString("1");
            assertThat(solver.strategies(start).first()).containsEntry("0", BigFraction.of(3, 5));
            assertThat(solver.value(start.move("1", "0"))).hasToString("-2");
            assertThat(end)
                    .hasToString("Both move at once, points 0 to 2: done = true")
                    .isEqualTo(game.position(end.toString()));
            assertThat(end.result()).contains(solver.value(end));
            Random random = new Random(2);
            assertThat(IntStream.range(0, 1000)
                            .filter(i -> solver.bestChoice(start, Player.FIRST, random)
                                    .equals(Optional.of("0")))
                            .count())
                    .isBetween(550L, 650L);
            assertThat(solver.bestChoice(end, Player.FIRST, random)).isEmpty();
            assertThatIllegalStateException().isThrownBy(() -> solver.bestMove(start));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> start.move("1", "2"))
                    .withMessageStartingWith("`2` is not");
        }
    }

    @Test
    void aSecondQuestionStoresNothing() {
        Game game = Game.bundled("wythoff");
        try (GameSolver solver = game.solver(ANY)) {
            GamePosition cold = game.position("161 261");
            assertThat(solver.winner(game.position("160 258"))).isEqualTo(Player.FIRST);
            assertThat(solver.solve(cold).winner()).isEqualTo(Player.SECOND);
            long stored = solver.storedPositions();

            assertThat(cold.moves()).allMatch(move -> solver.winner(cold.apply(move)) == Player.SECOND);
            assertThat(solver.storedPositions()).isPositive().isEqualTo(stored);
        }
    }

    @Test
    void itOutlivesEveryKindOfFailure() {
        Game game = Game.parse(
                "take", "given n: 0..1e9\nmove take for k in [1, 2] if k <= n: n -= k + 0 / (n - 5_000_000); gain 1");
        AtomicBoolean cancelled = new AtomicBoolean();
        GameSolver solver = game.solver(ANY.withMaxPositions(150).withCancellation(cancelled::get));
        GamePosition small = game.position("2");

        assertThatExceptionOfType(BudgetException.class).isThrownBy(() -> solver.value(game.position("1000000")));
        assertThat(solver.value(small)).hasToString("1");
        assertThatExceptionOfType(MistakeException.class).isThrownBy(() -> solver.value(game.position("5000000")));
        cancelled.set(true);
        assertThatExceptionOfType(BudgetException.class).isThrownBy(() -> solver.value(small));
        cancelled.set(false);
        Thread.currentThread().interrupt();
        assertThatExceptionOfType(BudgetException.class).isThrownBy(() -> solver.value(small));
        assertThat(Thread.interrupted()).isTrue();
        Solution late = solver.solve(small);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.value(Game.bundled("take-three").position("2")));
        solver.close();
        assertThatIllegalStateException().isThrownBy(() -> solver.value(small));
        assertThat(late.line()).hasSize(1);
    }

    @Test
    void aCancelledSearchGoesOnFromItsTable() {
        Game game = Game.bundled("wythoff");
        AtomicLong pollsLeft = new AtomicLong();
        try (GameSolver solver = game.solver(ANY.withCancellation(() -> pollsLeft.decrementAndGet() < 0))) {
            Player winner = null;
            int stops = 0;
            for (long polls = 3; winner == null; polls *= 2) {
                pollsLeft.set(polls);
                try {
                    winner = solver.winner(game.position("323 523"));
                } catch (BudgetException stop) {
                    stops++;
                }
            }
            assertThat(stops).isGreaterThan(2);
            assertThat(winner).isEqualTo(Player.SECOND);
        }
    }

    @Test
    void threadsShareOneSolverAndItsPositions() throws Exception {
        Game game = Game.bundled("take-three");
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try (GameSolver solver = game.solver(ANY)) {
            List<Future<Integer>> left = threads.invokeAll(IntStream.range(1, 200)
                    .<Callable<Integer>>mapToObj(n -> () -> {
                        GamePosition position = game.position("n=" + n);
                        return position.apply(solver.bestMove(position).orElseThrow())
                                .get("n")
                                .asInt();
                    })
                    .toList());
            for (int n = 1; n < 200; n++) {
                assertThat(left.get(n - 1).get() % 4 == 0).isEqualTo(n % 4 != 0);
            }
        } finally {
            threads.shutdown();
        }
    }

    /** The search finds `leave` in its table, so it never meets the cycle; and `waste` makes the length too costly. */
    @Test
    void aWinnerDoesNotCircleWhereTheSearchMetNoCycle() {
        Game game = Game.parse("hidden", """
                var n = -1
                move waste if n == -1: n = 800_001
                move stall if n == -1: n = -2
                move leave if n == -1: n = 800_000
                move back if n == -2: n = -1
                move step if n > 0: n -= 1
                """);
        GamePosition position = game.position("");
        try (GameSolver solver = game.solver(ANY)) {
            assertThat(solver.winner(position.apply("leave"))).isEqualTo(Player.FIRST);
            assertThat(solver.bestMoves(position)).hasToString("[stall, leave]");
            assertThat(solver.bestMove(position).orElseThrow()).hasToString("leave");
        }
    }

    @Test
    void aWinnerEndsAGameThatRepeatsAgainstAnyReplies() {
        Game game = Game.parse("ring", """
                given n: 0..99
                move up if 0 < n < 40 and me == second: n += 1
                move stay if n > 0 and me == first: n += 0
                move down for k in 2..3 if n > 0 and me == first: n = max(0, n - k)
                """);
        try (GameSolver solver = game.solver(ANY)) {
            GamePosition position = game.position("30");
            for (int moves = 0; moves < 100 && !position.isOver(); moves++) {
                position = position.apply(solver.bestMove(position).orElseThrow());
            }
            assertThat(position.result().flatMap(PositionValue::winner)).contains(Player.FIRST);
        }
    }

    private static void compare(Game game, GameSolver solver, NaiveMinimax naive, GamePosition position) {
        BigFraction value = Objects.requireNonNull(naive.of(position));
        String where = position + " in\n" + game.text();
        assertThat(game.position(position.toString()))
                .as(where)
                .isEqualTo(position)
                .hasSameHashCodeAs(position);
        assertThat(solver.value(position).fraction()).as(where).contains(value);
        List<LegalMove> best = position.moves().stream()
                .filter(move -> value.equals(naive.of(move)))
                .toList();
        assertThat(solver.bestMoves(position)).as(where).isEqualTo(best);
        if (position.isOver()) {
            assertThat(position.result()).as(where).contains(solver.value(position));
            assertThat(solver.bestMove(position)).isEmpty();
        } else {
            LegalMove move = solver.bestMove(position).orElseThrow();
            assertThat(best).as(where).contains(move);
            assertThat(solver.value(position.move(move.toString())).fraction())
                    .as(where)
                    .contains(value);
        }
    }
}
