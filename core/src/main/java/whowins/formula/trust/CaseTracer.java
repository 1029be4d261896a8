package whowins.formula.trust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Mistake;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.formula.FormulaContext;
import whowins.formula.PrintedValue;
import whowins.formula.Target;
import whowins.formula.coverage.CoverageGoal;
import whowins.formula.coverage.MutationWitness;
import whowins.formula.coverage.PlayTrace;
import whowins.formula.coverage.PlayTracer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Variable;

/**
 * Plays out a case on the instrumented rules: optimally where it is solved, and by a fixed or random policy where not.
 */
public final class CaseTracer {
    /** Bindings of each move line that are tried at the start of a case, and further on in unsolved play. */
    private static final int BROAD = 200;

    private static final int NARROW = 4;
    private static final int MOST_MOVES = 2000;
    /** Of a longer sum, unsolved play goes on in so many parts. */
    private static final int MOST_PARTS = 4;

    private static final long MOST_OBSERVATIONS = 100_000;
    private static final long MOST_VALUES_COPIED = 2_000_000;
    private static final Allowance SOLVING = new Allowance(100_000, 100 * Ticks.MILLION);
    /** Enough for {@link #MOST_OBSERVATIONS}, so that this cuts short only rules that are costly in themselves. */
    private static final long PLAYING = 60 * Ticks.MILLION;

    /** Which move is made where any will do. The first and the last are often those that make play longest. */
    private enum Policy {
        FIRST,
        LAST,
        RANDOM
    }

    private record SolvedWitness(CaseAnalysis analysis, boolean scored, Predicate<CoverageGoal> isUnmet)
            implements MutationWitness {
        @Override
        public boolean wants(CoverageGoal goal) {
            return isUnmet.test(goal);
        }

        @Override
        public long worth(Position position, List<Move> moves, OptionalLong result) {
            return result.isPresent()
                    ? ConsistencyCheck.worthOfResult(result.getAsLong(), position, scored)
                    : moves.stream()
                            .mapToLong(move ->
                                    analysis.valuation().valueOf(position, move).asLong())
                            .max()
                            .orElseThrow();
        }

        @Override
        public long value(Position position) {
            return analysis.valuation().value(position).asLong();
        }
    }

    private static final List<Policy> POLICIES = List.of(Policy.FIRST, Policy.RANDOM, Policy.LAST, Policy.RANDOM);

    private final FormulaContext context;
    private final Target target;
    private final PlayTracer tracer;
    private final Random random;
    private int traces;

    CaseTracer(FormulaContext context, Target target, PlayTracer tracer, Random random) {
        this.target = target;
        this.context = context;
        this.tracer = tracer;
        this.random = random;
    }

    /**
     * Play in which the winner keeps the win, so that each position bears on the case's answer.
     *
     * @param ownExcess how much larger it is than the smallest case
     * @param isUnmet null for a case among the exhaustively listed. Any other may have been decided by one lucky move, so
     *     it counts only where every move was searched, and for these goals only where they make a difference
     */
    PlayTrace ofSolved(Case solved, long ownExcess, int plies, @Nullable Predicate<CoverageGoal> isUnmet) {
        // Words and lists are compared by a search without cutoffs, so any play bears on the answer.
        if (!context.game.kind().hasIntegerValues()) {
            return ofAnyPlay(solved, plies, ownExcess);
        }
        Case theCase = played(solved);
        if (theCase == null) {
            return new PlayTrace();
        }
        long excess = ownExcess + Math.max(0, context.space.size(theCase) - context.space.size(solved));
        Policy policy = nextPolicy();
        return traced(theCase, SOLVING, trace -> {
            CaseAnalysis analysis = plies == 0 && isUnmet == null ? null : context.solver.ask(theCase, each -> each);
            MutationWitness witness = analysis == null || isUnmet == null
                    ? null
                    : new SolvedWitness(analysis, context.rules.scored(), isUnmet);
            PlayTracer.Play play = tracer.begin(theCase, excess, witness, trace);
            play.measureStart();
            Position position = startOf(play, theCase);
            long end = tracer.work() + MOST_OBSERVATIONS;
            for (int ply = 0; ply <= plies && tracer.work() < end; ply++) {
                boolean counts = analysis == null || isUnmet == null || isFullySearched(analysis, position);
                List<Move> moves = ordered(play.step(position, BROAD, counts), policy);
                Move move = analysis == null || ply == plies ? null : choose(analysis, position, moves);
                if (move == null) {
                    break;
                }
                position = position.after(move);
            }
        });
    }

    /** One part of a declared sum, whose own worth is known. */
    PlayTrace ofPart(Case theCase, Piece part) {
        Position alone = new Position(List.of(part), 0);
        return traced(
                theCase,
                playing(theCase),
                trace -> tracer.begin(theCase, -1, null, trace).step(alone, BROAD, true));
    }

