package whowins.compile.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.StepCounter;
import whowins.compile.expr.LinearityTrace;
import whowins.compile.runtime.RuleFault;
import whowins.lang.ir.Case;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** The compiled rules at one position, on unpacked values: for {@code played}, {@code best} and explanations. */
public abstract class ListedPlay extends GeneratedPlay {
    /** Receives the moves of a position, in written order. */
    public interface Listener {
        /** Whether to run the move of this line with these bound values. */
        boolean wants(int line, Object[] bound);

        /**
         * Reports the move that {@link #wants} last accepted; if it uses {@code chance}, once for each outcome.
         *
         * @param after the resulting position; after a split, each resulting part
         * @param draw null unless something was drawn
         * @return true to stop
         */
        boolean made(List<Piece> after, long gain, long secondGain, boolean again, @Nullable Draw draw);
    }

    /**
     * What chance did in one outcome of a move.
     *
     * @param drawn each element, as the language writes it
     * @param odds the outcome's probability is 1 in this many
     */
    public record Draw(List<String> drawn, long odds, boolean isLast) {}

    private static final long TICKS_PER_RUN = 100;
    private static final long STEPS_PER_MOVE = 40;

    /** Null unless the class keeps one. */
    public @Nullable LinearityTrace trace;

    private Piece piece = Piece.of();
    private int mover;
    private @Nullable Pattern partPattern;
    private @Nullable Listener listener;
    private @Nullable Object split;
    private @Nullable List<String> drawn;

    protected final LinearityTrace trace() {
        return Objects.requireNonNull(trace);
    }

    public final ListedPlay start(Rules rules, Case theCase, Piece values, int toMove, StepCounter work) {
        ListedPlay play = (ListedPlay) copy();
        Rules.Parts parts = rules.parts();
        play.partPattern = parts == null ? null : parts.pattern();
        play.piece = values;
        play.mover = toMove;
        play.chargeTo(work.meter());

        play.bind(theCase.slots());
        return play;
    }

    /** The index of the first {@code end} that holds, or -1. */
    public final int ending() {
        return guarded(() -> findEnding(mover));
    }

    /** The winner or the score of that {@code end}; with -1, of {@code stuck}. */
    public final Object result(int ending) {
        return guarded(() -> namedScore(mover, ending));
    }

    public final void moves(Listener receiver) {
        listener = receiver;
        guarded(() -> {
            makeMoves(mover, null);
            return this;
        });
    }

    /** The values that a pattern's names take from one part. */
    public static Piece valuesOf(Pattern pattern, Object part) {
        List<Object> values = new ArrayList<>();
        pattern.bind(part, Values::element, (name, value) -> values.add(value));
        return new Piece(values.toArray());
    }

    @Override
    protected final Object[] values(long key) {
        return piece.values();
    }

    protected final boolean announce(int line, Object[] bound) {
        split = null;
        return Objects.requireNonNull(listener).wants(line, bound);
    }

    @Override
    protected final void forgetSplit() {
        split = null;
    }

    protected final void drew(Object element, Type type) {
        drawn = drawn == null ? new ArrayList<>() : drawn;
        drawn.add(ValueText.abridged(element, type));
    }

    protected final void split(Object parts) {
        split = parts;
    }

    protected final boolean offer(Object[] changed, long gain, long secondGain, long again) {
        spend(STEPS_PER_MOVE);
        List<Piece> after = new ArrayList<>(1);
        if (split == null) {
            after.add(new Piece(changed));
        } else {
            for (int i = 0; i < Values.length(split); i++) {
                after.add(valuesOf(Objects.requireNonNull(partPattern), Values.element(split, i)));
            }
        }
        Draw draw = drawn == null ? null : new Draw(drawn, trail().odds(), trail().isLast());
        drawn = null;
        return Objects.requireNonNull(listener).made(after, gain, secondGain, again != 0, draw);
    }

    private <T> T guarded(Supplier<T> work) {
        try {
            T result = work.get();
            settle(TICKS_PER_RUN);
            return result;
        } catch (RuleFault fault) {
            throw mistake(fault);
        } catch (StackOverflowError full) {
            throw mistake(fault(full));
        }
    }
}
