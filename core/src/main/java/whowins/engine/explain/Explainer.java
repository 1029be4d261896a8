package whowins.engine.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.StepCounter;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.engine.explain.Explanation.Step;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.Move;
import whowins.engine.game.Notation;
import whowins.engine.game.Position;
import whowins.engine.method.Valuation;
import whowins.engine.tables.SolverStats;
import whowins.lang.ir.Rules;

/** Gathers the reasons for a turn-based answer. The value and the moves must be had; the rest may be given up. */
public final class Explainer {
    private static final int MOST_MOVES = 10_000;
    private static final int LONGEST_LINE = 200;
    private static final int MOST_REPLIES = 12;

    /** What each extra may cost: this much, or a few times what the answer did. */
    private static final long EXTRA_POSITIONS = 5_000_000;

    private static final long EXTRA_WORK = 15_000 * Ticks.MILLION;
    private static final int EXTRA_FACTOR = 3;

    private final Rules rules;
    private final Meter meter;
    private final CaseSetup setup;
    private final CaseAnalysis analysis;
    private final Valuation valuation;
    private final Notation notation;
    private final Position position;
    private long extraPositions = EXTRA_POSITIONS;
    private @Nullable Mistake elsewhere;
    private long extraWork = EXTRA_WORK;

    public Explainer(Session session, CaseSetup setup, CaseAnalysis analysis) {
        this.setup = setup;
        this.analysis = analysis;
        rules = session.game().rules();
        meter = session.meter();
        valuation = analysis.valuation();
        notation = setup.referee.notation();
        position = setup.position;
    }

    /** @param withExtras false for the value and the moves alone, with the Grundy values if those gave the answer */
    public Explanation explain(boolean withExtras) {
        long startedAt = meter.elapsedNanos();
        long workBefore = meter.work();
        long value = (Long) analysis.value();
        List<Move> moves = setup.referee.moves(position, MOST_MOVES + 1);
        List<Explanation.Option> options = new ArrayList<>();
        for (Move move : moves.subList(0, Math.min(moves.size(), MOST_MOVES))) {
            long after = analysis.forFirst(valuation.valueOf(position, move), position.mover(), setup.points);
            options.add(new Explanation.Option(notation.move(position, move), after, after == value));
        }
        Move beyond = options.stream().anyMatch(Explanation.Option::best) ? null : valuation.winningHeapMove(position);
        if (beyond != null) {
            options.add(new Explanation.Option(notation.move(position, beyond), value, true));
        }
        SolverStats effort = valuation.effort();
        long nanos = meter.elapsedNanos() - startedAt;
        extraPositions = Math.max(extraPositions, EXTRA_FACTOR * effort.positions());
        extraWork = Math.max(extraWork, EXTRA_FACTOR * (meter.work() - workBefore));

        List<Step> line = new ArrayList<>();
        boolean lineEnds = withExtras && Boolean.TRUE.equals(extra(() -> follow(line)));
        List<Explanation.Reply> replies = withExtras ? extra(this::replies) : null;
        List<Explanation.Played> played = played(value, withExtras);
        List<Long> grundies =
                withExtras || valuation.isByXor() ? extra(() -> valuation.grundyOfPieces(position)) : null;
        return new Explanation(
                rules.players(),
                rules.scored(),
                notation.position(position),
                position.mover(),
                Valuation.winner(value, 0),
                Long.toString(value),
                grundies == null ? null : grundies.stream().reduce(0L, (a, b) -> a ^ b),
                grundies == null || rules.parts() == null ? List.of() : parts(grundies),
                options,
                moves.size() > MOST_MOVES,
                line,
                lineEnds,
                replies == null ? List.of() : replies,
                played,
                effort,
                nanos,
                null,
                elsewhere);
    }

    /** An extra may reach positions that the answer does not depend on, so a rule's failure there is only reported. */
    private <T> @Nullable T extra(Supplier<@Nullable T> work) {
        try {
            return meter.attempt(new Allowance(extraPositions, extraWork), work);
        } catch (Mistake mistake) {
            elsewhere = elsewhere == null ? mistake : elsewhere;
            return null;
        }
    }

    private List<Explanation.Part> parts(List<Long> grundies) {
        List<Explanation.Part> parts = new ArrayList<>();
        for (int i = 0; i < grundies.size(); i++) {
            parts.add(new Explanation.Part(notation.piece(position.pieces().get(i)), grundies.get(i)));
        }
        return parts;
    }

    /** Adds best play to the line, and returns whether that reached the end. */
    private boolean follow(List<Step> line) {
        Position now = position;
        for (Move move = analysis.bestPlay().illustrate(now);
                move != null;
                move = analysis.bestPlay().illustrate(now)) {
            if (line.size() == LONGEST_LINE) {
                return false;
            }
            line.add(step(now, move));
            now = now.after(move);
        }
        return true;
    }

    /** How the winner answers each of the loser's next moves. */
    private List<Explanation.Reply> replies() {
        long value = valuation.value(position);
        Move opening = value > 0 ? analysis.bestPlay().illustrate(position) : null;
        Position facing = opening == null ? position : position.after(opening);
        List<Move> moves = setup.referee.moves(facing, MOST_REPLIES + 1);
        if (rules.scored() || moves.size() > MOST_REPLIES || valuation.value(facing) >= 0) {
            return List.of();
        }
        List<Explanation.Reply> replies = new ArrayList<>();
        for (Move reply : moves) {
            Position after = facing.after(reply);
            Move answer = analysis.bestPlay().illustrate(after);
            replies.add(new Explanation.Reply(step(facing, reply), answer == null ? null : step(after, answer)));
        }
        return replies;
    }

    /** Earlier positions are larger, so they are solved last to first, as far back as can be afforded. */
    private List<Explanation.Played> played(long finalValue, boolean valued) {
        int count = setup.played.size();
        List<Position> before = new ArrayList<>(List.of(setup.start));
        setup.played.forEach(move -> before.add(before.get(before.size() - 1).after(move)));
        List<@Nullable Long> values = new ArrayList<>(Collections.nCopies(count, null));
        values.add(finalValue);
        extra(() -> {
            long[] points = analysis.points();
            for (int i = count - 1; valued && i >= 0; i--) {
                int mover = before.get(i).mover();
                points[mover] -= setup.played.get(i).gain();
                values.set(i, analysis.forFirst(valuation.value(before.get(i)), mover, points));
            }
            return values;
        });
        // The answer is at hand, and must not be lost to a time limit that an extra has used up.
        Notation unhurried = new Notation(rules, notation.traits(), StepCounter.unlimited());
        List<Explanation.Played> played = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String move = unhurried.move(before.get(i), setup.played.get(i));
            played.add(new Explanation.Played(before.get(i).mover(), move, values.get(i), values.get(i + 1)));
        }
        return played;
    }

    private Step step(Position from, Move move) {
        return new Step(from.mover(), notation.move(from, move), notation.position(from.after(move)));
    }
}
