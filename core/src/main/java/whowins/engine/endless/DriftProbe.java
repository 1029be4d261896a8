package whowins.engine.endless;

import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.StepCounter;
import whowins.compile.expr.LinearityTrace;
import whowins.compile.runtime.LongListBuilder;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;

/**
 * Tests one line of play for non-termination by loop acceleration. The line always takes the move of the same index, in one
 * piece. If two consecutive periods of it add the same vector to the numbers and take the same branches (see {@link
 * LinearityTrace}), so does every later period until some comparison flips. The probe jumps to that point; if there is none,
 * the line is endless, overflow aside. It plays a bounded number of periods.
 */
final class DriftProbe {
    enum Verdict {
        ENDLESS,
        /** Numbers drift and no comparison gets nearer to flipping, but the rules are not linear along the line. */
        SUSPECT,
        /** It comes back to the same position. */
        CIRCLES,
        /** Play ends or fails. */
        STOPS,
        UNCLEAR
    }

    /** How far along the line the verdict begins to hold. */
    enum Onset {
        AT_ONCE,
        SOON,
        /** After moves that were skipped. */
        FAR
    }

    /**
     * @param drift what a period adds to each of the piece's {@link #numbers}; empty unless it is endless or suspect
     * @param line a {@code move} line that it plays
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Result(Verdict verdict, Onset onset, long[] drift, int line) {
        Result(Verdict verdict, Onset onset) {
            this(verdict, onset, new long[0], 0);
        }
    }

    /** A multiple of every short period of play. */
    private static final int PERIOD = 60;

    private static final int MOST_SKIPS = 8;
    private static final int MOST_UNLIKE_PERIODS = 5;

    /** One period as it was played. The shift is empty if the position has another shape or mover after it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Period(Position end, long[] shift, LinearityTrace trace) {}

    private final CompiledGame game;
    private final Case theCase;
    private final StepCounter work;
    private final int choice;
    private int length = PERIOD;
    private Onset onset = Onset.AT_ONCE;
    private int lastLine;

    /** @param choice which move to take, from 0; where there are fewer, the last */
    DriftProbe(CompiledGame game, Case theCase, int choice, Meter meter) {
        this.game = game;
        this.theCase = theCase;
        this.choice = choice;
        work = new StepCounter(meter);
    }

    /** @param start a position of one piece */
    Result from(Position start) {
        try {
            Period first = period(start);
            if (first != null && first.trace.period() > length) {
                length = first.trace.period();
                first = period(start);
            }
            return follow(first);
        } catch (Mistake | ArithmeticException failure) {
            return new Result(Verdict.STOPS, onset);
        }
    }

    /** The position after so many moves; null if play ends sooner. */
    @Nullable
    Position play(Position start, int moves) {
        return play(start, moves, null);
    }

    /** Every scalar within a value, in order. */
    static long[] numbers(Object value) {
        LongListBuilder numbers = new LongListBuilder(8);
        addNumbers(value, numbers);
        return numbers.toArray();
    }

    private Result follow(@Nullable Period first) {
        Period earlier = first;
        int skips = 0;
        int unlike = 0;
        while (earlier != null) {
            Period later = period(earlier.end);
            if (later == null) {
                break;
            } else if (later.shift.length > 0 && Arrays.stream(later.shift).allMatch(step -> step == 0)) {
                return new Result(Verdict.CIRCLES, onset);
            } else if (!isAlike(earlier, later)) {
                if (++unlike == MOST_UNLIKE_PERIODS) {
                    return isSuspect(earlier, later)
                            ? new Result(Verdict.SUSPECT, onset, later.shift, lastLine)
                            : new Result(Verdict.UNCLEAR, onset);
                }
                onset = onset == Onset.FAR ? onset : Onset.SOON;
                earlier = later;
                continue;
            }
            long ahead = later.trace.stretchesToFlip(earlier.trace);
            if (ahead == Long.MAX_VALUE) {
                return new Result(Verdict.ENDLESS, onset, later.shift, lastLine);
            } else if (++skips > MOST_SKIPS) {
                return new Result(Verdict.UNCLEAR, onset);
            }
            onset = ahead > 1 || onset == Onset.FAR ? Onset.FAR : Onset.SOON;
            unlike = 0;
            earlier = period(shifted(later, Math.max(0, ahead - 1)));
        }
        return new Result(Verdict.STOPS, onset);
    }

