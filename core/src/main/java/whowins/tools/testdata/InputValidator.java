package whowins.tools.testdata;

import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.engine.CompiledGame;
import whowins.engine.InvalidCase;
import whowins.engine.Session;
import whowins.input.text.StrictReader;

/** Holds an input to all that the rules say of it: layout, bounds, {@code require} and {@code played}. */
public final class InputValidator {
    private InputValidator() {}

    /**
     * Returns how many cases a valid input holds. Nothing is solved.
     *
     * @throws Mistake in the input, at the first thing that is not valid
     */
    public static long validate(CompiledGame game, String name, String text, Meter meter) {
        try (Session session = new Session(game, meter)) {
            return StrictReader.check(game.format(meter), name, text, (theCase, reader) -> {
                meter.poll();
                try {
                    session.validate(theCase);
                } catch (InvalidCase invalid) {
                    throw invalid.at(reader.place());
                }
            });
        }
    }
}
