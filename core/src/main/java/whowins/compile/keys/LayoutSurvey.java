package whowins.compile.keys;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.compile.keys.ObservedRange.Headroom;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Variable;

/**
 * Infers a layout from a sample of positions. It is only a guess: every encoding is checked, and an overflow leads to a
 * wider layout.
 */
public final class LayoutSurvey {
    /** A key of this width leaves a byte of its word for its value. */
    private static final int ROOMY_KEY = 56;

    private static final int MOST_SPARE_BITS = 6;

    private final List<ObservedRange> ranges = new ArrayList<>();
    private final boolean moverBit;

    public LayoutSurvey(List<Variable> state, boolean moverBit) {
        state.forEach(variable -> ranges.add(new ObservedRange(variable.type())));
        this.moverBit = moverBit;
    }

    public void add(Piece piece) {
        for (int i = 0; i < piece.size(); i++) {
            ranges.get(i).add(piece.get(i));
        }
    }

    /**
     * A layout for all that was added, or null when that takes more than 64 bits.
     *
     * @param overflows how many earlier layouts proved too narrow; the more, the more room is left
     */
    public @Nullable KeyLayout layout(int overflows) {
        KeyLayout snug = layout(new Headroom(true, 0, 0));
        if (snug == null) {
            return layout(new Headroom(false, 0, 0));
        }
        for (int spareBits = Math.min(overflows / 2, MOST_SPARE_BITS); spareBits >= 0; spareBits--) {
            for (int spareSteps = 32; spareSteps >= 0; spareSteps -= 4) {
                KeyLayout roomy = layout(new Headroom(true, spareBits, spareSteps));
                if (roomy != null && roomy.keyBits() <= ROOMY_KEY) {
                    return roomy;
                }
            }
        }
        return snug;
    }

    private @Nullable KeyLayout layout(Headroom room) {
        ValueCodec.Fields fields = ObservedRange.fields(ranges, false, room);
        KeyLayout layout = fields == null ? null : new KeyLayout(fields, moverBit, true);
        return layout == null || layout.keyBits() > Long.SIZE ? null : layout;
    }
}
