package whowins;

import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.base.SourceLocation;

/** A mistake in the rules, the input or the call, with its place where it has one. */
public final class MistakeException extends WhowinsException {
    private static final long serialVersionUID = 1L;

    /**
     * Where a mistake is.
     *
     * @param file the name of the file or text
     * @param line the line, from 1
     * @param column the column, from 1
     * @param width how many characters are at fault
     */
    public record Location(String file, int line, int column, int width) implements Serializable {}

    private final boolean inRules;
    private final String reason;
    private final @Nullable Location location;

    MistakeException(Mistake mistake) {
        super(mistake.getMessage());
        SourceLocation place = mistake.place();
        inRules = mistake.isInRules();
        reason = mistake.reason();
        location = place == null ? null : new Location(place.file(), place.line(), place.column(), place.width());
    }

    /** {@return whether the mistake is in the rules or a claim, and not in the input or the call} */
    public boolean isInRules() {
        return inRules;
    }

    /** {@return the cause alone, without the place and the quoted line} */
    public String reason() {
        return reason;
    }

    /** {@return the place, or nothing for a mistake that is in no file} */
    public Optional<Location> location() {
        return Optional.ofNullable(location);
    }
}
