package whowins.formula.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.CaseAnalysis;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.explore.CaseGenerator;
import whowins.explore.CaseSolver;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;
import whowins.oracle.Corpus;
import whowins.oracle.RandomRules;

/** Random play is the naive twin of both the instrumented rules and the analysis of feasible branches. */
class PlayTracerTest {
    private int steps;
    private int infeasible;

    @Test
    void randomRulesPlayAsBeforeAndTakeOnlyFeasibleBranches() {
        for (int seed = 0; seed < 250; seed++) {
            compare(CompiledGame.load(new Source("seed " + seed, RandomRules.game(seed))), seed);
        }
        assertThat(steps).isGreaterThan(3000);
        assertThat(infeasible).isGreaterThan(50);
    }

    @Test
    void soDoTheBundledGames() {
        Corpus.bundled().stream()
                .map(name -> CompiledGame.load(RulesFiles.bundled(name)))
                .filter(game ->
                        !game.rules().simultaneous() && !game.rules().givens().isEmpty())
                .forEach(game -> compare(game, 1));

        assertThat(steps).isGreaterThan(1000);
    }

    @Test
    void theMovesOfAHugeRangeAreSampledFromEndToEnd() {
        CompiledGame game = CompiledGame.load(new Source("rules", "given n: 0..1e18\nmove for k in 1..n: n -= k"));
        try (CaseSolver solver = new CaseSolver(game, Meter.unlimited(1), 1000)) {
            PlayTracer.Play play = new PlayTracer(game, solver.space(), solver.meter())
                    .begin(Case.of(1_000_000_000_000L), -1, null, new PlayTrace());

            assertThat(play.step(play.start(), 50, true))
                    .hasSizeBetween(25, 50)
                    .extracting(move -> move.bound().get(0))
                    .startsWith(1L)
                    .endsWith(1_000_000_000_000L);
        }
    }

    private void compare(CompiledGame game, long seed) {
        Random random = new Random(seed);
        PlayTrace trace = new PlayTrace();
        try (CaseSolver solver = new CaseSolver(game, Meter.unlimited(1), 1000)) {
            PlayTracer tracer = new PlayTracer(game, solver.space(), solver.meter());
            CaseGenerator generator = new CaseGenerator(solver, seed);
            for (int i = 0; i < 12; i++) {
                Case theCase = generator.sample(new SampleScale(5, 2));
                try {
                    if (theCase != null) {
                        play(solver.session().analyse(theCase), tracer, trace, random);
                    }
                } catch (Mistake inRules) {
                    // Random rules often fail; the branches up to there were taken all the same.
                }
            }
            Optional<Set<DecisionPoint.Branch>> feasible = BranchFeasibility.branches(
                    game.rules(), game.traits(), game.format().constants(), solver.meter());
            Set<DecisionPoint.Branch> taken = new HashSet<>();
            for (CoverageGoal goal : tracer.branches()) {
                Stream.of(goal.branch)
                        .filter(branch -> trace.distance(goal) == 0)
                        .forEach(taken::add);
                infeasible += feasible.isPresent() && !feasible.get().contains(goal.branch) ? 1 : 0;
            }
            assertThat(feasible.orElse(taken)).as(game.rules().source().text()).containsAll(taken);
        }
    }

    private void play(CaseAnalysis plain, PlayTracer tracer, PlayTrace trace, Random random) {
        PlayTracer.Play play = tracer.begin(plain.theCase(), 0, null, trace);
        Position position = plain.position();
        assertThat(play.start().pieces().toArray()).isEqualTo(position.pieces().toArray());
        for (int ply = 0; ply < 10; ply++) {
            List<Move> moves = plain.referee().moves(position, 100);
            if (moves.size() == 100) {
                return;
            }
            plain.referee().result(position);
            Position at = position;
            List<List<String>> traced = new ArrayList<>();
            assertThatNoException().isThrownBy(() -> traced.add(texts(play.step(at, Integer.MAX_VALUE, true))));
            assertThat(traced).containsExactly(texts(moves));
            steps++;
            if (moves.isEmpty()) {
                return;
            }
            position = position.after(moves.get(random.nextInt(moves.size())));
        }
    }

    private static List<String> texts(List<Move> moves) {
        return moves.stream()
                .map(move -> Arrays.deepToString(new Object[] {
                    move.line(),
                    move.part(),
                    move.bound().toArray(),
                    move.leaves().toArray(),
                    move.gain(),
                    move.nextMover()
                }))
                .toList();
    }
}
