package whowins.explore;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;
import whowins.lang.ir.Values;

/** Random-restart hill climbing towards a {@link ClimbGoal}, at scales so small that thousands of steps are cheap. */
public final class GoalClimbs {
    /** No climb starts at a larger scale. */
    public static final SampleScale LARGEST = new SampleScale(64, 12);

    private static final Allowance STEP = new Allowance(10_000, 10 * Ticks.MILLION);
    private static final long MOST_WORK = 400 * Ticks.MILLION;
    private static final int SHORTEST = 3;
    private static final int MOVES_COUNTED = 500;
    private static final int IDLE_STEPS_PER_VALUE = 10;
    private static final int MOST_IDLE_STEPS = 400;

    private final CaseSolver solver;
    private final CaseGenerator generator;
    private final Random random;

    /** How often each player has won a start. */
    private final long[] wins = new long[(int) Values.NOBODY + 1];

    /** One climb, to be taken a step at a time. */
    public final class Climb {
        private final HillClimber climber;
        private final long patience;
        private long work;

        private Climb(HillClimber climber) {
            this.climber = climber;
            patience = Math.min(
                    MOST_IDLE_STEPS, IDLE_STEPS_PER_VALUE * (2 + solver.space().values(climber.best())));
        }

        /** Whether the score rose. */
        public boolean step() {
            long start = solver.meter().work();
            boolean rose = climber.step();
            work += solver.meter().work() - start;
            return rose;
        }

        public boolean isOver() {
            return climber.idleSteps() >= patience || work >= MOST_WORK || score() == Double.NEGATIVE_INFINITY;
        }

        public Case best() {
            return climber.best();
        }

        public double score() {
            return climber.bestScore();
        }
    }

    public GoalClimbs(CaseSolver solver, CaseGenerator generator, long seed) {
        this.solver = solver;
        this.generator = generator;
        random = new Random(seed + 2);
    }

    /** A new climb within a scale; null if no start was found that is quick to solve. */
    public @Nullable Climb start(ClimbGoal goal, SampleScale most) {
        int longest = Math.min(most.length(), LARGEST.length());
        int shortest = Math.min(SHORTEST, longest);
        // Longer cases leave more room for long play, so they come more often.
        SampleScale scale = new SampleScale(
                Math.min(most.magnitude(), LARGEST.magnitude() >> random.nextInt(5)),
                shortest + Math.max(random.nextInt(longest - shortest + 1), random.nextInt(longest - shortest + 1)));
        Case start = generator.sampleLargest(scale);
        Integer winner = start == null
                ? null
                : solver.<Integer>attempt(STEP, () -> solver.ask(start, CaseAnalysis::winner))
                        .value();
        if (start == null || winner == null) {
            return null;
        }
        wins[winner]++;
        long[] seen = wins.clone();
        return new Climb(new HillClimber(solver, generator, start, scale, STEP, theCase -> {
            // The score looks further into play than the caller's question may, so a mistake there is not its to
            // report.
            Double score = solver.<Double>attempt(STEP, () -> solver.ask(theCase, each -> score(goal, each, seen)))
                    .value();
            return score == null ? Double.NEGATIVE_INFINITY : score;
        }));
    }

    private double score(ClimbGoal goal, CaseAnalysis analysis, long[] seen) {
        Position start = analysis.position();
        if (goal == ClimbGoal.LONG_PLAY) {
            return (double) analysis.valuation().movesLeft(start).orElse(-1);
        }
        long value = analysis.valuation().value(start).asLong();
        boolean hasChoice = value > 0 || solver.game().rules().scored();
        List<Move> moves = hasChoice ? analysis.referee().moves(start, MOVES_COUNTED) : List.of();
        long good = moves.stream()
                .filter(move -> analysis.valuation().valueOf(start, move).asLong() == value)
                .count();
        if (goal == ClimbGoal.ONE_GOOD_MOVE) {
            return good == 1 ? moves.size() : good == 0 ? 0 : 1.0 / good;
        }
        // A win with few winning moves is near to a loss.
        return 1.0 / (2 + good) - seen[analysis.winner()];
    }
}
