package whowins.engine.endless;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.base.StepCounter;
import whowins.compile.expr.LinearityTrace;
import whowins.engine.CaseAnalysis;
import whowins.engine.CaseArguments;
import whowins.engine.RulesFiles;
import whowins.engine.Session;
import whowins.engine.endless.DriftProbe.Verdict;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.explore.CaseGenerator;
import whowins.explore.CaseSolver;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;
import whowins.oracle.Corpus;
import whowins.oracle.RandomRules;

class DriftProbeTest {
    private static final Meter ANY = Meter.unlimited(1);
    private static final List<String> SHAPES = List.of(
            "(X + Y)",
            "(X - Y)",
            "(X * Y)",
            "(X / K)",
            "(X % K)",
            "(X & K)",
            "(X ^ Y)",
            "min(X, Y)",
            "max(X, Y)",
            "abs(X - K)",
            "isqrt(abs(X))",
            "len(X..K)",
            "sorted([X, Y, K])[1]",
            "count([X, Y], K)",
            "at(X, K)");

    private static String number(Random random, int depth) {
        if (depth == 0) {
            return random.nextBoolean() ? "a" : "b";
        }
        return SHAPES.get(random.nextInt(SHAPES.size()))
                .replace("K", "" + (1 + random.nextInt(random.nextBoolean() ? 9 : 4000)))
                .replace("X", number(random, depth - 1))
                .replace("Y", number(random, random.nextInt(depth)));
    }

    /** Playing the line out is the naive twin. */
    @Test
    void aLineThatIsCalledEndlessGoesOn() {
        Random random = new Random(1);
        List<Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            String rules = "var a = 0, b = 2500\ndef at(x, k) = 1 if x == k else 0\nmove: a += 1; b -= 1\nend if "
                    + number(random, 2) + " == " + random.nextInt(3) + ": draw";
            CompiledGame game = CompiledGame.load(new Source("test", rules));
            CaseAnalysis start = CaseArguments.analyse(new Session(game, ANY), List.of());
            DriftProbe probe = new DriftProbe(game, start.theCase(), 0, ANY);
            verdicts.add(probe.from(start.position()).verdict());
            if (verdicts.get(i) == Verdict.ENDLESS) {
                assertThat(probe.play(start.position(), 9000)).as(rules).isNotNull();
            }
        }
        assertThat(verdicts).filteredOn(Verdict.ENDLESS::equals).hasSizeGreaterThan(10);
        assertThat(verdicts).contains(Verdict.STOPS, Verdict.UNCLEAR);
    }

    @Test
    void tracingChangesNoMove() {
        Stream<Source> random = IntStream.range(0, 200).mapToObj(seed -> new Source("random", RandomRules.game(seed)));
        int compared = 0;
        for (Source rules : Stream.concat(random, Corpus.bundled().stream().map(RulesFiles::bundled))
                .toList()) {
            CompiledGame game = CompiledGame.load(rules);
            try (CaseSolver solver = new CaseSolver(game, ANY, 1000)) {
                Case theCase = new CaseGenerator(solver, 1).sample(new SampleScale(5, 2));
                if (theCase == null) {
                    continue;
                }
                CaseAnalysis plain = solver.session().analyse(theCase);
                List<String> expected = moves(plain.referee(), plain.position());
                StepCounter work = StepCounter.unlimited();
                Referee traced = new Referee(game, plain.theCase(), work, new LinearityTrace(1, work));
                assertThatNoException()
                        .as(rules.text())
                        .isThrownBy(() ->
                                assertThat(moves(traced, plain.position())).isEqualTo(expected));
                compared++;
            } catch (Mistake inRules) {
                // Random rules often fail.
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    @Test
    void aProbeGivesUpWithTheBudgetOfItsSearch() {
        String rules = "var n = 0\nmove if sum(i for i in 1..5000) > 0: n -= 1";
        CompiledGame game = CompiledGame.load(new Source("test", rules));
        CaseAnalysis start = CaseArguments.analyse(new Session(game, ANY), List.of());
        Position at = start.position();
        Meter cancelled = new Meter(Meter.UNLIMITED, Meter.UNLIMITED, 1, () -> true, null);

        assertThatExceptionOfType(OutOfBudget.class)
                .isThrownBy(() -> new EndlessPlayDetector(game, ANY).examine(start.theCase(), at, at, false))
                .withMessageContaining("goes on and on");
        assertThatNoException()
                .isThrownBy(() -> new EndlessPlayDetector(game, cancelled).examine(start.theCase(), at, at, false));
    }

    private static List<String> moves(Referee referee, Position position) {
        return referee.moves(position, 100).stream()
                .map(move -> move.gain() + Arrays.deepToString(move.leaves().toArray()))
                .toList();
    }
}
