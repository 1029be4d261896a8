package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.input.CaseSpace;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;

/** Steps through instrumented rules one position at a time, at any size, without solving. Not thread-safe. */
public final class PlayTracer {
    /** Some solved case must start this far from every {@code end}, if any case does: one that starts nearer is decided by tactics. */
    private static final int FAR_FROM_THE_END = 5;

    /** A step may make so many observations, and a few more for each value of its case. */
    private static final long MOST_OBSERVATIONS = 30_000;

    private static final long OBSERVATIONS_PER_VALUE = 4;
    private static final long MOST_IN_SETUP = 10_000_000;
    private static final int MOST_MOVES = 2000;

    private final ProbeRecorder recorder;
    private final Probes probes;
    private final CaseSpace space;
    private final Session session;
    private final Countdowns countdowns;
    private final @Nullable CoverageGoal farStart;
    private long seed;

    /** Throws what compiling does, where the rules with their probes are too long. */
    public PlayTracer(CompiledGame game, CaseSpace space, Meter meter) {
        this.space = space;
        recorder = new ProbeRecorder(meter);
        probes = new Probes(recorder);
        countdowns = new Countdowns(game.traits().state());
        session = new Session(game.with(Instrumenter.instrument(game.rules(), probes)), meter);
        List<Rules.End> ends = game.rules().ends();
        farStart = ends.isEmpty()
                ? null
                : CoverageGoal.event(ends.get(0).condition().span());
    }

    List<CoverageGoal> branches() {
        return probes.branches();
    }

    @Nullable
    CoverageGoal farStart() {
        return farStart;
    }

    /** The observations made so far, as a count of work. */
    public long work() {
        return recorder.total();
    }

    /**
     * Sets a case up. This and its steps throw what the rules do.
     *
     * @param excess how much larger it is than the smallest case; negative for one that is not solved
     * @param witness null where meeting a goal is enough
     */
    public Play begin(Case theCase, long excess, @Nullable MutationWitness witness, PlayTrace trace) {
        return new Play(theCase, excess, witness, trace);
    }

    /**
     * What a step found.
     *
     * @param hash equal for two steps that found the same
     * @param isWhole whether no move was left out
     */
    private record StepResult(int hash, List<Move> moves, OptionalLong result, boolean isWhole) {
        StepResult(int hash) {
            this(hash, List.of(), OptionalLong.empty(), true);
        }
    }

    /** Play from one case. */
    public final class Play {
        private final long excess;
        private final @Nullable MutationWitness witness;
        private final PlayTrace trace;
        private final CaseAnalysis analysis;
        private final long most;
        private final Countdowns.Tracker tracker;

        private Play(Case theCase, long excess, @Nullable MutationWitness witness, PlayTrace trace) {
            this.excess = excess;
            this.witness = witness;
            this.trace = trace;
            tracker = countdowns.new Tracker(excess);
            List<CaseAnalysis> made = new ArrayList<>();
            observe(null, Integer.MAX_VALUE, MOST_IN_SETUP, true, () -> {
                CaseAnalysis setUp = session.analyse(theCase);
                made.add(setUp);
                return new StepResult(Objects.hash(setUp.theCase(), setUp.position()));
            });
            if (made.isEmpty()) {
                throw new OutOfBudget(OutOfBudget.Limit.METHOD, "the case is too large to trace");
            }
            analysis = made.get(0);
            most = MOST_OBSERVATIONS + OBSERVATIONS_PER_VALUE * space.values(theCase);
        }

        public Position start() {
            return analysis.position();
        }

        /** Notes how far the start is from an {@code end}. */
        public void measureStart() {
            observe(
                    start(),
                    1,
                    most,
                    false,
                    () -> new StepResult(Boolean.hashCode(analysis.referee().hasEnded(start()))));
            if (farStart != null && Double.isFinite(recorder.distanceToEnd)) {
                trace.add(farStart, Math.max(0, FAR_FROM_THE_END - recorder.distanceToEnd));
            }
        }

        /**
         * Some moves of a position, from all over each {@code move} line; none may be found though there are some.
         *
         * @param breadth about how many bindings of each line to try
         * @param counts whether the trace hears of it
         */
        public List<Move> step(Position position, int breadth, boolean counts) {
            List<Move> moves = new ArrayList<>();
            observe(position, breadth, most, counts, () -> {
                List<Move> found = recorder.flip == null ? moves : new ArrayList<>();
                analysis.referee().moves(position, move -> found.add(move) && found.size() >= MOST_MOVES);
                boolean isWhole = !recorder.hasSkipped() && found.size() < MOST_MOVES;
                OptionalLong result =
                        found.isEmpty() && isWhole ? analysis.referee().result(position) : OptionalLong.empty();
                Set<Integer> outcomes = found.stream()
                        .map(move -> Objects.hash(move.leaves().hashCode(), move.gain(), move.nextMover()))
                        .collect(Collectors.toSet());
                return new StepResult(Objects.hash(result.isPresent(), result, outcomes), found, result, isWhole);
            });
            return moves;
        }

        /** @param position null for the setting up of the case */
        private void observe(
                @Nullable Position position, int breadth, long most, boolean counts, Supplier<StepResult> step) {
            recorder.breadth = breadth;
            recorder.excess = excess;
            recorder.begin(++seed, most);
            PlayTrace seen = recorder.step();
            StepResult found = null;
            try {
                found = step.get();
            } catch (ProbeRecorder.Overrun tooLong) {
                // What was observed up to there did happen.
            } finally {
                if (position != null) {
                    tracker.observe(position, recorder.margins, trace);
                }
                for (Map.Entry<CoverageGoal, Double> each :
                        counts ? seen.distances.entrySet() : Set.<Map.Entry<CoverageGoal, Double>>of()) {
                    CoverageGoal goal = each.getKey();
                    boolean isIdle = each.getValue() == 0
                            && goal.canFlip
                            && witness != null
                            && witness.wants(goal)
                            && (found == null || !matters(goal, witness, position, found, flipped(goal, most, step)));
                    trace.add(goal, isIdle ? Double.MIN_VALUE : each.getValue());
                    seen.inputs.getOrDefault(goal, Set.of()).forEach(input -> trace.addInput(goal, input));
                }
            }
        }

        private static boolean matters(
                CoverageGoal goal,
                MutationWitness witness,
                @Nullable Position position,
                StepResult found,
                @Nullable StepResult flipped) {
            if (flipped == null
                    || flipped.hash() == found.hash()
                    || position == null
                    || goal.demand != CoverageGoal.Demand.ALWAYS) {
                return flipped == null || flipped.hash() != found.hash();
            } else if (flipped.moves().isEmpty() && !flipped.isWhole()) {
                return false;
            }
            // A move that was left out could only add to the worth.
            long worth = witness.worth(position, flipped.moves(), flipped.result());
            return flipped.isWhole() ? worth != witness.value(position) : worth > witness.value(position);
        }

        /** Null where the rules fail, as they do when a guard is taken away. */
        private @Nullable StepResult flipped(CoverageGoal goal, long most, Supplier<StepResult> step) {
            recorder.begin(seed, most);
            recorder.excess = -1;
            recorder.flip = goal;
            try {
                return step.get();
            } catch (Mistake | InvalidCase | ProbeRecorder.Overrun failed) {
                return null;
            } finally {
                recorder.flip = null;
            }
        }
    }
}
