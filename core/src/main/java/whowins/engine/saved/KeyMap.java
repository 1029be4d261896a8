package whowins.engine.saved;

import java.util.function.UnaryOperator;

/** How a solver's keys become those of a table file, and back. */
public record KeyMap(PositionFormat format, UnaryOperator<long[]> toFormat, UnaryOperator<long[]> fromFormat) {
    /** For a solver whose keys are the format's own. */
    public static KeyMap of(PositionFormat format) {
        return new KeyMap(format, UnaryOperator.identity(), UnaryOperator.identity());
    }
}
