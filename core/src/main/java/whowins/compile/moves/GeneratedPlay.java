package whowins.compile.moves;

import org.jspecify.annotations.Nullable;
import whowins.compile.expr.GeneratedCode;
import whowins.compile.runtime.DrawTrail;
import whowins.solve.MoveSink;

/** The generated methods that every {@link PlayForm} has. Bit 0 of a key is the mover, if the rules depend on it. */
public abstract class GeneratedPlay extends GeneratedCode {
    /** Made at the first draw, so that no copy shares its prototype's. */
    @Nullable
    DrawTrail trail;

    protected final DrawTrail trail() {
        if (trail == null) {
            trail = new DrawTrail();
        }
        return trail;
    }

    /** Copies into fields what play reads of a case. */
    protected abstract void bind(@Nullable Object[] slots);

    /** The index of the first {@code end} that holds, or -1. */
    protected abstract int findEnding(long key);

    /** The winner or the score that an {@code end} names; for any other index, that {@code stuck} names. */
    protected long namedResult(long key, int ending) {
        throw new IllegalStateException("the score is no number");
    }

    /** The same for a score that is a word or a list. One of the two is generated. */
    protected Object namedScore(long key, int ending) {
        return namedResult(key, ending);
    }

    protected abstract void makeMoves(long key, @Nullable MoveSink sink);

    /** The values of the piece that has this key. */
    protected abstract Object[] values(long key);

    /** Called before the statements of a move that may split. */
    protected abstract void forgetSplit();
}