    /** Any play, blunders included. */
    PlayTrace ofAnyPlay(Case theCase, int plies) {
        return ofAnyPlay(theCase, plies, -1);
    }

    /** The case whose play decides the target: the case itself, or one that its output asks about. */
    private @Nullable Case played(Case theCase) {
        return target instanceof PrintedValue printed && !printed.replaced().isEmpty()
                ? printed.askedCase(theCase, random)
                : theCase;
    }

    /** Setting a case up computes its vars anew, so those that a question replaces are put back. */
    private Position startOf(PlayTracer.Play play, Case theCase) {
        Position start = play.start();
        if (!(target instanceof PrintedValue printed) || context.rules.parts() != null) {
            return start;
        }
        List<Variable> state = context.game.traits().state();
        Object[] values = start.pieces().get(0).values().clone();
        Arrays.setAll(values, i -> printed.replaced().contains(state.get(i)) ? theCase.get(state.get(i)) : values[i]);
        boolean isTurned = printed.replaced().contains(Variable.STARTER) && random.nextBoolean();
        return new Position(List.of(new Piece(values)), isTurned ? 1 - start.mover() : start.mover());
    }

    private PlayTrace ofAnyPlay(Case asked, int plies, long excess) {
        Case theCase = played(asked);
        if (theCase == null) {
            return new PlayTrace();
        }
        Policy policy = nextPolicy();
        long affordable = Math.min(plies, MOST_VALUES_COPIED / (NARROW * (1 + context.space.values(theCase))));
        return traced(theCase, playing(theCase), trace -> {
            PlayTracer.Play play = tracer.begin(theCase, excess, null, trace);
            play.measureStart();
            Position position = startOf(play, theCase);
            long end = tracer.work() + MOST_OBSERVATIONS;
            for (int ply = 0; ply <= affordable && tracer.work() < end; ply++) {
                position = fewParts(position);
                List<Move> moves = ply == 0 ? List.of() : play.step(position, NARROW, true);
                moves = moves.isEmpty() ? play.step(position, breadth(theCase), true) : moves;
                if (moves.isEmpty()) {
                    break;
                }
                position = position.after(ordered(moves, policy).get(0));
            }
        });
    }

    /** About so many moves of each line, from all over its range, however many there are. */
    List<Move> sample(Case theCase, Position position, int breadth) {
        return tracer.begin(theCase, -1, null, new PlayTrace()).step(position, breadth, false);
    }

    /** One of the moves that keep the position's value, which for the loser is any: the first such preferred one, if any. */
    private @Nullable Move choose(CaseAnalysis analysis, Position position, List<Move> preferred) {
        long value = analysis.valuation().value(position).asLong();
        Predicate<Move> keepsValue =
                move -> analysis.valuation().valueOf(position, move).asLong() == value;
        return preferred.stream()
                .filter(keepsValue)
                .findFirst()
                .or(() -> {
                    List<Move> moves = new ArrayList<>(analysis.referee().moves(position, MOST_MOVES));
                    Collections.shuffle(moves, random);
                    return moves.stream().filter(keepsValue).findFirst();
                })
                .orElse(null);
    }

    private Allowance playing(Case theCase) {
        return Allowance.ofWork(PLAYING + 5 * Ticks.THOUSAND * context.space.values(theCase));
    }

    private int breadth(Case theCase) {
        return (int) Math.max(NARROW, Math.min(BROAD, MOST_VALUES_COPIED / (1 + context.space.values(theCase))));
    }

    private boolean isFullySearched(CaseAnalysis analysis, Position position) {
        return context.rules.scored()
                || analysis.valuation().value(position).asLong() <= 0
                || analysis.referee().result(position).isPresent();
    }

    private PlayTrace traced(Case theCase, Allowance allowance, Consumer<PlayTrace> playing) {
        PlayTrace trace = new PlayTrace();

        try {
            context.solver
                    .attempt(allowance, () -> {
                        playing.accept(trace);
                        return trace;
                    })
                    .orThrow();
        } catch (Mistake inRules) {
            throw context.solver.inCase(inRules, theCase);
        }
        return trace;
    }

    private Policy nextPolicy() {
        return POLICIES.get(traces++ % POLICIES.size());
    }

    private List<Move> ordered(List<Move> moves, Policy policy) {
        List<Move> ordered = new ArrayList<>(moves);
        switch (policy) {
            case FIRST -> {}
            case LAST -> Collections.reverse(ordered);
            case RANDOM -> Collections.shuffle(ordered, random);
        }
        return ordered;
    }

    private Position fewParts(Position position) {
        List<Piece> parts = position.pieces();
        return parts.size() <= MOST_PARTS
                ? position
                : new Position(
                        random.ints(MOST_PARTS, 0, parts.size())
                                .mapToObj(parts::get)
                                .toList(),
                        position.mover());
    }
}