    /** Of a split, one part is followed. */
    private @Nullable Position play(Position start, int moves, @Nullable LinearityTrace trace) {
        Referee referee = new Referee(game, theCase, work, trace);
        Position now = start;
        for (int played = 0; played < moves; played++) {
            List<Move> listed = referee.moves(now, choice + 1);
            Move move = listed.isEmpty() ? null : listed.get(listed.size() - 1);
            if (move == null || move.leaves().isEmpty()) {
                return null;
            }
            lastLine = move.line();
            Piece piece = move.leaves().get(choice % move.leaves().size());
            for (int i = 0; trace != null && i < piece.size(); i++) {
                trace.bagsOf(piece.get(i), game.traits().state().get(i).type());
            }
            now = new Position(List.of(piece), move.nextMover());
        }
        return now;
    }

    private @Nullable Period period(Position start) {
        LinearityTrace trace = new LinearityTrace(length, work);
        Position end = play(start, length, trace);
        if (end == null) {
            return null;
        }
        long[] before = numbers(start.pieces().get(0).values());
        long[] shift = numbers(end.pieces().get(0).values());
        if (shift.length != before.length || end.mover() != start.mover()) {
            return new Period(end, new long[0], trace);
        }
        Arrays.setAll(shift, i -> Math.subtractExact(shift[i], before[i]));
        return new Period(end, shift, trace);
    }

    /** If some numbers accelerate, the line is not linear, and then no comparison may change its margin at all. */
    private static boolean isAlike(Period earlier, Period later) {
        if (!driftsAlike(earlier, later) || !earlier.trace.runsLike(later.trace)) {
            return false;
        }
        boolean oneIsSteady = IntStream.range(0, later.shift.length)
                .anyMatch(i -> later.shift[i] != 0 && later.shift[i] == earlier.shift[i]);
        return Arrays.equals(earlier.shift, later.shift) || (oneIsSteady && earlier.trace.hasMarginsOf(later.trace));
    }

    private static boolean isSuspect(Period earlier, Period later) {
        return driftsAlike(earlier, later)
                && earlier.trace.branchesLike(later.trace)
                && later.trace.stretchesToFlip(earlier.trace) == Long.MAX_VALUE;
    }

    private static boolean driftsAlike(Period earlier, Period later) {
        boolean same = later.shift.length > 0 && earlier.shift.length == later.shift.length;
        for (int i = 0; same && i < later.shift.length; i++) {
            same = Long.signum(earlier.shift[i]) == Long.signum(later.shift[i]);
        }
        return same;
    }

    private static Position shifted(Period period, long times) {
        Piece piece = period.end.pieces().get(0);
        long[] numbers = numbers(piece.values());
        Arrays.setAll(numbers, i -> Math.addExact(numbers[i], times * period.shift[i]));
        Piece moved = new Piece(
                (Object[]) withNumbers(piece.values(), Arrays.stream(numbers).iterator()));
        return new Position(List.of(moved), period.end.mover());
    }

    private static Object withNumbers(Object shape, PrimitiveIterator.OfLong numbers) {
        if (shape instanceof Object[] nested) {
            Object[] copy = new Object[nested.length];
            Arrays.setAll(copy, i -> withNumbers(nested[i], numbers));
            return copy;
        } else if (shape instanceof long[] flat) {
            long[] copy = new long[flat.length];
            Arrays.setAll(copy, i -> numbers.nextLong());
            return copy;
        }
        return numbers.nextLong();
    }

    private static void addNumbers(Object value, LongListBuilder numbers) {
        if (value instanceof Long number) {
            numbers.add(number);
            return;
        }
        for (int i = 0; i < Values.length(value); i++) {
            addNumbers(Values.element(value, i), numbers);
        }
    }
}
